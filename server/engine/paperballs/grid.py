"""A board's points, joins and winning lines.

A set of points is an integer with one bit a point, in reading order; a point is a set of one.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from .state import Diagonals, PaperballsOptions, Spot

_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))


def each(points: int) -> Iterator[int]:
    while points:
        point = points & -points
        yield point
        points ^= point


class Grid:
    def __init__(self, size: int, diagonals: Diagonals, line: int) -> None:
        self.size = size
        self.diagonals = diagonals
        self.line = line
        self.points = (1 << size * size) - 1
        self.joins = dict.fromkeys(each(self.points), 0)
        """The points that a ball can slide to from each point."""
        for one, another in self._runs(2):
            if self._joined(one, another):
                self.joins[self.point(one)] |= self.point(another)
                self.joins[self.point(another)] |= self.point(one)
        self.lines = tuple(sum(map(self.point, run)) for run in self._runs(line))
        """Every set of points that wins."""

    def holds(self, spot: Spot) -> bool:
        return 0 <= spot[0] < self.size and 0 <= spot[1] < self.size

    def point(self, spot: Spot) -> int:
        return 1 << spot[1] * self.size + spot[0]

    def spot(self, point: int) -> Spot:
        row, column = divmod(point.bit_length() - 1, self.size)
        return column, row

    def winning_line(self, balls: int) -> int:
        """A line that these balls fill, or no points."""
        return next((line for line in self.lines if balls & line == line), 0)

    def moves(self, mine: int, theirs: int) -> list[int]:
        """What the owner of `mine` may do, each as the points that change hands.

        That is one point for a placing and two for a slide, so `mine ^ move` plays either.
        """
        empty = self.points ^ mine ^ theirs
        if mine.bit_count() < self.size:
            return list(each(empty))
        return [ball | to for ball in each(mine) for to in each(self.joins[ball] & empty)]

    def _runs(self, length: int) -> Iterator[list[Spot]]:
        for y, x, (dx, dy) in product(range(self.size), range(self.size), _DIRECTIONS):
            run = [(x + step * dx, y + step * dy) for step in range(length)]
            if self.holds(run[-1]):
                yield run

    def _joined(self, one: Spot, another: Spot) -> bool:
        (x, y), (u, v) = one, another
        if x == u or y == v or self.diagonals == "all":
            return True
        on_long_diagonal = (x == y and u == v) or x + y == u + v == self.size - 1
        return self.diagonals == "main" and on_long_diagonal


_shared_grid = cache(Grid)


def grid_for(options: PaperballsOptions) -> Grid:
    return _shared_grid(options.size, options.diagonals, options.line)
