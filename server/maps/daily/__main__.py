"""The child process that makes a sheet. It reads a date, and prints the map, then the solution."""

import sys
from datetime import date

import msgspec

from .generator import generate

if __name__ == "__main__":
    sheet, actions = generate(date.fromisoformat(sys.stdin.read()))
    sys.stdout.buffer.write(b"%s\n%s\n" % (sheet.file, msgspec.json.encode({"actions": actions})))
