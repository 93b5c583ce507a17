"""The evaluation function: what each target, and each place to stand, is worth in points."""

import numpy as np

from ...engine.punball.figures import KINDS
from ...engine.punball.point_queries import FloatArray
from .aim_error import AimError
from .bearings import RAY_LENGTH, nearest_ray
from .endgame import defence_weight, patience
from .ladder import Skill
from .moves import GainFunction
from .pathfinding import distance_field_for
from .ray_casts import RayCasts
from .strikes import expected_values

_ENEMY_AIM_ERROR = AimError(aim_degrees=2.2, release_ms=50)
"""How well the bot assumes that its opponent shoots."""

_NEXT_TURN_DISCOUNT = 0.7
"""What a shot next turn is worth, as a fraction of the same shot now."""
_POINTS_PER_SQUARE = {"soldier": 3.0, "tank": 5.0, "jet": 5.0, "boat": 0.0}
"""What a square of progress is worth, close to the goal."""
_NEAR_SQUARES = 20.0
_FAR_WEIGHT = 0.3
"""Far more than `_NEAR_SQUARES` from the goal, progress is worth only this fraction as much."""
_FULL_CAUTION_TURNS = 6
_CAUTION_FADE_TURNS = 16
"""Caution is whole for the first quiet turns, and then fades to 0 over this many more."""
_BODY_SAMPLES = np.array([-0.8, 0, 0.8])[:, None]
"""Where a body is tested for being behind cover: left, centre and right, in radii."""


class Evaluator:
    def __init__(self, casts: RayCasts, skill: Skill) -> None:
        self.casts, self._skill = casts, skill
        self.aim_error = AimError(skill.aim_degrees, skill.release_ms)
        faded = (casts.state.quiet - _FULL_CAUTION_TURNS) / _CAUTION_FADE_TURNS
        self._caution = skill.caution * min(max(1 - faded, 0), patience(casts.state))
        defence = defence_weight(casts.state, skill.caution)
        self.threat = np.zeros_like(casts.value)
        """What each enemy body can expect from its best shot."""
        if defence and len(enemies := np.flatnonzero(casts.engaged & ~casts.mine)):
            by_bearing = expected_values(casts, enemies, casts.value, _ENEMY_AIM_ERROR)
            self.threat[enemies] = by_bearing.max(axis=1).clip(0)
        self.target_value = casts.value + defence * self.threat
        """What a hit on each body is worth, counting the threat that it removes."""

    def gain_function(self, body: int) -> GainFunction:
        """How much better than its own place each point is for this unit.

        A place's score is the shot that the unit would have there, less its risk and its distance
        from the goal. Every turn uses the same score and picks only moves that raise it, which
        keeps units from going back and forth.
        """
        casts, unit = self.casts, self.casts.units[body]
        distance_left = distance_field_for(unit, casts.state, casts.sheet)

        def gain(xs: FloatArray, ys: FloatArray) -> FloatArray:
            # The unit's own place goes last, so that one pass scores it too.
            xs, ys = np.append(xs, unit.at[0]), np.append(ys, unit.at[1])
            risk, shot = self._risk_and_shot(body, xs, ys)
            risk *= self._caution
            shot *= _NEXT_TURN_DISCOUNT * self._skill.attack_weight * (1 - risk)
            travel = _POINTS_PER_SQUARE[unit.kind] * _distance_cost(distance_left(xs, ys))
            score = shot - risk * casts.value[body] - travel
            gains: FloatArray = score[:-1] - score[-1]
            return gains

        return gain

    def _risk_and_shot(
        self, body: int, xs: FloatArray, ys: FloatArray
    ) -> tuple[FloatArray, FloatArray]:
        """At each point: the chance of being hit by the reply, and the value of its best shot.

        Both are read from the enemies' rays, since a clear view is clear in both directions.
        """
        casts, radius = self.casts, float(self.casts.radius[body])
        risk, shot = np.zeros_like(xs), np.zeros_like(xs)
        if not (self._caution or self._skill.attack_weight):
            return risk, shot
        own_range = float(casts.fire_range[body])
        near = casts.distance[body] < RAY_LENGTH + KINDS[casts.units[body].kind].moves
        for enemy in np.flatnonzero(~casts.mine & (casts.value > 0) & near):
            dx, dy = xs - casts.xs[enemy], ys - casts.ys[enemy]
            distance = np.hypot(dx, dy)
            if not len(close := np.flatnonzero(distance < RAY_LENGTH)):
                continue
            distance = distance[close].clip(radius)
            rays = nearest_ray(np.arctan2(dy[close], dx[close]) + _BODY_SAMPLES * radius / distance)
            # Rays that now end on this unit will go on once it has moved.
            clear_for = np.where(
                casts.hit_body[enemy] == body,
                casts.cover_distance[enemy],
                casts.hit_distance[enemy],
            )
            visible = clear_for[rays] > distance - radius
            if enemy_range := float(casts.fire_range[enemy]):
                # Two visible samples of the three are almost as bad as no cover at all.
                exposure = np.minimum(visible.sum(axis=0) * 0.45, 1)
                hit_chance = _ENEMY_AIM_ERROR.hit_chance(distance, enemy_range, radius)
                risk[close] = np.maximum(risk[close], exposure * hit_chance)
            hit_chance = self.aim_error.hit_chance(distance, own_range, float(casts.radius[enemy]))
            # The unit fires from its centre, so that sample must be visible.
            in_view = visible[1] * visible.mean(axis=0)
            shot[close] = np.maximum(shot[close], in_view * hit_chance * self.target_value[enemy])
        return risk, shot


def _distance_cost(squares: FloatArray) -> FloatArray:
    """The last squares count most, so the bot finishes one unit's attack before it starts another.

    The slope is 1 at the goal, and falls towards `_FAR_WEIGHT` far from it.
    """
    near_part = _NEAR_SQUARES * (1 - _FAR_WEIGHT) * np.arctan(squares / _NEAR_SQUARES)
    return squares * _FAR_WEIGHT + near_part
