"""Pressure, which decides a round that reaches its turn limit with equal strength left.

It adds up the ground that a side has gained, turn after turn, so ground that is taken early and
held is worth the most. The last third of the round adds nothing, so a late dash decides nothing.
"""

from collections.abc import Mapping
from math import dist

from ..state import Side, other
from .figures import PRESSURE_PER_SQUARE
from .sheet import Sheet
from .state import Unit


def adds_pressure(turns: int, turn_limit: int) -> bool:
    """Whether pressure is taken after this many turns. Both sides must have had as many."""
    return turns % 2 == 0 and turns <= max(2, turn_limit * 2 / 3)


def ground_gained(units: Mapping[str, Unit], sheet: Sheet, side: Side) -> int:
    """How much nearer to the enemy's base the side's nearest fighter is than at the start."""
    squares = _nearest(sheet.armies, sheet, side) - _nearest(units, sheet, side)
    return round(squares * PRESSURE_PER_SQUARE)


def _nearest(units: Mapping[str, Unit], sheet: Sheet, side: Side) -> float:
    base = sheet.bases[other(side)]
    fighters = (unit for unit in units.values() if unit.side == side and unit.kind != "boat")
    return min(dist(unit.at, (base.x, base.y)) for unit in fighters)
