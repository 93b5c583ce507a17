"""The interface between a game's rules and everything that hosts them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from .dice import Dice
from .state import Action, CommonReason, Event, Mode, Side, State

S = TypeVar("S", bound=State)
SheetT = TypeVar("SheetT")


class Opening(NamedTuple, Generic[S]):
    state: S
    """The first state: `playing`, with empty names."""
    map_file: bytes = b""
    """The map as JSON, or empty for a game without one. The room stores its own copy."""
    custom: bool = False
    """Whether the map is a user's own, which may be slow to open and slow for the bot."""


class Outcome(Struct, Generic[S], frozen=True, gc=False):
    state: S
    events: tuple[Event, ...] = ()
    new_round: bool = False
    """Whether `state` is the first of a round, where the room's log begins again."""


class Hold(NamedTuple):
    """A wind-up that the client claims, which the room compares with the one that it timed."""

    unit: str
    do: str
    ms: float


class RunRecord(NamedTuple):
    """What the leaderboard should say of a run."""

    run: str
    name: str
    score: int
    round: int
    map: str


class CountedWin(NamedTuple):
    """A solo win at a first try, for the count of how everyone did on its map."""

    map: str
    turns: int


Record = RunRecord | CountedWin
"""Something about a match that outlives its room."""


class Game(ABC, Generic[S, SheetT]):
    """One game's rules. Turn order, names and asking for a rematch are in `match`.

    A new state should share every unchanged part with the old one: that makes its diff cheap.
    """

    name: ClassVar[str]
    state_type: type[S]
    action_type: ClassVar[Any]
    """The union of the game's own actions."""
    largest_field: ClassVar[str]
    """The largest field that has no default. It is encoded only when an action replaces it."""
    watch_ms: ClassVar[int]
    """How long a turn takes to watch, 3000 at most. The next turn's clock allows for it."""

    @abstractmethod
    def start(
        self, mode: Mode, options: Mapping[str, Any], catalog: Mapping[str, SheetT], dice: Dice
    ) -> Opening[S]:
        """Check a player's options and lay out the first round. Raises `BadOptions`.

        `catalog` holds the sheets that the options may name by id.
        """

    @abstractmethod
    def open_sheet(self, map_file: bytes) -> SheetT:
        """Open `Opening.map_file`, which `start` has checked, for play. Callers cache the sheet."""

    @abstractmethod
    def play(self, state: S, sheet: SheetT, action: Any, dice: Dice) -> Outcome[S]:
        """Take an action for the side to move, when `playing` or `between`. Raises `Refusal`."""

    @abstractmethod
    def rematch(self, state: S, sheet: SheetT, dice: Dice) -> S:
        """The first state of the next match, with the same names."""

    @abstractmethod
    def plain_action(self, state: S, sheet: SheetT) -> Action:
        """Any legal action in a `playing` state, found cheaply. It is played if the bot fails."""

    @abstractmethod
    def end(self, state: S, reason: CommonReason, winner: Side | None) -> S:
        """End the match for one of the reasons that every game has."""

    def time_out(self, state: S, sheet: SheetT, dice: Dice) -> Outcome[S]:
        """Finish the turn of a side whose clock has run out."""
        return self.play(state, sheet, self.plain_action(state, sheet), dice)

    def compact(self, state: S, sheet: SheetT) -> S:
        """An equal state that shares what it can with the sheet, and so with other rooms."""
        return state

    def is_mid_turn(self, state: S) -> bool:
        """Whether the side to move has played a part of its turn, and must play the rest."""
        return False

    def hold(self, state: S, action: Action) -> Hold | None:
        """The wind-up that this action claims, if the room must check its timing."""
        return None

    def may_wind_up(self, state: S, unit: str, do: str) -> bool:
        """Whether others should be shown the side to move winding up this unit."""
        return False

    def record(self, state: S) -> Record | None:
        """What this state has to record. It is sent on each time that an action changes it."""
        return None

    def ranked_run(self, state: S) -> str | None:
        """The id under which this match will have a row on the leaderboard, if it is ranked."""
        return None

    def oldest_format(self, state: S) -> int:
        """The oldest stored format whose readers understand all of this state.

        A state that uses a field or a value added since format 1 returns the format that added
        it, and so does every state of a game added since. See `storage/formats.py`.
        """
        return 1


AnyGame = Game[Any, Any]
