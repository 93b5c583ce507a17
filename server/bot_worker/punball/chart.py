"""The bot's picture of a sheet: a fine grid, so that a look costs the same on any map.

It is only nearly right. The rules' own geometry confirms whatever is chosen by it.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, tau

import numpy as np
from numpy.typing import NDArray

from ...engine.punball.figures import BASE_RADIUS, KINDS
from ...engine.punball.shapes import Circle, Shape
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Point
from ...engine.punball.survey import Flags, Floats

Whole = NDArray[np.intp]

CELL = 0.1
RAYS = 1024
HORIZON = max(kind.fires for kind in KINDS.values()) + BASE_RADIUS + CELL
BEARINGS = np.arange(RAYS) * (tau / RAYS)

_STEPS = np.arange(CELL, HORIZON, CELL)
_FAN_X, _FAN_Y = (
    np.round(np.outer(turn(BEARINGS), _STEPS) / CELL).astype(np.intp) for turn in (np.cos, np.sin)
)
_BORDER = len(_STEPS) + 1


class Chart:
    """Each grid has a border, which stands for everything off the sheet."""

    def __init__(self, sheet: Sheet) -> None:
        self._shape = (ceil(sheet.size[1] / CELL), ceil(sheet.size[0] / CELL))
        cover = self._paint(s for s in sheet.obstacles.shapes if s not in sheet.bases)
        solid = cover | self._paint(sheet.bases)
        wet = self._paint(sheet.waters.shapes) & ~self._paint(sheet.bridges.shapes, outline=False)
        self.solid = np.pad(solid, 1, constant_values=True)
        self.impassable = np.pad(solid | wet, 1, constant_values=True)
        self._cover = np.pad(cover, _BORDER, constant_values=True)
        self._fan = (_FAN_Y + _BORDER) * self._cover.shape[1] + _FAN_X + _BORDER
        """The cells along each bearing from the sheet's first cell."""
        self.depths = lru_cache(maxsize=512)(self._depths)

    def at(self, grid: Flags, xs: Floats, ys: Floats) -> Flags:
        height, width = grid.shape
        rows = (ys / CELL + 1).astype(np.intp).clip(0, height - 1)
        columns = (xs / CELL + 1).astype(np.intp).clip(0, width - 1)
        found: Flags = grid.ravel()[rows * width + columns]
        return found

    def _depths(self, eye: Point) -> Floats:
        """How far one can see past cover along each of the bearings."""
        shift = int(eye[1] / CELL) * self._cover.shape[1] + int(eye[0] / CELL)
        blocked = self._cover.ravel()[shift:].take(self._fan)
        return np.where(blocked.any(axis=1), _STEPS[blocked.argmax(axis=1)], HORIZON)

    def _paint(self, shapes: Iterable[Shape], outline: bool = True) -> Flags:
        """The cells whose centres are inside; with `outline`, no wall is too thin to show."""
        height, width = self._shape
        rings = [_ring(shape) / CELL for shape in shapes]
        if not rings:
            return np.zeros(self._shape, np.bool_)
        starts, ends = np.concatenate(rings), np.concatenate([np.roll(r, -1, 0) for r in rings])
        rows, xs, signs = _crossings(starts, ends, height)
        cells = rows * (width + 1) + np.round(xs).clip(0, width).astype(np.intp)
        winding = np.bincount(cells, signs, height * (width + 1)).reshape(height, -1)
        painted: Flags = winding.cumsum(axis=1)[:, :-1] != 0
        if outline:
            _mark(painted, rows, xs)
            _mark(painted.T, *_crossings(starts[:, ::-1], ends[:, ::-1], width)[:2])
        return painted


chart_of = lru_cache(maxsize=16)(Chart)


def ray_of(bearing: Floats) -> Whole:
    return np.round(bearing * (RAYS / tau)).astype(np.intp) % RAYS


def ranges(firsts: Whole, counts: Whole) -> tuple[Whole, Whole]:
    """Many ranges laid end to end: which range each item belongs to, and the item."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (firsts + counts - counts.cumsum())[owners]


def _ring(shape: Shape) -> Floats:
    """Its corners, always the same way round, so that overlapping shapes do not cancel out."""
    if isinstance(shape, Circle):
        turns = np.linspace(0, tau, min(16 + int(8 * shape.radius), 128), endpoint=False)
        circle = np.column_stack([np.cos(turns), np.sin(turns)])
        circle *= shape.radius
        circle += (shape.x, shape.y)
        return circle
    corners = np.array(shape.corners)
    xs, ys = corners.T
    return corners if xs @ np.roll(ys, -1) > ys @ np.roll(xs, -1) else corners[::-1]


def _crossings(starts: Floats, ends: Floats, height: int) -> tuple[Whole, Floats, Floats]:
    """Where edges cross the middle of each row of cells, and whether going down or up."""
    first, last = np.sort(np.round([starts[:, 1], ends[:, 1]]).clip(0, height), 0).astype(np.intp)
    edges, rows = ranges(first, last - first)
    (x, y), (dx, dy) = starts[edges].T, (ends - starts)[edges].T
    return rows, x + (rows + 0.5 - y) * dx / dy, np.sign(dy)


def _mark(grid: Flags, rows: Whole, xs: Floats) -> None:
    on_sheet = (xs >= 0) & (xs < grid.shape[1])
    grid[rows[on_sheet], xs[on_sheet].astype(np.intp)] = True
