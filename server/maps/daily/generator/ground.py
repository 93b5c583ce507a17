"""A rough survey of a sketch: where units may stand, and what they can reach and see from there."""

from functools import cache
from math import tau

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ....engine.punball.figures import BASE_RADIUS, KINDS, Kind
from ....engine.punball.map_format import COVER
from ....engine.punball.point_queries import BoolArray, FloatArray
from ...solver.ray_casts import Points, cast
from .outlines import disc
from .sketch import Sketch, rounded

_PITCH = 1.0
_BEARINGS = 240
_STANDING_ROOM = 0.75
_MARGINS = {True: 0.3, False: -0.2}
"""How far a line keeps from what is in its way, by whether it must be safe.

Other lines may cut a corner, as they may go a little beyond their range, because a player is not
bound to the spots, and need not hit a target's centre.
"""


class Ground:
    """A `spot` is an index into `at`. Tables have a row and a column for each spot."""

    def __init__(self, sketch: Sketch) -> None:
        self.solid = sketch.region(*COVER)
        for base in (sketch.home, sketch.goal):
            self.solid |= disc(base, BASE_RADIUS)
        self.water = sketch.region("water")
        self.open_water = self.water - sketch.region("bridge")

        width, height = sketch.size
        self.lattice: Points = np.array(
            [
                rounded(complex(x + row % 2 * _PITCH / 2, y) + sketch.chance.offset(0.15))
                for row, y in enumerate(np.arange(1.1, height - 0.9, _PITCH))
                for x in np.arange(1, width - 1.2, _PITCH)
            ]
        )
        room = distances(self.solid, self.lattice)
        standing = (room > _STANDING_ROOM) & (distances(self.open_water, self.lattice) > 0.55)
        self.at: Points = self.lattice[standing]
        self.room: FloatArray = room[standing]
        """How far each spot is from cover and the bases."""
        self.along: FloatArray = ((self.at - sketch.home) / (sketch.goal - sketch.home)).real

        offsets = self.at - self.at[:, None]
        self.apart: FloatArray = np.abs(offsets)
        bearings = np.round(np.angle(offsets) * _BEARINGS / tau).astype(np.intp)
        rows = np.arange(len(self.at))[:, None]

        def unblocked(by: BaseGeometry, margin: float) -> BoolArray:
            depths = cast(self.at, by.buffer(margin, quad_segs=1), _BEARINGS)
            return np.asarray(depths[rows, bearings % _BEARINGS] > self.apart)

        self._in_sight = {safe: unblocked(self.solid, _MARGINS[safe]) for safe in _MARGINS}
        self._dry = {safe: unblocked(self.open_water, _MARGINS[safe]) for safe in _MARGINS}
        self.steps, self.shots = cache(self._steps), cache(self._shots)

    def _steps(self, kind: Kind, safe: bool) -> BoolArray:
        """Moves that are easy to make if `safe`, or else all that might be possible."""
        in_range = self.apart < KINDS[kind].moves + (-0.1 if safe else 0.5)
        return in_range if kind == "jet" else in_range & self._in_sight[safe] & self._dry[safe]

    def _shots(self, kind: Kind, safe: bool) -> BoolArray:
        """Likewise, strikes."""
        return (self.apart < KINDS[kind].fires + (-0.4 if safe else 0.9)) & self._in_sight[safe]

    def in_sight_of(self, kind: Kind, spots: BoolArray) -> BoolArray:
        """The spots that might be hit from any of these."""
        return np.asarray(self.shots(kind, False)[spots].any(axis=0))

    def nearest(self, point: complex) -> int:
        return int(abs(self.at - point).argmin())

    def travel(self, kind: Kind, to: BoolArray, safe: bool = True) -> FloatArray:
        """How many moves each spot is from the nearest of some others; infinite if cut off.

        Each move counts a little more for its length, so that of two spots the nearer has less.
        """
        costs = np.where(self.steps(kind, safe), 1 + self.apart / 1000, np.inf)
        best = np.where(to, 0, np.inf)
        while ((better := (costs + best).min(axis=1)) < best).any():
            best = np.minimum(best, better)
        return best

    def only(self, spot: int) -> BoolArray:
        return np.equal(np.arange(len(self.at)), spot)


def distances(shape: BaseGeometry, points: Points) -> FloatArray:
    """From each point to the shape; infinite if it is empty."""
    found = shapely.distance(shape, shapely.points(points.real, points.imag))
    return np.where(np.isnan(found), np.inf, found)


def lines_from(start: complex, ends: Points) -> NDArray[np.object_]:
    pairs = np.stack([np.full_like(ends, start), ends], axis=1)
    return np.asarray(shapely.linestrings(pairs.real, pairs.imag))
