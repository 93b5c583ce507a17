"""The opening book: best play for the first placings on 5 × 5, where a search sees too little.

scripts/solve_openings.py writes it. For each grid it holds a sorted array of entries, each a
bitboard and one of its best moves. Of a bitboard's images it holds only the canonical one.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...engine.paperballs.grid import Grid
from ..cache import cached
from .symmetry import canonical, image, symmetries_between

SIZE = 5
LINES = (3, 4)
"""With lines of five nearly every early placing is safe, so the search plays those."""
FILE = Path(__file__).with_name("book.npz")

_POINTS = SIZE * SIZE
_MOVE_BITS = _POINTS.bit_length()


def moves(grid: Grid, mine: int, theirs: int) -> list[int]:
    """The book's moves, if it has the bitboard, with any that symmetry makes equal to them."""
    if grid.line_length not in LINES:
        return []
    entries = cached(("book", grid), lambda: _read(grid))
    balls = canonical(grid, mine, theirs)
    ways = symmetries_between(grid, (mine, theirs), balls)
    return [
        move
        for move in grid.moves(mine, theirs)
        if any(entry(*balls, image(move, way)) in entries for way in ways)
    ]


def entry(mine: int, theirs: int, point: int) -> int:
    return (mine << _POINTS | theirs) << _MOVE_BITS | point.bit_length()


def name_of(grid: Grid) -> str:
    return f"{grid.line_length}-{grid.diagonals}"


def _read(grid: Grid) -> NDArray[np.int64]:
    with np.load(FILE) as book:
        entries: NDArray[np.int64] = book[name_of(grid)]
    return entries
