"""The engine's errors. Every message names the cause in words that a player understands."""

from typing import Literal

RefusalCode = Literal[
    "rate_limited",
    "malformed",
    "not_seated",
    "stale",
    "not_your_turn",
    "illegal",
    "short_pull",
    "no_press",
    "bad_timing",
    "unavailable",
]


class Refusal(Exception):
    """An action is refused, and no turn is spent."""

    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def illegal(message: str) -> Refusal:
    return Refusal("illegal", message)


class BadOptions(ValueError):
    """A room cannot be made with these options."""

    code = "bad_options"
