"""What every game's state and actions have in common.

A state is immutable, wholly public, and its own wire form. `None` means absent: a field with a
default is left out while it holds that default, so a field that is always sent has none.
"""

from typing import Literal

from msgspec import Struct

Side = Literal[0, 1]
Mode = Literal["local", "bot", "friend"]
Status = Literal["waiting", "playing", "between", "over"]

BOT_SIDE: Side = 1


def other(side: Side) -> Side:
    return 0 if side else 1


class Value(Struct, frozen=True, omit_defaults=True, gc=False):
    """An immutable piece of a state, an action or a message."""


class Result(Value, frozen=True):
    """How a round ended. Each game subclasses it, and narrows `reason` to its own endings."""

    reason: str
    winner: Side | None = None


class State(Value, frozen=True, kw_only=True):
    """A game's own state adds `options` and its position, and is tagged with `game`."""

    mode: Mode
    names: tuple[str, str]
    turn: Side
    status: Status
    result: Result | None = None
    rematch: tuple[bool, bool] | None = None


class Event(Value, frozen=True, tag_field="e"):
    """Something that happened on the way to a state, for clients to show."""


class Action(Value, frozen=True, tag_field="do"):
    """What a player asks for."""


class Resign(Action, frozen=True, tag="resign"):
    pass


class Rematch(Action, frozen=True, tag="rematch"):
    pass


class Rename(Action, frozen=True, tag="name"):
    name: str
    side: Side | None = None
    """Whom to name, for a seat that plays both sides. By default the side to move."""


CommonAction = Resign | Rematch | Rename
