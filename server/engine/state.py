"""What every game's state and actions have in common.

A state is immutable and holds no secrets, so it is sent to clients as it is. A field is left out
of the encoding while it holds its default, which is how `None` comes to mean absent. A field that
must always be sent therefore has no default.
"""

from typing import Literal

from msgspec import Struct

Side = Literal[0, 1]
Mode = Literal["local", "bot", "friend", "solo"]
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
    """Each game subclasses it, adds `options` and its own fields, and is tagged with `game`."""

    mode: Mode
    names: tuple[str, str]
    turn: Side
    status: Status
    result: Result | None = None
    rematch: tuple[bool, bool] | None = None


class Event(Value, frozen=True, tag_field="e"):
    """Something that an action caused, for clients to animate."""


class Action(Value, frozen=True, tag_field="do"):
    """What a player asks for."""


class Resign(Action, frozen=True, tag="resign"):
    side: Side | None = None
    """Who resigns, for a seat that plays both sides. By default the side to move."""


class Rematch(Action, frozen=True, tag="rematch"):
    withdraw: bool = False
    """Take this side's request back, if it has made one."""


class Rename(Action, frozen=True, tag="name"):
    name: str
    side: Side | None = None
    """Whom to name, for a seat that plays both sides. By default the side to move."""


CommonAction = Resign | Rematch | Rename
