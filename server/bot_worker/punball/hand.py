"""A hand that errs, and the odds that follow from that."""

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
from ...engine.punball.gesture import judge
from ...engine.punball.state import Point
from ...engine.punball.survey import Floats

_STEP = 0.02
_QUANTILES = [NormalDist().inv_cdf((n + 0.5) / 21) for n in range(21)]


class Hand(NamedTuple):
    aim_degrees: float
    release_ms: float

    def gesture(self, bearing: float, timing: Timing, rng: Random) -> tuple[Point, float]:
        """A pull and a hold for a full stroke at `bearing` radians. It errs alike in any room."""
        bearing += radians(rng.gauss(0, self.aim_degrees))
        hold_ms = (PERFECT_MS + rng.gauss(0, self.release_ms)) % CYCLE_MS
        miss, grade = judge(hold_ms, "classic")
        pixels: float = FULL_PULL
        if timing == "off":
            # The rules forgive every release here, so the miss goes into the pull.
            pixels *= 1 - WORST_RANGE_LOSS * miss
            bearing += radians(WORST_WOBBLE_DEGREES * miss * rng.uniform(-1, 1))
        elif miss:
            off = GREEN_HALF_MS[timing] + miss * (PERFECT_MS - GREEN_HALF_MS[timing])
            hold_ms = PERFECT_MS + (off if grade == "late" else -off)
        return (-pixels * cos(bearing), -pixels * sin(bearing)), hold_ms

    def reaches(self, share: Floats) -> Floats:
        """The chance that a stroke is at least this share of its full range."""
        lengths = _lengths(self)
        return 1 - np.searchsorted(lengths, share) / len(lengths)

    def hits(self, distance: Floats, reach: float, radius: float) -> Floats:
        """The chance of hitting a body in the open whose centre is this far away."""
        odds = _odds(self, reach, radius)
        return odds[np.minimum(np.ceil(distance / _STEP).astype(np.intp), len(odds) - 1)]


def _misses(hand: Hand) -> list[float]:
    return [judge(PERFECT_MS + z * hand.release_ms, "classic")[0] for z in _QUANTILES]


@cache
def _lengths(hand: Hand) -> Floats:
    return np.sort(1 - WORST_RANGE_LOSS * np.array(_misses(hand)))


@cache
def _odds(hand: Hand, reach: float, radius: float) -> Floats:
    distance = np.arange(0, reach + radius + 2 * _STEP, _STEP).clip(radius + _STEP)
    tangent = np.sqrt(distance**2 - radius**2)
    odds = np.zeros(len(distance))
    for miss in _misses(hand):
        # The widest angle at which a stroke of this length still touches the body.
        length = np.minimum(reach * (1 - WORST_RANGE_LOSS * miss), tangent)
        leeway = np.arccos(((tangent**2 + length**2) / (2 * distance * length)).clip(0, 1))
        spread = radians(sqrt(hand.aim_degrees**2 + (WORST_WOBBLE_DEGREES * miss) ** 2 / 3))
        odds += np.vectorize(erf)(leeway / (spread * sqrt(2))) / len(_QUANTILES)
    return odds
