"""A tablebase: the exact value of every bitboard on a small grid, by retrograde analysis.

Bitboards with the same numbers of balls make one stage of the game, whose values are a matrix: a
row for each set of the mover's balls, and a column for each set of the other side's. A move changes
only the mover's set, and then the sides swap roles. So a whole row's best moves are found by one
`min` over a few rows of the next stage's matrix, transposed.

Of the sets that are images of each other under a symmetry, only one, the *canonical* one, has a
column. That makes a matrix an eighth of the size.
"""

from collections.abc import Collection, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ...engine.paperballs.bitboard import Bitboard
from ...engine.paperballs.grid import Grid, each_point
from ...engine.state import Side, other
from .symmetry import Symmetry, image, symmetries_of

LARGEST_SIZE = 4
"""For solving during a game. 5 × 5 takes minutes and gigabytes, and is done only for `book`."""
WON = 120
"""A bitboard's value is `WON - n` if the mover wins in `n` plies, and `n - WON` if it loses in `n`.

A draw is 0. A pass is not counted as a ply, just as the limit on slides does not count it.
"""
_IMPOSSIBLE = 127
"""Marks two balls on one point. It is above every value, so `min` skips a move that leads there."""

_Values = NDArray[np.int8]


class _BallSets:
    """Every way for one side to have this many balls on the board."""

    def __init__(self, grid: Grid, count: int, symmetries: Sequence[Symmetry]) -> None:
        sets = [sum(balls) for balls in combinations(each_point(grid.all_points), count)]
        self.index = {balls: row for row, balls in enumerate(sets)}
        self.points = np.array(sets, np.uint32)
        self.has_line = np.array([grid.winning_line(balls) != 0 for balls in sets])
        self.images = np.array(
            [[self.index[image(balls, symmetry)] for balls in sets] for symmetry in symmetries]
        )
        """For each symmetry and each set, the index of its image."""
        self.canonical, self.column = np.unique(self.images.min(axis=0), return_inverse=True)
        """The indexes of the canonical sets; and for every set, which of those is its image."""
        self.to_canonical = self.images.argmin(axis=0)
        """For each set, the symmetry that gives that image."""


class _Stage:
    """The bitboards in which the mover has one of `rows`, and the other side one of `columns`.

    `moved` holds the sets that the mover can have after a move.
    """

    def __init__(self, grid: Grid, rows: _BallSets, columns: _BallSets, moved: _BallSets) -> None:
        self._columns, self._moved = columns, moved
        theirs = columns.points[columns.canonical]
        self._successors = [
            np.array([moved.index[balls ^ move] for move in grid.moves(balls, 0)])
            for balls in rows.index
        ]
        # The mover must pass if the other side's balls are on every point that it could move to.
        destinations = [np.bitwise_or.reduce(moved.points[sets]) for sets in self._successors]
        no_move = np.bitwise_and.outer(destinations & ~rows.points, ~theirs) == 0
        self._must_pass = np.nonzero(no_move)
        # Clamping to these marks overlaps as impossible, and the other side's lines as lost.
        overlap = np.bitwise_and.outer(rows.points, theirs) != 0
        self._floor = np.where(overlap, np.int8(_IMPOSSIBLE), np.int8(-WON))
        self._ceiling = np.where(columns.has_line[columns.canonical], np.int8(-WON), np.int8(WON))

    def initial_values(self) -> _Values:
        return self._with_fixed_values(np.zeros_like(self._floor))

    def values_from(self, following: _Values) -> _Values:
        """This stage's values, from those of the stage that its moves lead to."""
        replies = self._transposed(following)
        worst = np.stack([replies[sets].min(axis=0) for sets in self._successors])
        # Negate the opponent's worst value, and bring it 1 nearer to 0 for the move that it takes.
        values: _Values = np.sign(worst) - worst
        values[self._must_pass] = -replies[self._must_pass]
        return self._with_fixed_values(values)

    def _transposed(self, following: _Values) -> _Values:
        """With a row for each of the mover's sets, and a column for each canonical other."""
        columns, moved = self._columns, self._moved
        replies = np.empty((len(moved.points), len(columns.canonical)), np.int8)
        for symmetry, images in enumerate(columns.images):
            rows = moved.to_canonical == symmetry
            replies[rows] = following[images[columns.canonical]].take(moved.column[rows], 1).T
        return replies

    def _with_fixed_values(self, values: _Values) -> _Values:
        """Overwrite the entries that are already lost, and those that are impossible."""
        np.minimum(values, self._ceiling, out=values)
        np.maximum(values, self._floor, out=values)
        return values


class Tablebase:
    """The values for one grid.

    Reaching one of the `drawn` bitboards ends the game. Those depend on whose turn it is, so with
    any of them the values hold only in the sliding phase, with `turn` to move.
    """

    def __init__(self, grid: Grid, drawn: Collection[Bitboard] = (), turn: Side = 0) -> None:
        self._grid = grid
        # A drawn bitboard's images are not drawn, so then only the identity keeps every value.
        symmetries = symmetries_of(grid)[: 1 if drawn else None]
        sets = self._sets = [_BallSets(grid, count, symmetries) for count in range(grid.size + 1)]
        self._values = {(grid.size, grid.size): _solve_sliding(grid, sets[-1], drawn, turn)}
        for placed in reversed(range(2 * grid.size)):
            mine, theirs = placed // 2, (placed + 1) // 2
            stage = _Stage(grid, sets[mine], sets[theirs], sets[mine + 1])
            self._values[mine, theirs] = stage.values_from(self._values[theirs, mine + 1])
        self.nbytes = sum(values.nbytes for values in self._values.values())

    def value(self, mine: int, theirs: int) -> int:
        """What the bitboard is worth to the owner of `mine`, who is to move or to pass."""
        stage = mine.bit_count(), theirs.bit_count()
        rows, columns = self._sets[stage[0]], self._sets[stage[1]]
        other_set = columns.index[theirs]
        row = rows.images[columns.to_canonical[other_set], rows.index[mine]]
        return int(self._values[stage][row, columns.column[other_set]])

    def best_moves(self, mine: int, theirs: int) -> tuple[int, list[int]]:
        """The highest value that a move can keep for the mover, and the moves that keep it."""
        values = {move: -self.value(theirs, mine ^ move) for move in self._grid.moves(mine, theirs)}
        top = max(values.values())
        return top, [move for move in values if values[move] == top]

    def hidden_blunders(self, mine: int, theirs: int) -> int:
        """How many moves lose, not counting the obvious ones that allow a win in one."""
        moves = self._grid.moves(mine, theirs)
        return sum(0 < self.value(theirs, mine ^ move) < WON - 1 for move in moves)


def _solve_sliding(grid: Grid, sets: _BallSets, drawn: Collection[Bitboard], turn: Side) -> _Values:
    """Slides lead back into the same stage, so iterate its values until they stop changing."""
    stage = _Stage(grid, sets, sets, sets)
    values = stage.initial_values()
    while True:
        earlier = values
        for side in (other(turn), turn):
            values = stage.values_from(values)
            for bitboard in drawn:
                if bitboard.turn == side:
                    values[sets.index[bitboard.mine], sets.index[bitboard.theirs]] = 0
        if np.array_equal(values, earlier):
            return values
