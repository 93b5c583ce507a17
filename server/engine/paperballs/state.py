"""A Paperballs state and the actions that change it."""

from typing import Literal

from ..state import Action, CommonReason, Event, MatchOptions, Result, Side, State

Spot = tuple[int, int]
"""Column, then row."""
Diagonals = Literal["none", "main", "all"]
Level = Literal["easy", "medium", "hard"]
PaperballsReason = Literal["line", "repetition", "length", CommonReason]


class PaperballsOptions(MatchOptions, frozen=True):
    size: int
    diagonals: Diagonals
    line: int
    """How many balls make a winning line."""
    level: Level
    first: Side
    """Who started this match. A rematch changes it."""


class PaperballsResult(Result, frozen=True):
    reason: PaperballsReason
    line: tuple[Spot, ...] | None = None


class PaperballsState(State, frozen=True, kw_only=True, tag_field="game", tag="paperballs"):
    options: PaperballsOptions
    phase: Literal["place", "slide"]
    board: tuple[str, ...]
    """A string for each row: `0` or `1` for that side's ball, and `.` for an empty point."""
    slides: int
    seen: dict[str, int] | None = None
    """How often each board and turn has occurred since the last placing, by `Bitboard.key`.

    A mapping, so that a slide's diff holds one entry and not the whole history.
    """
    result: PaperballsResult | None = None


class Place(Action, frozen=True, tag="place"):
    at: Spot


class Slide(Action, frozen=True, tag="slide", rename={"start": "from"}):
    start: Spot
    to: Spot


PaperballsAction = Place | Slide


class Placed(Event, frozen=True, tag="place"):
    at: Spot


class Slid(Event, frozen=True, tag="slide", rename={"start": "from"}):
    start: Spot
    to: Spot


class Passed(Event, frozen=True, tag="pass"):
    side: Side


PaperballsEvent = Placed | Slid | Passed
