"""Pressure, which decides a round that reaches its turn limit with equal strength left.

It adds up how near a side is to the enemy's base, turn after turn, so ground that is taken early
and held is worth the most. The round's last third adds nothing, so a late dash decides nothing.
"""

from collections.abc import Mapping
from math import dist

from ..state import Side, other
from .figures import PRESSURE_PER_SQUARE
from .sheet import Sheet
from .state import Unit


def adds_pressure(turns: int, turn_limit: int) -> bool:
    """Whether pressure is taken after this many turns. Each side must still have a turn to come."""
    return turns % 2 == 0 and turns <= min(turn_limit * 2 / 3, turn_limit - 2)


def nearness(units: Mapping[str, Unit], sheet: Sheet, side: Side) -> int:
    """How much nearer to the enemy's base the side's nearest fighter is than its own base is."""
    own, enemy = ((base.x, base.y) for base in (sheet.bases[side], sheet.bases[other(side)]))
    fighters = (unit for unit in units.values() if unit.side == side and unit.kind != "boat")
    nearest = min(dist(unit.at, enemy) for unit in fighters)
    return round((dist(own, enemy) - nearest) * PRESSURE_PER_SQUARE)
