"""Rasterising shapes into a grid of booleans, with a vectorised scanline fill."""

from collections.abc import Iterable, Iterator
from math import tau

import numpy as np

from ...engine.punball.point_queries import BoolArray, FloatArray
from ...engine.punball.shapes import Circle, Shape
from .arrays import IntArray, batches, concat_ranges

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
    winding, filled = np.zeros((height, width + 1), np.int16), np.zeros(grid_shape, np.bool_)
    for rows, xs, signs in _row_crossings(starts, ends, height):
        cells = rows * (width + 1) + np.round(xs).clip(0, width).astype(np.intp)
        np.add.at(winding.ravel(), cells, signs.astype(np.int16))
        if outline:
            _fill_cells(filled, rows, xs)
    if outline:
        # The same with x and y exchanged, for edges that are too flat to cross a row.
        for columns, ys, _ in _row_crossings(starts[:, ::-1], ends[:, ::-1], width):
            _fill_cells(filled.T, columns, ys)
    filled |= winding.cumsum(axis=1, dtype=np.int16)[:, :-1] != 0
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
) -> Iterator[tuple[IntArray, FloatArray, FloatArray]]:
    """Each place where an edge crosses the middle of a row: the row, x, and 1 if down, -1 if up.

    There may be millions, so they come in batches.
    """
    first, last = np.sort(np.round([starts[:, 1], ends[:, 1]]).clip(0, height), 0).astype(np.intp)
    counts, lines = last - first, np.concatenate([starts.T, (ends - starts).T])
    for batch in batches(counts):
        _, rows = concat_ranges(first[batch], counts[batch])
        x, y, dx, dy = lines[:, batch].repeat(counts[batch], axis=1)
        yield rows, x + (rows + 0.5 - y) * dx / dy, np.sign(dy)


def _fill_cells(grid: BoolArray, rows: IntArray, xs: FloatArray) -> None:
    on_sheet = (xs >= 0) & (xs < grid.shape[1])
    grid[rows[on_sheet], xs[on_sheet].astype(np.intp)] = True
