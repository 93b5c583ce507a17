"""Perfect play from a tablebase, on a board small enough to solve."""

from random import Random

from ...engine.paperballs.bitboard import Bitboard
from ...engine.paperballs.grid import Grid
from ...engine.state import other
from ..cache import cached
from .tablebase import Tablebase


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
    value, best = tablebase.best_moves(mine, theirs)
    if value:
        return rng.choice(best)
    weights = [1 + tablebase_for(grid).hidden_blunders(theirs, mine ^ move) ** 2 for move in best]
    return rng.choices(best, weights)[0]
