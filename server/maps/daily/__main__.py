"""The child process that makes a date's sheet. It prints the map, then the solution."""

import sys
from datetime import date

import msgspec

from .generator import generate

if __name__ == "__main__":
    sheet, actions = generate(date.fromisoformat(sys.argv[1]))
    sys.stdout.buffer.write(b"%s\n%s\n" % (sheet.file, msgspec.json.encode({"actions": actions})))
