"""What every game's state and actions have in common.

A state is immutable and holds no secrets, so it is sent to clients as it is. A field is left out
of the encoding while it holds its default, which is how `None` comes to mean absent. A field that
must always be sent therefore has no default.
"""

from typing import Literal, TypeVar

from msgspec import Struct

Side = Literal[0, 1]
Mode = Literal["local", "bot", "friend", "solo", "paired"]
Status = Literal["waiting", "playing", "between", "over"]
CommonReason = Literal["resign", "time", "abandoned"]
"""The endings that every game has."""

BOT_SIDE: Side = 1
TWO_DEVICE_MODES: tuple[Mode, ...] = ("friend", "paired")
SHORTEST_CLOCK = 5
LONGEST_CLOCK = 3 * 24 * 3600
PAIRED_CLOCK = 30
"""The seconds for a turn in a `paired` room whose options name none."""
STALLED_MS = 10 * 60 * 1000
"""A friend who has sat on their turn for this long can be left, without a loss."""

_T = TypeVar("_T")


def other(side: Side) -> Side:
    return 0 if side else 1


def with_side(pair: tuple[_T, _T], side: Side, value: _T) -> tuple[_T, _T]:
    return (pair[0], value) if side else (value, pair[1])


class Value(Struct, frozen=True, omit_defaults=True, gc=False):
    """An immutable piece of a state, an action or a message."""


class Result(Value, frozen=True):
    """How a round ended. Each game subclasses it, and narrows `reason` to its own endings."""

    reason: str
    winner: Side | None = None


class MatchOptions(Value, frozen=True, kw_only=True):
    """Each game subclasses it, and adds its own options."""

    clock: int | None = None
    """The seconds for a turn."""


class State(Value, frozen=True, kw_only=True):
    """Each game subclasses it, adds its own fields, and is tagged with `game`."""

    mode: Mode
    names: tuple[str, str]
    turn: Side
    status: Status
    result: Result | None = None
    rematch: tuple[bool, bool] | None = None
    options: MatchOptions
    deadline: int | None = None
    """When the turn runs out, in Unix ms, while a clock is running."""
    last_chance: tuple[bool, bool] | None = None
    """For each side, whether its next timeout loses."""
    paired_by: Literal["queue", "party"] | None = None
    unjoined: bool = False
    """The room was abandoned before any guest had joined."""


class Event(Value, frozen=True, tag_field="e"):
    """Something that an action caused, for clients to animate."""


class TimedOut(Event, frozen=True, tag="timeout"):
    side: Side


class Action(Value, frozen=True, tag_field="do"):
    """What a player asks for."""


class Resign(Action, frozen=True, tag="resign"):
    side: Side | None = None
    """Who resigns, for a seat that plays both sides. By default the side to move."""


class Abandon(Action, frozen=True, tag="abandon"):
    """End a stalled or unanswered match, with no winner."""


class Rematch(Action, frozen=True, tag="rematch"):
    withdraw: bool = False
    """Take this side's request back, if it has made one."""


class Rename(Action, frozen=True, tag="name"):
    name: str
    side: Side | None = None
    """Whom to name, for a seat that plays both sides. By default the side to move."""


CommonAction = Resign | Abandon | Rematch | Rename
