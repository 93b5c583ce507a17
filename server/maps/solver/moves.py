"""Which places a unit can get to from which, in one turn."""

from functools import cache, cached_property
from math import radians, sin, tau
from typing import Literal, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ...engine.punball.figures import BOARDING_REACH, KINDS, WADING_REACH, Kind
from ...engine.punball.point_queries import BoolArray
from ...engine.punball.sheet import RADII
from .places import AIM_STEPS, Places, PlaceSet, place_set
from .ray_casts import Depths, cast

_SHORTEST_MOVE = 0.4


class Way(NamedTuple):
    """A way of changing place. To `board` is to get to the boat's place."""

    how: Literal["move", "board", "leave"]
    kind: Kind


class _Pairs(NamedTuple):
    """Pairs of places that are within some distance, with an entry of each array for each pair."""

    start: NDArray[np.intp]
    end: NDArray[np.intp]
    distance: Depths
    bearing: NDArray[np.intp]


class Moves:
    """Tables that take the terrain into account. Only `free` knows of other units."""

    def __init__(self, places: Places) -> None:
        self.places = places
        self._drift = sin(radians(places.precision.aim_degrees))
        """How far aside a move may land, for each square of its length."""
        self.table = cache(self._table)
        self.onward = cache(self._onward)
        self.free = cache(self._free)
        self._packed = cache(lambda way: np.packbits(self.table(way), axis=1, bitorder="little"))

    def _onward(self, way: Way, starts: PlaceSet) -> PlaceSet:
        """Everywhere that can be reached from any of `starts`."""
        rows = self._packed(way)[self.places.members(starts)]
        return int.from_bytes(np.bitwise_or.reduce(rows, axis=0).tobytes(), "little")

    def _free(self, kind: Kind, bodies: int) -> PlaceSet:
        """The places where a unit can land clear of these bodies, given as a bit for each."""
        places = self.places
        present = [body for body in range(len(places.names)) if bodies >> body & 1]
        gaps = abs(places.at[:, None] - places.centres[present]) - places.radii[present]
        return place_set((gaps > RADII[kind] + KINDS[kind].moves * self._drift).all(axis=1))

    def _table(self, way: Way) -> BoolArray:
        """Whether this way leads from each row's place to each column's."""
        places, precision = self.places, self.places.precision
        if way.how == "board":
            pairs = self._pairs(way.kind, self._stands("boat"), BOARDING_REACH)
            unmoved = np.maximum(pairs.start, pairs.end) < len(places.blues)
            legal = unmoved | (pairs.distance < BOARDING_REACH - precision.landing_error)
            legal &= self._to_solid[pairs.start, pairs.bearing] > pairs.distance
        else:
            room = places.room[way.kind] - precision.spare_room
            farthest = KINDS[way.kind].moves - precision.spare_move
            pairs = self._pairs("boat" if way.how == "leave" else way.kind, room > 0, farthest)
            legal = room[pairs.end] > pairs.distance * self._drift
            legal &= pairs.distance > _SHORTEST_MOVE
            if way.kind != "jet":
                path = self._boat_path if way.kind == "boat" else self._ground_path
                legal &= path[pairs.start, pairs.bearing] > pairs.distance
            if way.how == "leave":
                wading = self._wading[pairs.start, pairs.bearing]
                legal &= wading < WADING_REACH - precision.spare_move
        table = np.zeros((len(places.at),) * 2, np.bool_)
        table[pairs.start[legal], pairs.end[legal]] = True
        return table

    def _stands(self, kind: Kind) -> BoolArray:
        """The places where a unit of this kind may be."""
        stands = self.places.room[kind] > 0
        for blue in self.places.blues:
            stands[blue] = self.places.kinds[blue] == kind
        return stands

    def _pairs(self, kind: Kind, ends: BoolArray, farthest: float) -> _Pairs:
        """Each place where `kind` may be, with each of `ends` that is near enough."""
        at = self.places.at.astype(np.complex64)
        rows, columns = np.flatnonzero(self._stands(kind)), np.flatnonzero(ends)
        offsets = at[columns] - at[rows, None]
        distances = abs(offsets)
        near = distances <= farthest
        start, end = np.nonzero(near)
        bearing = np.floor(np.angle(offsets[near]) * (self.places.bearings / tau)).astype(np.intp)
        return _Pairs(rows[start], columns[end], distances[near], bearing)

    @cached_property
    def _to_solid(self) -> Depths:
        return np.minimum(self.places.to_cover, self._cast(self.places.bases))

    @cached_property
    def _ground_path(self) -> Depths:
        """From a boat, it ignores the water that the ray starts in."""
        return _worst_aim(np.minimum(self._to_solid, self._cast(self.places.open_water)))

    @cached_property
    def _boat_path(self) -> Depths:
        return _worst_aim(np.minimum(self._to_solid, self._cast(self.places.water, leaving=True)))

    @cached_property
    def _wading(self) -> Depths:
        """How much water lies between each place and the shore."""
        water, at = self.places.open_water, self.places.at
        to_shore = self._cast(water, leaving=True)
        to_shore[~shapely.contains_xy(water, at.real, at.imag)] = 0
        return -_worst_aim(-to_shore)

    def _cast(self, area: BaseGeometry, leaving: bool = False) -> Depths:
        return cast(self.places.at, area, self.places.bearings, leaving)


def _worst_aim(depths: Depths) -> Depths:
    """The least depth that a stroke may meet, if it is aimed between a bearing and the next."""
    wrapped = np.pad(depths, ((0, 0), (AIM_STEPS, AIM_STEPS + 1)), mode="wrap")
    worst = depths.copy()
    for shift in range(2 * AIM_STEPS + 2):
        np.minimum(worst, wrapped[:, shift : shift + depths.shape[1]], out=worst)
    return worst
