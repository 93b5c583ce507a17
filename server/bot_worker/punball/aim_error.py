"""A model of imperfect aim and timing: it makes gestures, and predicts how often they hit."""

from collections import Counter
from functools import cache, lru_cache
from math import cos, erf, radians, sin, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ...engine.punball.figures import (
    BASE_RADIUS,
    CYCLE_MS,
    FULL_PULL,
    GREEN_HALF_MS,
    KINDS,
    PERFECT_MS,
    WORST_RANGE_LOSS,
    WORST_WOBBLE_DEGREES,
    Timing,
)
from ...engine.punball.gesture import grade_release
from ...engine.punball.point_queries import FloatArray
from ...engine.punball.state import Point

_RANGES = np.unique([kind.fires for kind in KINDS.values()])
_RADII = np.unique([BASE_RADIUS, *(kind.radius for kind in KINDS.values())])
_DEPTH_ROOT_STEP = 0.008
"""Hit chances are tabulated by the square root of how far a body is within range, because they
change fastest at its end."""
_SIGMAS = np.linspace(0, 5, 201)
_WITHIN = [erf(z / sqrt(2)) for z in _SIGMAS]
"""The chance that a normal variable is within each of those many standard deviations."""
_QUANTILES = [NormalDist().inv_cdf((n + 0.5) / 21) for n in range(21)]
"""Equally likely values of a standard normal variable. A mean over them stands for an integral."""


class AimError(NamedTuple):
    """The standard deviations of a player's errors, which are normally distributed."""

    aim_degrees: float
    release_ms: float

    def gesture(self, bearing: float, timing: Timing, rng: Random) -> tuple[Point, float]:
        """A pull and a hold for a full stroke at `bearing`, with random errors added.

        The release is graded by classic timing, and the gesture is then adjusted to miss by as
        much under the room's `timing`. An easier setting therefore helps only the person.
        """
        bearing += radians(rng.gauss(0, self.aim_degrees))
        hold_ms = (PERFECT_MS + rng.gauss(0, self.release_ms)) % CYCLE_MS
        miss, grade = grade_release(hold_ms, "classic")
        pixels: float = FULL_PULL
        if timing == "off":
            # The rules forgive every release here, so the miss goes into the pull.
            pixels *= 1 - WORST_RANGE_LOSS * miss
            bearing += radians(WORST_WOBBLE_DEGREES * miss * rng.uniform(-1, 1))
        elif miss:
            # The hold that this room's timing grades as the same miss.
            error_ms = GREEN_HALF_MS[timing] + miss * (PERFECT_MS - GREEN_HALF_MS[timing])
            hold_ms = PERFECT_MS + (error_ms if grade == "late" else -error_ms)
        return (-pixels * cos(bearing), -pixels * sin(bearing)), hold_ms

    def reach_chance(self, fraction: FloatArray) -> FloatArray:
        """The chance that a stroke is at least this fraction of its full range."""
        lengths = _stroke_lengths(self)
        return 1 - np.searchsorted(lengths, fraction) / len(lengths)

    def hit_chance(
        self, distance: FloatArray, full_range: FloatArray | float, radius: FloatArray | float
    ) -> FloatArray:
        """The chance of hitting a body in the open whose centre is this far away."""
        depth = np.maximum(full_range + radius - distance, 0)
        entries = np.rint(np.sqrt(depth) / _DEPTH_ROOT_STEP).astype(np.intp)
        tables = np.searchsorted(_RANGES, full_range), np.searchsorted(_RADII, radius)
        chances: FloatArray = _hit_chances(self)[*tables, entries]
        return chances


def _sample_misses(error: AimError) -> list[float]:
    """Equally likely misses of the wind-up, each from 0 to 1."""
    return [grade_release(PERFECT_MS + z * error.release_ms, "classic")[0] for z in _QUANTILES]


@cache
def _stroke_lengths(error: AimError) -> FloatArray:
    """Equally likely lengths of a stroke, as fractions of its full range, in order."""
    return np.sort(1 - WORST_RANGE_LOSS * np.array(_sample_misses(error)))


@lru_cache(maxsize=16)
def _hit_chances(error: AimError) -> FloatArray:
    """The table behind `hit_chance`: by range, by the body's radius, and by depth into range."""
    roots = np.arange(0, sqrt(_RANGES[-1] + _RADII[-1]) + _DEPTH_ROOT_STEP, _DEPTH_ROOT_STEP)
    full_range, radius = _RANGES[:, None, None], _RADII[:, None]
    distance = np.maximum(full_range + radius - roots**2, radius + _DEPTH_ROOT_STEP)
    tangent = np.sqrt(distance**2 - radius**2)
    chances = np.zeros(distance.shape)
    for miss, count in Counter(_sample_misses(error)).items():
        # By the law of cosines, the widest angle off centre at which this stroke touches the body.
        length = np.minimum(full_range * (1 - WORST_RANGE_LOSS * miss), tangent).clip(1e-9)
        half_angle = np.arccos(((tangent**2 + length**2) / (2 * distance * length)).clip(0, 1))
        # Aim and wobble add as variances. A wobble that is uniform within ±w has variance w² / 3.
        sigma = radians(sqrt(error.aim_degrees**2 + (WORST_WOBBLE_DEGREES * miss) ** 2 / 3))
        chances += np.interp(half_angle / sigma, _SIGMAS, _WITHIN) * count / len(_QUANTILES)
    chances[_RANGES == 0] = 0
    return chances
