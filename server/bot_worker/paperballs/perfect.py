"""Perfect play from a tablebase, on a board small enough to solve."""

from random import Random

from ...engine.paperballs.bitboard import Bitboard
from ...engine.paperballs.grid import Grid
from ...engine.state import other
from ..cache import cached
from .tablebase import WON, Tablebase


def tablebase_for(grid: Grid) -> Tablebase:
    return cached(("tablebase", grid), lambda: Tablebase(grid))


def perfect_move(grid: Grid, bitboard: Bitboard, drawn: frozenset[Bitboard], rng: Random) -> int:
    """The quickest win, the slowest loss, or a draw that gives the opponent ways to go wrong.

    The shared tablebase knows nothing of the draw rules. That is safe for the limit on slides,
    because the quickest win uses the fewest. It repeats no bitboard either, so only the `drawn`
    ones, which have already occurred twice, can matter. If one of those is not a draw anyway, the
    board is solved again with them.
    """
    tablebase = tablebase_for(grid)
    if any(tablebase.value(mine, theirs) for mine, theirs, _ in drawn):
        tablebase = Tablebase(grid, drawn, other(bitboard.turn))
    mine, theirs, _ = bitboard
    values = {move: -tablebase.value(theirs, mine ^ move) for move in grid.moves(mine, theirs)}
    top = max(values.values())
    best = [move for move in values if values[move] == top]
    if top:
        return rng.choice(best)
    weights = [1 + _hidden_blunders(grid, theirs, mine ^ move) ** 2 for move in best]
    return rng.choices(best, weights)[0]


def _hidden_blunders(grid: Grid, mine: int, theirs: int) -> int:
    """How many moves lose, not counting the obvious ones that allow a win in one."""
    tablebase = tablebase_for(grid)
    return sum(
        0 < tablebase.value(theirs, mine ^ move) < WON - 1 for move in grid.moves(mine, theirs)
    )
