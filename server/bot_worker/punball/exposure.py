"""What a unit would face at places that it could move to: the enemy's reply, and its own shot."""

from typing import NamedTuple

import numpy as np

from ...engine.punball.figures import KINDS
from ...engine.punball.point_queries import FloatArray
from .aim_error import AimError
from .arrays import IntArray
from .bearings import RAY_LENGTH, nearest_ray
from .ray_casts import RayCasts

_BODY_SAMPLES = np.array([-0.9, 0, 0.9])[:, None]
"""Where a body is tested for being behind cover: left, centre and right, in radii."""
_DEPTHS_INTO_RANGE = np.array([0.001, 0.005, 0.03, 0.15])
"""In squares. At the very end of its range a stroke must be aimed exactly, which favours the
steadier hand by more than shooting first favours the other."""
_MOST_RINGED = 8
_ENEMIES_AT_ONCE = 24
"""Both bound the work and the memory for a map with a crowd of units."""


class Rings(NamedTuple):
    """Circles on which a stop is worth trying, though they are too thin for sampling to find."""

    xs: FloatArray
    ys: FloatArray
    radii: FloatArray


class Exposure:
    """For one unit. It reads the enemies' rays, since a clear view is clear in both directions."""

    def __init__(self, casts: RayCasts, body: int, own_aim: AimError, enemy_aim: AimError) -> None:
        self._casts, self._body = casts, body
        self._own_aim, self._enemy_aim = own_aim, enemy_aim
        near = casts.distance[body] < RAY_LENGTH + KINDS[casts.units[body].kind].moves
        enemies = np.flatnonzero(~casts.mine & (casts.value > 0) & near)
        self._enemies = enemies[np.argsort(casts.distance[body, enemies], kind="stable")]

    def range_limits(self) -> Rings:
        """Just within range of the nearest enemies that reach as far as this unit does."""
        casts = self._casts
        is_equal = casts.fire_range[self._enemies] == casts.fire_range[self._body]
        equals = self._enemies[is_equal][:_MOST_RINGED]
        radii = (casts.fire_range + casts.radius)[equals, None] - _DEPTHS_INTO_RANGE
        each = np.repeat(equals, len(_DEPTHS_INTO_RANGE))
        return Rings(casts.xs[each], casts.ys[each], radii.ravel())

    def risk_and_shot(
        self, xs: FloatArray, ys: FloatArray, target_value: FloatArray
    ) -> tuple[FloatArray, FloatArray]:
        """At each point: the chance of being hit by the reply, and the value of its best shot."""
        worst_and_best = np.zeros((2, len(xs)))
        for first in range(0, len(self._enemies), _ENEMIES_AT_ONCE):
            some = self._enemies[first : first + _ENEMIES_AT_ONCE]
            by_enemy = self._against_each(some, xs, ys, target_value)
            worst_and_best = np.maximum(worst_and_best, by_enemy.max(axis=1))
        return worst_and_best[0], worst_and_best[1]

    def _against_each(
        self, some: IntArray, xs: FloatArray, ys: FloatArray, target_value: FloatArray
    ) -> FloatArray:
        """The risks, then the shots: each with a row for an enemy and a column for a point."""
        casts, body, radius = self._casts, self._body, self._casts.radius[self._body]
        dx, dy = xs - casts.xs[some, None], ys - casts.ys[some, None]
        squared = dx * dx + dy * dy
        # From here on there is an entry for each pair of an enemy and a point that are near enough.
        pairs = np.nonzero(squared < RAY_LENGTH**2)
        enemies, distance = some[pairs[0]], np.sqrt(squared[pairs]).clip(radius)
        rays = nearest_ray(np.arctan2(dy[pairs], dx[pairs]) + _BODY_SAMPLES * radius / distance)
        # Rays that now end on this unit will go on once it has moved.
        is_own = casts.hit_body[some] == body
        clear_for = np.where(is_own, casts.cover_distance[some], casts.hit_distance[some])
        visible = clear_for[pairs[0], rays] > distance - radius
        samples_visible = visible.sum(axis=0)

        risk, shot = both = np.zeros((2, *squared.shape))
        # Two visible samples of the three are almost as bad as no cover at all.
        risk[pairs] = np.minimum(samples_visible * 0.45, 1) * self._enemy_aim.hit_chance(
            distance, casts.fire_range[enemies], radius
        )
        # The unit fires from its centre, so that sample must be visible.
        shot[pairs] = (visible[1] * samples_visible / 3 * target_value[enemies]) * (
            self._own_aim.hit_chance(distance, casts.fire_range[body], casts.radius[enemies])
        )
        return both
