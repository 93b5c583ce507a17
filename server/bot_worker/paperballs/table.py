"""The exact value of every position on a small board, by working back from the wins.

Positions with the same numbers of balls make one matrix: a row for each set of the mover's
balls, a column for each set of the other side's. A move changes only the row, so the best moves
of a whole row of positions are one `min` over a few rows of the next matrix, transposed.
"""

from collections.abc import Collection
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ...engine.paperballs.grid import Grid, each
from ...engine.paperballs.position import Position
from ...engine.state import Side, other

LARGEST_SIZE = 4
WON = 120
"""A position is worth `WON - n` to a mover who wins `n` moves on, `n - WON` to one who loses
then, and 0 when drawn. A pass is not counted, just as the limit on slides does not count it."""
_IMPOSSIBLE = 127
"""Two balls on one point. It is above every value, so `min` passes over a move that leads there."""

_Values = NDArray[np.int8]


class _BallSets:
    """Every way for one side to have this many balls on the board."""

    def __init__(self, grid: Grid, count: int) -> None:
        sets = [sum(balls) for balls in combinations(each(grid.points), count)]
        self.index = {balls: row for row, balls in enumerate(sets)}
        self.points = np.array(sets, np.uint16)
        self.in_line = np.array([grid.winning_line(balls) != 0 for balls in sets])


class _Layer:
    """The positions in which the mover has one of `rows`, and the other side one of `columns`."""

    def __init__(self, grid: Grid, rows: _BallSets, columns: _BallSets, moved: _BallSets) -> None:
        self._successors = [
            np.array([moved.index[balls ^ move] for move in grid.moves(balls, 0)])
            for balls in rows.index
        ]
        reach = [np.bitwise_or.reduce(moved.points[sets]) for sets in self._successors]
        hemmed_in = np.bitwise_and.outer(reach & ~rows.points, ~columns.points) == 0
        self._stuck = np.nonzero(hemmed_in)
        overlap = np.bitwise_and.outer(rows.points, columns.points) != 0
        self._floor = np.where(overlap, np.int8(_IMPOSSIBLE), np.int8(-WON))
        self._ceiling = np.where(columns.in_line, np.int8(-WON), np.int8(WON))

    def unknown(self) -> _Values:
        return self._settled(np.zeros_like(self._floor))

    def before(self, following: _Values) -> _Values:
        """This layer's values, from those of the positions that its moves lead to."""
        replies = np.ascontiguousarray(following.T)
        worst = np.stack([replies[sets].min(axis=0) for sets in self._successors])
        values: _Values = np.sign(worst) - worst
        values[self._stuck] = -replies[self._stuck]
        return self._settled(values)

    def _settled(self, values: _Values) -> _Values:
        """Mark the positions that are already lost, and those that cannot be."""
        np.minimum(values, self._ceiling, out=values)
        np.maximum(values, self._floor, out=values)
        return values


class Table:
    """With `drawn` positions, which end the game, it holds only for slides with `turn` to move."""

    def __init__(self, grid: Grid, drawn: Collection[Position] = (), turn: Side = 0) -> None:
        sets = self._sets = [_BallSets(grid, count) for count in range(grid.size + 1)]
        self._values = {(grid.size, grid.size): _solve_sliding(grid, sets[-1], drawn, turn)}
        for placed in reversed(range(2 * grid.size)):
            mine, theirs = placed // 2, (placed + 1) // 2
            layer = _Layer(grid, sets[mine], sets[theirs], sets[mine + 1])
            self._values[mine, theirs] = layer.before(self._values[theirs, mine + 1])

    def value(self, mine: int, theirs: int) -> int:
        """What the position is worth to the owner of `mine`, who is to move or to pass."""
        rows, columns = mine.bit_count(), theirs.bit_count()
        cell = self._sets[rows].index[mine], self._sets[columns].index[theirs]
        return int(self._values[rows, columns][cell])


def _solve_sliding(grid: Grid, sets: _BallSets, drawn: Collection[Position], turn: Side) -> _Values:
    """Slides can be undone, so the layer follows itself: look further until nothing changes."""
    layer = _Layer(grid, sets, sets, sets)
    values = layer.unknown()
    while True:
        earlier = values
        for side in (other(turn), turn):
            values = layer.before(values)
            for position in drawn:
                if position.turn == side:
                    values[sets.index[position.mine], sets.index[position.theirs]] = 0
        if np.array_equal(values, earlier):
            return values
