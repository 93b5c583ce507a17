"""The best shot of each unit, for a given hand."""

from collections.abc import Iterator
from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np

from ...engine.punball.lines import first_hit
from ...engine.punball.survey import Floats
from .chart import BEARINGS, RAYS, Whole
from .hand import Hand
from .sight import Sight

_FRIENDLY_FIRE = 1.5
"""Losing a unit to one's own shot is this much worse than killing its like is good."""


class Shot(NamedTuple):
    value: float
    body: int
    bearing: float


def prospects(sight: Sight, shooters: Whole, worth: Floats, hand: Hand) -> Floats:
    """What each shooter can expect from aiming along each bearing, misses and friends included."""
    met = sight.met[shooters]
    gain = np.append(worth, 0)[met]
    gain[sight.mine[met] == sight.mine[shooters, None]] *= -_FRIENDLY_FIRE
    gain *= hand.reaches(sight.depth[shooters] / sight.reach[shooters, None])
    # Rounded, so that the last bits of one machine's arithmetic do not decide a choice.
    return np.fft.irfft(np.fft.rfft(gain) * _scatter(hand)).round(4)


def shots(sight: Sight, shooters: Whole, worth: Floats, hand: Hand) -> Iterator[Shot]:
    """Best first, and only those that the rules agree would hit an enemy."""
    expected = prospects(sight, shooters, worth, hand)
    aims, values = expected.argmax(axis=1), expected.max(axis=1)
    for row in np.argsort(-values, kind="stable"):
        shot = Shot(float(values[row]), int(shooters[row]), float(BEARINGS[aims[row]]))
        if shot.value > 0 and (on_target := _onto_enemy(sight, shot, int(aims[row]))):
            yield on_target


def _onto_enemy(sight: Sight, shot: Shot, aim: int) -> Shot | None:
    """A poor hand's best aim may lie between two targets. It takes the nearer to its aim."""
    met = np.roll(sight.met[shot.body], -aim)
    in_range = np.roll(sight.depth[shot.body], -aim) <= sight.reach[shot.body]
    hits = np.flatnonzero((met >= 0) & ~sight.mine[met] & (sight.worth[met] > 0) & in_range)
    if not len(hits):
        return None
    bearing = shot.bearing + float(BEARINGS[hits[np.minimum(hits, RAYS - hits).argmin()]])
    ray = (*sight.units[shot.body].at, cos(bearing), sin(bearing))
    _, hit = first_hit(sight.sheet, sight.state.units, ray, float(sight.reach[shot.body]))
    return shot._replace(bearing=bearing) if hit and hit.what in ("unit", "base") else None


@cache
def _scatter(hand: Hand) -> Floats:
    """The spectrum of its aim's error. A trace of a wider one centres a sure shot on its target."""
    turns = np.arange(RAYS // 2 + 1)
    narrow, wide = (
        np.exp(-((turns * radians(degrees)) ** 2) / 2) for degrees in (hand.aim_degrees, 3)
    )
    return 0.97 * narrow + 0.03 * wide
