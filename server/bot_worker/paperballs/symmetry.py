"""The eight ways to turn and mirror a grid. Each keeps its joins and lines, and so every value."""

from functools import cache
from itertools import product

from ...engine.paperballs.grid import Grid, each_point

Symmetry = dict[int, int]
"""Where each point goes."""


@cache
def symmetries_of(grid: Grid) -> tuple[Symmetry, ...]:
    """The first moves nothing."""

    def moved(point: int, flips_x: bool, flips_y: bool, transposes: bool) -> int:
        x, y = grid.spot(point)
        x, y = grid.size - 1 - x if flips_x else x, grid.size - 1 - y if flips_y else y
        return grid.point((y, x) if transposes else (x, y))

    return tuple(
        {point: moved(point, *way) for point in each_point(grid.all_points)}
        for way in product((False, True), repeat=3)
    )


def image(points: int, symmetry: Symmetry) -> int:
    return sum(symmetry[point] for point in each_point(points))


def canonical(grid: Grid, mine: int, theirs: int) -> tuple[int, int]:
    """The least of a board's images, which stands for all of them."""
    return min((image(mine, way), image(theirs, way)) for way in symmetries_of(grid))


def symmetries_between(grid: Grid, board: tuple[int, int], to: tuple[int, int]) -> list[Symmetry]:
    """Those that turn one board, given as each side's balls, into the other."""
    mine, theirs = board
    return [way for way in symmetries_of(grid) if (image(mine, way), image(theirs, way)) == to]


def equal_moves(grid: Grid, mine: int, theirs: int, move: int) -> list[int]:
    """The move, and its images under the symmetries that leave this board as it is."""
    ways = symmetries_between(grid, (mine, theirs), (mine, theirs))
    return sorted({image(move, way) for way in ways})
