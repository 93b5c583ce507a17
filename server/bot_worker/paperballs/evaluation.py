"""The evaluation function: how near one side's balls are to filling each line.

The costly part ignores the other side's balls, so that the search can cache it by one side's.
"""

from functools import cache
from typing import NamedTuple

from ...engine.paperballs.grid import Grid, each_point

_LINE_VALUES = (0, 200, 120, 76, 50, 34, 24, 17, 12, 9, 7, 5, 4, 3, 2, 1)
"""What a line is worth, by the number of moves that would fill it."""
_TOO_MANY_MOVES = len(_LINE_VALUES)
_BLOCKED_DIVISOR = 4
"""Divides the value of a line with an opposing ball on it. Such a ball may yet have to move."""


class Evaluation(NamedTuple):
    winning_points: int
    """The points on which one move would finish a line."""
    begun_lines: list[tuple[int, int]]
    """The lines that hold at least two of the balls, each with its value."""

    def score(self, their_balls: int) -> int:
        """The sum of the begun lines' values, with blocked lines marked down."""
        total = 0
        for line, value in self.begun_lines:
            total += value // _BLOCKED_DIVISOR if line & their_balls else value
        return total


def evaluate(grid: Grid, balls: int) -> Evaluation:
    rings, unplaced = _rings_by_distance(grid), grid.size - balls.bit_count()
    winning_points, begun_lines = 0, []
    for line in [line for line in grid.lines if (line & balls).bit_count() > 1]:
        # Count the moves to fill the line: each gap greedily takes the nearest spare ball.
        gaps, spare, moves_by_gap = line & ~balls, balls & ~line, []
        for gap in each_point(gaps):
            slides = _TOO_MANY_MOVES
            for distance, ring in rings[gap]:
                if nearest := ring & spare:
                    spare ^= nearest & -nearest  # Use up just one of them.
                    slides = distance
                    break
            moves_by_gap.append(slides)
        if unplaced:
            # A ball that is still to be placed fills one of the farthest gaps in one move.
            moves_by_gap = [1] * min(unplaced, len(moves_by_gap)) + sorted(moves_by_gap)[:-unplaced]
        moves = sum(moves_by_gap)
        if moves == 1:
            winning_points |= gaps
        if moves < _TOO_MANY_MOVES:
            begun_lines.append((line, _LINE_VALUES[moves]))
    return Evaluation(winning_points, begun_lines)


@cache
def _rings_by_distance(grid: Grid) -> dict[int, list[tuple[int, int]]]:
    """For each point, the points that are one slide away, two slides away, and so on."""
    rings: dict[int, list[tuple[int, int]]] = {}
    for centre in each_point(grid.all_points):
        rings[centre], reached = [], centre
        while reached != grid.all_points:
            inside = reached
            for point in each_point(inside):
                reached |= grid.joins[point]
            rings[centre].append((len(rings[centre]) + 1, reached ^ inside))
    return rings
