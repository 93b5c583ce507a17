"""Every figure in the rules. The client's copy is generated from this module."""

from typing import Literal

from ..state import Value

Kind = Literal["soldier", "tank", "jet", "boat"]
Timing = Literal["classic", "relaxed", "off"]


class KindFigures(Value, frozen=True):
    """Distances are in squares. A kind that never fires has `fires` 0."""

    moves: float
    fires: float
    radius: float
    points: int


KINDS: dict[Kind, KindFigures] = {
    "soldier": KindFigures(moves=5, fires=7, radius=0.3, points=60),
    "tank": KindFigures(moves=6, fires=10, radius=0.45, points=120),
    "jet": KindFigures(moves=10, fires=8.8, radius=0.45, points=150),
    "boat": KindFigures(moves=8.8, fires=0, radius=0.6, points=0),
}

BASE_RADIUS = 1.0
BASE_HITS = 4
"""A base falls at this hit, unless the map sets `base_hits`."""
BASE_HIT_POINTS = 150

SHORTEST_PULL = 12
FULL_PULL = 110
"""Pulls are in CSS pixels. This one gives a unit's full range."""
PERFECT_MS = 760
CYCLE_MS = 2 * PERFECT_MS
GREEN_HALF_MS: dict[Timing, int] = {"classic": 56, "relaxed": 168, "off": PERFECT_MS}
"""A release this close to `PERFECT_MS`, early or late, is perfect."""
WORST_RANGE_LOSS = 0.65
WORST_WOBBLE_DEGREES = 6

BOARDING_REACH = 2
BOAT_SEATS = 2
WADING_REACH = 2
"""How many squares of water a passenger may cross to leave its boat."""

MOST_GREEN_PIECES = 64
"""A streak's green has no more. Only a map of countless slivers can break it into so many."""

QUIET_TURNS = 100
"""A round ends after this many turns in a row with no kill and no base hit."""
PRESSURE_PER_SQUARE = 10
"""The pressure that a square of nearness adds, each time that pressure is taken."""
WIN_POINTS = 300
WIN_POINTS_PER_ROUND = 100
LAST_ROUND = 99
