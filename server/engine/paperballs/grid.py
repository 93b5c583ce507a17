"""A board's points, joins and winning lines.

A set of points is an integer with one bit for each point, in reading order from the lowest bit. A
single point is an integer with one bit set. A `Spot` is the same point as a column and a row.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from .state import Diagonals, PaperballsOptions, Spot

_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))


def each_point(points: int) -> Iterator[int]:
    while points:
        point = points & -points  # The lowest bit that is set.
        yield point
        points ^= point


class Grid:
    def __init__(self, size: int, diagonals: Diagonals, line_length: int) -> None:
        self.size = size
        self.diagonals = diagonals
        self.line_length = line_length
        self.all_points = (1 << size * size) - 1
        self.joins = dict.fromkeys(each_point(self.all_points), 0)
        """The points that a ball can slide to from each point."""
        for one, another in self._segments(2):
            if self._joined(one, another):
                self.joins[self.point(one)] |= self.point(another)
                self.joins[self.point(another)] |= self.point(one)
        self.lines = tuple(sum(map(self.point, segment)) for segment in self._segments(line_length))
        """Every set of points that wins."""

    def contains(self, spot: Spot) -> bool:
        return 0 <= spot[0] < self.size and 0 <= spot[1] < self.size

    def point(self, spot: Spot) -> int:
        return 1 << spot[1] * self.size + spot[0]

    def spot(self, point: int) -> Spot:
        row, column = divmod(point.bit_length() - 1, self.size)
        return column, row

    def winning_line(self, balls: int) -> int:
        """A line that these balls fill, or 0 if there is none."""
        return next((line for line in self.lines if balls & line == line), 0)

    def moves(self, mine: int, theirs: int) -> list[int]:
        """The legal moves of the owner of `mine`, each as the set of points that it changes.

        That is one point for a placing and two for a slide, so `mine ^ move` plays either.
        """
        empty = self.all_points ^ mine ^ theirs
        if mine.bit_count() < self.size:
            return list(each_point(empty))
        return [
            ball | to for ball in each_point(mine) for to in each_point(self.joins[ball] & empty)
        ]

    def _segments(self, length: int) -> Iterator[list[Spot]]:
        """Every `length` consecutive spots of a row, a column or a diagonal."""
        for y, x, (dx, dy) in product(range(self.size), range(self.size), _DIRECTIONS):
            segment = [(x + step * dx, y + step * dy) for step in range(length)]
            if self.contains(segment[-1]):
                yield segment

    def _joined(self, one: Spot, another: Spot) -> bool:
        (x, y), (u, v) = one, another
        if x == u or y == v or self.diagonals == "all":
            return True
        on_long_diagonal = (x == y and u == v) or x + y == u + v == self.size - 1
        return self.diagonals == "main" and on_long_diagonal


_shared_grid = cache(Grid)


def grid_for(options: PaperballsOptions) -> Grid:
    return _shared_grid(options.size, options.diagonals, options.line)
