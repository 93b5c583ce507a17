"""Why stored data cannot be read or written."""

from ..engine.errors import Failure
from ..protocol.reasons import Reasons


class StorageError(Failure):
    pass


class Unavailable(StorageError):
    """Redis is unreachable or full. The command may or may not have run, and can be tried again."""


class NewerFormat(StorageError):
    """A later release wrote this record. Trying again in this process will never help."""

    def __init__(self, what: str, found: int, known: int) -> None:
        super().__init__(Reasons.NEWER_FORMAT, what=what, found=found, known=known)
