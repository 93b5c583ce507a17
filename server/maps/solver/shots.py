"""From which places each target can be hit, and with how much to spare."""

from functools import cache
from math import tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.punball.figures import KINDS, Kind
from ...engine.punball.point_queries import FloatArray
from .places import AIM_STEPS, Places, PlaceSet, place_set

MOST_BODIES = 63
"""A set of bodies has to fit in a 64-bit integer."""

_WIDEST_DEGREES = 12
"""Aims farther than this from a target's centre are not tried."""


class _Aims(NamedTuple):
    """Every aim at one target that no cover spoils, however the stroke is turned."""

    place: NDArray[np.intp]
    length: FloatArray
    """How long the strike must be."""
    blockers: NDArray[np.int64]
    """The bodies that would be in its way, with a bit for each."""


class Shots:
    def __init__(self, places: Places) -> None:
        self.places = places
        self._aims = cache(self._find_aims)
        self.sights = cache(self._sights)

    def margins(self, kind: Kind, target: int, bodies: int) -> FloatArray:
        """For each place, about how many degrees a strike may be off. It is 0 if too few."""
        aims, precision = self._aims(target), self.places.precision
        hits = aims.length < KINDS[kind].fires - precision.spare_range
        hits &= (aims.blockers & bodies) == 0
        count = np.bincount(aims.place[hits], minlength=len(self.places.at))
        return np.where(count, precision.aim_degrees * (1 + (count - 1) / (2 * AIM_STEPS)), 0)

    def _sights(self, kind: Kind, target: int, bodies: int) -> PlaceSet:
        """The places from which the target can be hit while these bodies stand."""
        return place_set(self.margins(kind, target, bodies) > 0)

    def _find_aims(self, target: int) -> _Aims:
        places = self.places
        offsets = places.centres[target] - places.at
        longest = max(KINDS[kind].fires for kind in places.room)
        near = np.flatnonzero(abs(offsets) < longest + places.radii[target])
        half = round(_WIDEST_DEGREES * places.bearings / 360)
        middle = np.round(np.angle(offsets[near]) * (places.bearings / tau)).astype(np.intp)
        bearings = (middle[:, None] + np.arange(-half, half + 1)) % places.bearings
        backwards = np.exp(-1j * tau / places.bearings * np.arange(places.bearings))[bearings]

        lengths = _hit_distances(offsets[near, None] * backwards, places.radii[target])
        hits = lengths < places.to_cover[near[:, None], bearings]
        origins, turns, reaches = places.at[near[hits.nonzero()[0]]], backwards[hits], lengths[hits]
        in_the_way = np.zeros(len(origins), np.int64)
        for body, (centre, radius) in enumerate(zip(places.centres, places.radii, strict=True)):
            if body != target:
                blocks = _hit_distances((centre - origins) * turns, radius) < reaches
                in_the_way[blocks] |= 1 << body
        blockers = np.zeros(hits.shape, np.int64)
        blockers[hits] = in_the_way

        # An aim is only as good as the worst of the rays within `AIM_STEPS` of it.
        width = hits.shape[1] - 2 * AIM_STEPS
        fan = [slice(first, first + width) for first in range(2 * AIM_STEPS + 1)]
        rows, columns = np.logical_and.reduce([hits[:, rays] for rays in fan]).nonzero()
        return _Aims(
            near[rows],
            np.max([lengths[rows, columns + rays.start] for rays in fan], axis=0),
            np.bitwise_or.reduce([blockers[rows, columns + rays.start] for rays in fan]),
        )


def _hit_distances(centres: NDArray[np.complex128], radius: float) -> FloatArray:
    """Where a ray from 0 along the real axis enters each circle; infinite if it does not."""
    squared = radius**2 - centres.imag**2
    distances = centres.real - np.sqrt(np.maximum(squared, 0))
    return np.where((squared > 0) & (distances > 0), distances, np.inf)
