"""The expected value of a strike along each bearing, and each unit's best strike."""

from collections.abc import Iterator
from functools import cache
from math import atan2, cos, radians, remainder, sin, tau
from typing import NamedTuple

import numpy as np

from ...engine.punball.collisions import first_hit
from ...engine.punball.point_queries import FloatArray
from .aim_error import AimError
from .arrays import IntArray
from .bearings import BEARINGS, RAY_COUNT
from .ray_casts import NO_BODY, RayCasts

_FRIENDLY_FIRE_PENALTY = 1.5
"""Hitting a body of one's own side costs this many times that body's value."""


class StrikePlan(NamedTuple):
    value: float
    body: int
    bearing: float


def expected_values(
    casts: RayCasts, shooters: IntArray, target_value: FloatArray, aim_error: AimError
) -> FloatArray:
    """For each shooter and each bearing that it could aim along, the points that it can expect.

    This is the value of what each ray hits, blurred by the aim's error. So it allows for misses,
    for strokes that fall short, and for friendly fire.
    """
    hit_body = casts.hit_body[shooters]
    value = np.append(target_value, 0)[hit_body]  # `NO_BODY` is -1, so it reads the appended 0.
    value[casts.mine[hit_body] == casts.mine[shooters, None]] *= -_FRIENDLY_FIRE_PENALTY
    value *= aim_error.reach_chance(casts.hit_distance[shooters] / casts.fire_range[shooters, None])
    # The blur is a circular convolution, done by FFT. It is rounded so that the last bits, which
    # differ between machines, do not decide a choice.
    return np.fft.irfft(np.fft.rfft(value) * _blur_spectrum(aim_error)).round(4)


def best_strikes(
    casts: RayCasts, shooters: IntArray, target_value: FloatArray, aim_error: AimError
) -> Iterator[StrikePlan]:
    """Each shooter's best strike, best first, leaving out any that the engine says would miss."""
    expected = expected_values(casts, shooters, target_value, aim_error)
    rays, values = expected.argmax(axis=1), expected.max(axis=1)
    for row in np.argsort(-values, kind="stable"):
        plan = StrikePlan(float(values[row]), int(shooters[row]), float(BEARINGS[rays[row]]))
        if plan.value > 0 and (on_target := _snap_to_enemy(casts, plan, int(rays[row]))):
            yield on_target


def _snap_to_enemy(casts: RayCasts, plan: StrikePlan, aimed_ray: int) -> StrikePlan | None:
    """Turn the strike to the nearest ray that hits an enemy, and confirm it with the engine.

    With a large aim error, the best bearing may point at the gap between two targets.
    """
    full_range = float(casts.fire_range[plan.body])
    # Rolled so that an index counts rays from the aimed one.
    hit_body = np.roll(casts.hit_body[plan.body], -aimed_ray)
    in_range = np.roll(casts.hit_distance[plan.body], -aimed_ray) <= full_range
    on_enemy = (hit_body != NO_BODY) & ~casts.mine[hit_body] & (casts.value[hit_body] > 0)
    hits = np.flatnonzero(on_enemy & in_range)
    if not len(hits):
        return None
    nearest = hits[np.minimum(hits, RAY_COUNT - hits).argmin()]
    bearing, target = plan.bearing + float(BEARINGS[nearest]), hit_body[nearest]
    # Rays are too far apart for a shot at the end of its range, which must go at the very centre.
    centre = atan2(casts.ys[target] - casts.ys[plan.body], casts.xs[target] - casts.xs[plan.body])
    if abs(remainder(centre - bearing, tau)) < BEARINGS[1]:
        bearing = centre
    ray = (*casts.units[plan.body].at, cos(bearing), sin(bearing))
    _, hit = first_hit(casts.sheet, casts.state.units, ray, full_range)
    return plan._replace(bearing=bearing) if hit and hit.what in ("unit", "base") else None


@cache
def _blur_spectrum(aim_error: AimError) -> FloatArray:
    """The Fourier transform of the aim's Gaussian error, with a little of a 3° one mixed in.

    With near-perfect aim, every ray across a target would score the same. The 3° part makes the
    middle of the target score best.
    """
    frequencies = np.arange(RAY_COUNT // 2 + 1)
    own, wide = (
        np.exp(-((frequencies * radians(degrees)) ** 2) / 2)
        for degrees in (aim_error.aim_degrees, 3)
    )
    return 0.97 * own + 0.03 * wide
