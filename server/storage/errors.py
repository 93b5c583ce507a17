"""Why stored data cannot be read or written."""

from typing import ClassVar

from ..protocol.http import ErrorCode


class StorageError(Exception):
    code: ClassVar[ErrorCode]


class Unavailable(StorageError):
    """Redis is unreachable or full. The command may or may not have run, and can be tried again."""

    code = "unavailable"


class NewerFormat(StorageError):
    """A later release wrote this record. Trying again in this process will never help."""

    code = "newer_format"

    def __init__(self, what: str, found: int, known: int) -> None:
        super().__init__(
            f"{what} is stored in format {found}, and this version of Punball reads up to "
            f"format {known}. Upgrade the server."
        )
