"""A sheet's terrain as fine grids, so that a look-up costs the same however complex the map is.

The grids are approximate, so the bot confirms each choice with the engine's exact geometry.
"""

from math import ceil

import numpy as np

from ...engine.punball.point_queries import BoolArray, FloatArray
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Point
from ..cache import cached
from .arrays import IntArray
from .bearings import BEARINGS, RAY_LENGTH
from .raster import CELL, rasterize

_SAMPLES = np.arange(CELL, RAY_LENGTH, CELL)
"""The distances along a ray at which the grid is read."""
_RAY_COLUMNS, _RAY_ROWS = (
    np.round(np.outer(axis(BEARINGS), _SAMPLES) / CELL).astype(np.intp) for axis in (np.cos, np.sin)
)
"""For each ray and each sample, how many cells across and down it is from the ray's start."""
_PADDING = len(_SAMPLES) + 1
"""Cells round the cover grid: enough that no ray from the sheet needs a bounds check."""


class OccupancyGrid:
    """Each grid is padded with occupied cells, which stand for everything off the sheet."""

    def __init__(self, sheet: Sheet) -> None:
        shape = (ceil(sheet.size[1] / CELL), ceil(sheet.size[0] / CELL))
        cover = rasterize((s for s in sheet.obstacles.shapes if s not in sheet.bases), shape)
        solid = cover | rasterize(sheet.bases, shape)
        bridged = rasterize(sheet.bridges.shapes, shape, outline=False)
        wet = rasterize(sheet.waters.shapes, shape) & ~bridged
        self._solid = np.pad(solid, 1, constant_values=True)
        self._impassable = np.pad(solid | wet, 1, constant_values=True)
        self._cover = np.pad(cover, _PADDING, constant_values=True)
        self._file = sheet.file
        self.nbytes = 2 * self._solid.nbytes + self._cover.nbytes + len(sheet.file)

    def is_solid(self, xs: FloatArray, ys: FloatArray) -> BoolArray:
        """Which points are in cover, in a base or off the sheet."""
        return _look_up(self._solid, xs, ys)

    def is_impassable(self, xs: FloatArray, ys: FloatArray) -> BoolArray:
        """Which points are solid, or in water with no bridge."""
        return _look_up(self._impassable, xs, ys)

    def cover_distances(self, start: Point) -> FloatArray:
        """How far each ray from `start` goes before it meets cover or the sheet's edge."""
        return cached(("cover", self._file, start), lambda: self._cast_rays(start))

    def _cast_rays(self, start: Point) -> FloatArray:
        width = self._cover.shape[1]
        ray_cells = cached(("rays", width), lambda: _ray_cells(width))
        # Slicing the flat grid at the start's cell moves all of the rays there at once.
        shift = int(start[1] / CELL) * width + int(start[0] / CELL)
        blocked = self._cover.ravel()[shift:].take(ray_cells)
        return np.where(blocked.any(axis=1), _SAMPLES[blocked.argmax(axis=1)], RAY_LENGTH)


def occupancy_of(sheet: Sheet) -> OccupancyGrid:
    return cached(("occupancy", sheet.file), lambda: OccupancyGrid(sheet))


def _ray_cells(width: int) -> IntArray:
    """Flat indexes into a cover grid of each ray's samples, from the sheet's top left cell."""
    cells: IntArray = (_RAY_ROWS + _PADDING) * width + _RAY_COLUMNS + _PADDING
    return cells


def _look_up(grid: BoolArray, xs: FloatArray, ys: FloatArray) -> BoolArray:
    """Read a grid that has one cell of padding."""
    height, width = grid.shape
    rows = (ys / CELL + 1).astype(np.intp).clip(0, height - 1)
    columns = (xs / CELL + 1).astype(np.intp).clip(0, width - 1)
    found: BoolArray = grid.ravel()[rows * width + columns]
    return found
