"""A Punball state, the actions that change it, and the events that they cause."""

from math import inf, isfinite
from typing import Literal

from ..state import Action, CommonReason, Event, MatchOptions, Result, Side, State, Value
from .figures import BASE_HITS, Kind, Timing

Point = tuple[float, float]
Span = tuple[float, float]
Verb = Literal["move", "strike"]
Grade = Literal["early", "perfect", "late"]
PunballReason = Literal["base", "army", "quiet", "length", CommonReason]


class Options(MatchOptions, frozen=True):
    map: str
    timing: Timing
    round: int
    counted: bool = False
    """This solo try is a first one, so a win is added to the count of how everyone did."""


class Unit(Value, frozen=True):
    kind: Kind
    side: Side
    at: Point
    aboard: str | None = None
    """The id of the boat that carries it."""


class Streak(Value, frozen=True, rename={"start": "from"}):
    unit: str
    start: Point
    to: Point
    clear: tuple[Span, ...]
    """The green: where the unit may stop, as spans of distance from `start`, in order.

    It is never empty: the first span starts at 0, and may end there too.
    """


class PunballResult(Result, frozen=True):
    reason: PunballReason


class PunballState(State, frozen=True, kw_only=True, tag_field="game", tag="punball"):
    options: Options
    round: int
    scores: tuple[int, int]
    bases: tuple[int, int]
    """The hits that each side's base has taken."""
    units: dict[str, Unit]
    first: Side
    """The side that opened this round."""
    quiet: int
    """Turns in a row in which nothing was destroyed and no base was hit."""
    streak: Streak | None = None
    run: str | None = None
    """The run's id on the leaderboard. Only a ranked run has one."""
    banked: int | None = None
    """The score on the leaderboard, once the run was banked or has ended."""
    banked_round: int | None = None
    result: PunballResult | None = None
    turns: int | None = None
    """The round's finished turns. Only a state on a format 2 map has this and what follows."""
    base_hits: int = BASE_HITS
    turn_limit: int | None = None
    pressure: tuple[int, int] | None = None
    """Kept only where two sides play to a turn limit. See `pressure.py`."""


class Gesture(Action, frozen=True):
    unit: str
    pull: Point
    hold_ms: float

    def __post_init__(self) -> None:
        if not (isfinite(self.pull[0]) and isfinite(self.pull[1])):
            raise ValueError("pull must be two finite numbers")
        if not 0 <= self.hold_ms < inf:
            raise ValueError("hold_ms must be a finite number, 0 or more")


class Strike(Gesture, frozen=True, tag="strike"):
    pass


class Move(Gesture, frozen=True, tag="move"):
    pass


class Land(Action, frozen=True, tag="land"):
    distance: float

    def __post_init__(self) -> None:
        if not isfinite(self.distance):
            raise ValueError("distance must be a finite number")


class Board(Action, frozen=True, tag="board"):
    unit: str
    boat: str


class Bank(Action, frozen=True, tag="bank"):
    pass


class Continue(Action, frozen=True, tag="continue"):
    pass


class Retire(Action, frozen=True, tag="retire"):
    pass


PunballAction = Strike | Move | Land | Board | Bank | Continue | Retire


class Hit(Value, frozen=True):
    what: Literal["unit", "base", "boat", "cover"]
    id: str | int | None = None
    """A unit's or a boat's id, or a base's side."""


class Stroke(Event, frozen=True, tag="stroke", rename={"start": "from"}):
    do: Verb
    unit: str
    start: Point
    to: Point
    grade: Grade
    hit: Hit | None = None
