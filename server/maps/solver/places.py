"""The places that the search considers: a lattice over the sheet, and where blue's units start."""

from collections.abc import Iterable
from functools import cached_property
from math import cos, pi

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ...engine.punball.figures import BASE_RADIUS, Kind
from ...engine.punball.point_queries import BoolArray, FloatArray
from ...engine.punball.shapes import Circle, Shape
from ...engine.punball.sheet import RADII, Sheet
from .precision import Precision
from .ray_casts import Depths, Points, cast

PlaceSet = int
"""A set of places, with a bit for each."""

AIM_STEPS = 2
"""How many bearings of a ray cast make up `Precision.aim_degrees`."""

_QUARTER_EDGES = 4
_BLUR_RADIUS = 0.5


class Places:
    """Throughout the solver, a `place` is an index into `at`, and a `body` one into `centres`.

    The bodies are blue's units, then red's, then blue's base and red's. A blue unit's body has
    the same index as the place where it starts.
    """

    def __init__(self, sheet: Sheet, pitch: float, precision: Precision) -> None:
        self.pitch, self.precision = pitch, precision
        self.bearings = round(360 * AIM_STEPS / precision.aim_degrees)
        units = sorted(sheet.armies.items(), key=lambda named: named[1].side)
        self.names = [name for name, _ in units]
        self.kinds: list[Kind] = [unit.kind for _, unit in units]
        self.blues = range(sum(unit.side == 0 for _, unit in units))
        self.red_base = len(units) + 1
        self.centres: Points = np.array(
            [complex(*unit.at) for _, unit in units] + [complex(b.x, b.y) for b in sheet.bases]
        )
        self.radii = np.array([RADII[kind] for kind in self.kinds] + [BASE_RADIUS] * 2)

        self.cover = _area(shape for shape in sheet.obstacles.shapes if shape not in sheet.bases)
        self.bases = _area(sheet.bases)
        self.water = _area(sheet.waters.shapes)
        self.open_water = self.water.difference(_area(sheet.bridges.shapes))

        width, height = sheet.size
        xs, ys = np.meshgrid(*(np.arange(pitch / 2, side, pitch) for side in sheet.size))
        self._grid_shape = xs.shape
        xs, ys = xs.ravel(), ys.ravel()
        points = np.asarray(shapely.points(xs, ys))
        to_edge = np.min([xs, ys, width - xs, height - ys], axis=0)
        to_solid = np.minimum(to_edge, shapely.distance(self.cover.union(self.bases), points))
        # The distance to an empty area is NaN, which `fmin` ignores.
        ashore = shapely.distance(self.open_water, points)
        room = {
            kind: np.fmin(to_solid - RADII[kind], _afloat(self.water, points))
            if kind == "boat"
            else np.fmin(to_solid - RADII[kind], ashore)
            for kind in dict.fromkeys(self.kinds[: len(self.blues)])
        }
        self._cells = np.flatnonzero(np.max(list(room.values()), axis=0) > precision.spare_room)
        self.at: Points = np.concatenate([self.centres[self.blues], (xs + 1j * ys)[self._cells]])
        self.room: dict[Kind, FloatArray] = {
            kind: np.pad(spare[self._cells], (len(self.blues), 0)) for kind, spare in room.items()
        }
        """How far a unit could stray from each place and still stop. None lands on a start."""

    @cached_property
    def to_cover(self) -> Depths:
        return cast(self.at, self.cover, self.bearings)

    def members(self, places: PlaceSet) -> BoolArray:
        packed = np.frombuffer(places.to_bytes((len(self.at) + 7) // 8, "little"), np.uint8)
        return np.unpackbits(packed, count=len(self.at), bitorder="little").view(np.bool_)

    def blur(self, values: FloatArray | BoolArray) -> FloatArray:
        """The mean of the values round each place, with 0 for where no unit can stop."""
        starts, spread = len(self.blues), max(round(_BLUR_RADIUS / self.pitch), 1)
        grid = np.zeros(self._grid_shape)
        grid.ravel()[self._cells] = values[starts:]
        blurred = np.pad(grid, spread)
        for axis in (0, 1):
            blurred = sliding_window_view(blurred, 2 * spread + 1, axis).mean(axis=-1)
        return np.concatenate([values[:starts], blurred.ravel()[self._cells]])


def place_set(members: BoolArray) -> PlaceSet:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def _area(shapes: Iterable[Shape]) -> BaseGeometry:
    """The union of the shapes. A circle becomes the polygon that just holds it."""
    grown = 1 / cos(pi / 4 / _QUARTER_EDGES)
    return shapely.union_all(
        [
            shapely.Point(shape.x, shape.y).buffer(shape.radius * grown, _QUARTER_EDGES)
            if isinstance(shape, Circle)
            else shapely.Polygon(shape.corners)
            for shape in shapes
        ]
    )


def _afloat(water: BaseGeometry, points: NDArray[np.object_]) -> FloatArray:
    """How far each point is from the shore; 0 on land."""
    return np.where(shapely.contains(water, points), shapely.distance(water.boundary, points), 0)
