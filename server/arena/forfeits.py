"""Why a user's own bot loses a game without playing it out."""

from typing import Literal

Cause = Literal["raised", "timed_out", "exited", "malformed", "illegal", "stalled"]

TIME_LIMIT = 5.0
"""The seconds that a bot may take over one action, by default."""


class Forfeit(Exception):
    def __init__(self, cause: Cause, message: str, kind: str = "") -> None:
        """A report counts together the forfeits that have the same `cause` and `kind`."""
        super().__init__(cause, message, kind)
        self.cause, self.message, self.kind = cause, printable(message), kind


def printable(text: str) -> str:
    """With line breaks, other control characters and broken Unicode as Python escapes them."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def shortened(text: str, most: int = 300) -> str:
    return text if len(text) <= most else f"{text[:most]}…"
