"""A model of imperfect aim and timing: it makes gestures, and predicts how often they hit."""

from functools import cache
from math import cos, erf, radians, sin, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ...engine.punball.figures import (
    CYCLE_MS,
    FULL_PULL,
    GREEN_HALF_MS,
    PERFECT_MS,
    WORST_RANGE_LOSS,
    WORST_WOBBLE_DEGREES,
    Timing,
)
from ...engine.punball.gesture import grade_release
from ...engine.punball.point_queries import FloatArray
from ...engine.punball.state import Point

_DISTANCE_STEP = 0.02
"""Hit chances are tabulated at distances this far apart, in squares."""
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

    def hit_chance(self, distance: FloatArray, full_range: float, radius: float) -> FloatArray:
        """The chance of hitting a body in the open whose centre is this far away."""
        chances = _hit_chances(self, full_range, radius)
        entries = np.ceil(distance / _DISTANCE_STEP).astype(np.intp)
        return chances[np.minimum(entries, len(chances) - 1)]


def _sample_misses(error: AimError) -> list[float]:
    """Equally likely misses of the wind-up, each from 0 to 1."""
    return [grade_release(PERFECT_MS + z * error.release_ms, "classic")[0] for z in _QUANTILES]


@cache
def _stroke_lengths(error: AimError) -> FloatArray:
    """Equally likely lengths of a stroke, as fractions of its full range, in order."""
    return np.sort(1 - WORST_RANGE_LOSS * np.array(_sample_misses(error)))


@cache
def _hit_chances(error: AimError, full_range: float, radius: float) -> FloatArray:
    """The table behind `hit_chance`: an entry for every `_DISTANCE_STEP` until out of range."""
    out_of_range = full_range + radius + 2 * _DISTANCE_STEP
    distance = np.arange(0, out_of_range, _DISTANCE_STEP).clip(radius + _DISTANCE_STEP)
    tangent = np.sqrt(distance**2 - radius**2)
    chances = np.zeros(len(distance))
    for miss in _sample_misses(error):
        # By the law of cosines, the widest angle off centre at which this stroke touches the body.
        length = np.minimum(full_range * (1 - WORST_RANGE_LOSS * miss), tangent)
        half_angle = np.arccos(((tangent**2 + length**2) / (2 * distance * length)).clip(0, 1))
        # Aim and wobble add as variances. A wobble that is uniform within ±w has variance w² / 3.
        sigma = radians(sqrt(error.aim_degrees**2 + (WORST_WOBBLE_DEGREES * miss) ** 2 / 3))
        chances += np.vectorize(erf)(half_angle / (sigma * sqrt(2))) / len(_QUANTILES)
    return chances
