"""The protocol's own refusals. The engine makes those that come from a game's rules."""

from ..engine.errors import Refusal
from . import limits


def rate_limited() -> Refusal:
    return Refusal("rate_limited", "Too many messages at once. Wait a moment.")


def malformed(message: str) -> Refusal:
    return Refusal("malformed", message)


def too_deep() -> Refusal:
    return malformed(f"Values are nested more than {limits.NESTING} deep.")


def not_seated() -> Refusal:
    return Refusal("not_seated", "You are watching this match, not playing it.")


def stale(answered: int, current: int) -> Refusal:
    return Refusal("stale", f"That answers seq {answered}, and the room is at {current}.")


def no_press() -> Refusal:
    return Refusal("no_press", "The server saw no press for that unit and action.")


def bad_timing(claimed_ms: float, measured_ms: float) -> Refusal:
    return Refusal(
        "bad_timing",
        f"The hold was given as {claimed_ms:.6g} ms, and the server timed {measured_ms:.0f}.",
    )


def unavailable(cause: str) -> Refusal:
    return Refusal("unavailable", cause)
