"""Rasterising shapes into a grid of booleans, with a vectorised scanline fill."""

from collections.abc import Iterable
from math import tau

import numpy as np

from ...engine.punball.point_queries import BoolArray, FloatArray
from ...engine.punball.shapes import Circle, Shape
from .arrays import IntArray, concat_ranges

CELL = 0.1
"""The side of a grid's cell, in squares."""


def rasterize(
    shapes: Iterable[Shape], grid_shape: tuple[int, int], outline: bool = True
) -> BoolArray:
    """The cells whose centres are inside any of the shapes.

    With `outline`, so are the cells that an edge crosses, so that no wall is too thin to show.
    """
    height, width = grid_shape
    polygons = [_corners(shape) / CELL for shape in shapes]
    if not polygons:
        return np.zeros(grid_shape, np.bool_)
    starts = np.concatenate(polygons)
    ends = np.concatenate([np.roll(corners, -1, 0) for corners in polygons])
    # Each crossing adds 1 or -1 to its cell. The running sum along a row is then the winding
    # number, which is 0 only outside every shape. An extra column takes crossings past the right.
    rows, xs, signs = _row_crossings(starts, ends, height)
    cells = rows * (width + 1) + np.round(xs).clip(0, width).astype(np.intp)
    winding = np.bincount(cells, signs, height * (width + 1)).reshape(height, -1)
    filled: BoolArray = winding.cumsum(axis=1)[:, :-1] != 0
    if outline:
        _fill_cells(filled, rows, xs)
        # The same with x and y exchanged, for edges that are too flat to cross a row.
        _fill_cells(filled.T, *_row_crossings(starts[:, ::-1], ends[:, ::-1], width)[:2])
    return filled


def _corners(shape: Shape) -> FloatArray:
    """The shape as a polygon. All wind the same way, so that overlaps do not cancel out."""
    if isinstance(shape, Circle):
        angles = np.linspace(0, tau, min(16 + int(8 * shape.radius), 128), endpoint=False)
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        circle *= shape.radius
        circle += (shape.x, shape.y)
        return circle
    corners = np.array(shape.corners)
    xs, ys = corners.T
    # The shoelace formula: the sign of the area says which way the corners wind.
    return corners if xs @ np.roll(ys, -1) > ys @ np.roll(xs, -1) else corners[::-1]


def _row_crossings(
    starts: FloatArray, ends: FloatArray, height: int
) -> tuple[IntArray, FloatArray, FloatArray]:
    """Each place where an edge crosses the middle of a row: the row, x, and 1 if down, -1 if up."""
    first, last = np.sort(np.round([starts[:, 1], ends[:, 1]]).clip(0, height), 0).astype(np.intp)
    edges, rows = concat_ranges(first, last - first)
    (x, y), (dx, dy) = starts[edges].T, (ends - starts)[edges].T
    return rows, x + (rows + 0.5 - y) * dx / dy, np.sign(dy)


def _fill_cells(grid: BoolArray, rows: IntArray, xs: FloatArray) -> None:
    on_sheet = (xs >= 0) & (xs < grid.shape[1])
    grid[rows[on_sheet], xs[on_sheet].astype(np.intp)] = True
