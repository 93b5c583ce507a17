"""Reading the file of `--blocked-words`."""

from pathlib import Path

from ..local.errors import CannotRun

LARGEST_FILE = 1024 * 1024
LONGEST_ENTRY = 200


def read_word_list(path: Path) -> tuple[str, ...]:
    """The file's lines. Raises `CannotRun`."""
    try:
        # A pipe could be read only once, and `serve` has each of its nodes read the file again.
        if path.exists() and not path.is_file():
            raise _unusable(path, "is not a regular file")
        if path.stat().st_size > LARGEST_FILE:
            raise _unusable(path, f"is larger than {LARGEST_FILE // 1024**2} MiB")
        lines = path.read_text("utf-8-sig").splitlines()
    except OSError as error:
        raise _unusable(path, f"cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise _unusable(path, f"is not UTF-8 text, at byte {error.start}") from error
    for number, line in enumerate(lines, 1):
        if "\0" in line:
            raise _unusable(path, f"is not UTF-8 text: line {number} holds a zero byte")
        if len(line.strip()) > LONGEST_ENTRY:
            raise _unusable(path, f"has over {LONGEST_ENTRY} characters in line {number}")
    return tuple(lines)


def _unusable(path: Path, why: str) -> CannotRun:
    return CannotRun(f"--blocked-words: {path} {why}")
