"""Play that cannot be bettered, on a board small enough to solve."""

from functools import cache
from random import Random

from ...engine.paperballs.grid import Grid
from ...engine.paperballs.position import Position
from ...engine.state import other
from .table import WON, Table

solved = cache(Table)
"""A grid's table is worked out when it is first needed, and kept."""


def perfect_move(grid: Grid, position: Position, drawn: frozenset[Position], rng: Random) -> int:
    """The quickest win, the slowest loss, or a draw that leaves the other side room to go wrong.

    The quickest win never repeats a position and spends the fewest slides, so of the draw rules
    only the `drawn` positions, which have already stood twice, can change what is best.
    """
    table = solved(grid)
    if any(table.value(mine, theirs) for mine, theirs, _ in drawn):
        table = Table(grid, drawn, other(position.turn))
    mine, theirs, _ = position
    values = {move: -table.value(theirs, mine ^ move) for move in grid.moves(mine, theirs)}
    top = max(values.values())
    best = [move for move in values if values[move] == top]
    if top:
        return rng.choice(best)
    return rng.choices(best, [1 + _pitfalls(grid, theirs, mine ^ move) ** 2 for move in best])[0]


def _pitfalls(grid: Grid, mine: int, theirs: int) -> int:
    """How many moves lose, but not so soon that anyone would see it."""
    table = solved(grid)
    return sum(0 < table.value(theirs, mine ^ move) < WON - 1 for move in grid.moves(mine, theirs))
