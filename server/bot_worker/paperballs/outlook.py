"""What one side's balls are close to, wherever the other side's may be."""

from functools import cache
from typing import NamedTuple

from ...engine.paperballs.grid import Grid, each

_WORTH = (0, 200, 120, 76, 50, 34, 24, 17, 12, 9, 7, 5, 4, 3, 2, 1)
"""What a line is worth, by the number of moves that would fill it."""
_FAR = len(_WORTH)
_BLOCKED = 4
"""A line with another's ball on it is worth this many times less. The ball may yet have to go."""


class Outlook(NamedTuple):
    targets: int
    """The points on which one move would finish a line."""
    hopes: list[tuple[int, int]]
    """The lines that are begun, each with its worth."""

    def worth(self, obstacles: int) -> int:
        total = 0
        for line, worth in self.hopes:
            total += worth // _BLOCKED if line & obstacles else worth
        return total


def outlook(grid: Grid, balls: int) -> Outlook:
    rings, in_hand = _rings(grid), grid.size - balls.bit_count()
    targets, hopes = 0, []
    for line in [line for line in grid.lines if (line & balls).bit_count() > 1]:
        gaps, spare, trips = line & ~balls, balls & ~line, []
        for gap in each(gaps):
            trip = _FAR
            for distance, ring in rings[gap]:
                if nearest := ring & spare:
                    spare ^= nearest & -nearest
                    trip = distance
                    break
            trips.append(trip)
        if in_hand:
            trips = [1] * min(in_hand, len(trips)) + sorted(trips)[:-in_hand]
        moves = sum(trips)
        if moves == 1:
            targets |= gaps
        if moves < _FAR:
            hopes.append((line, _WORTH[moves]))
    return Outlook(targets, hopes)


@cache
def _rings(grid: Grid) -> dict[int, list[tuple[int, int]]]:
    """For each point, the points that are one slide away, two slides away, and so on."""
    rings: dict[int, list[tuple[int, int]]] = {}
    for centre in each(grid.points):
        rings[centre], reached = [], centre
        while reached != grid.points:
            inside = reached
            for point in each(inside):
                reached |= grid.joins[point]
            rings[centre].append((len(rings[centre]) + 1, reached ^ inside))
    return rings
