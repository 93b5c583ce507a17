"""The evaluation function: what each target, and each place to stand, is worth in points."""

from operator import add

import numpy as np

from ...engine.punball.point_queries import FloatArray
from ...engine.state import other
from .aim_error import AimError
from .endgame import defence_weight, is_about_to_win, own_base_value, patience
from .exposure import Exposure, Rings
from .ladder import Skill
from .moves import GainFunction
from .pathfinding import DistanceField, distance_field_for
from .ray_casts import RayCasts
from .strikes import expected_values

_WORST_ENEMY_AIM = AimError(aim_degrees=2.2, release_ms=50)
_ENEMY_HANDICAP = AimError(aim_degrees=0.6, release_ms=10)
"""The bot assumes that whoever has reached its round shoots only this much worse than it does."""

_NEXT_TURN_DISCOUNT = 0.7
"""What a shot next turn is worth, as a fraction of the same shot now."""
_POINTS_PER_SQUARE = {"soldier": 3.0, "tank": 5.0, "jet": 5.0, "boat": 0.0}
"""What a square of progress is worth, close to the goal."""
_NEAR_SQUARES = 20.0
_FAR_WEIGHT = 0.3
"""Far more than `_NEAR_SQUARES` from the goal, progress is worth only this fraction as much."""
_SUPPORTING_TANKS = 2
_MOST_LEAD_SQUARES = 6
_AHEAD_OF_GROUP_WEIGHT = 0.2
"""A tank's progress counts only this much, once it leads the tanks that support it by more."""
_FULL_CAUTION_TURNS = 6
_CAUTION_FADE_TURNS = 16
"""Caution is whole for the first quiet turns, and then fades to 0 over this many more."""


class Evaluator:
    def __init__(self, casts: RayCasts, skill: Skill) -> None:
        self.casts, self._skill = casts, skill
        self.aim_error = AimError(skill.aim_degrees, skill.release_ms)
        assumed = map(add, self.aim_error, _ENEMY_HANDICAP)
        self._enemy_aim = AimError(*map(min, assumed, _WORST_ENEMY_AIM))
        faded = (casts.state.quiet - _FULL_CAUTION_TURNS) / _CAUTION_FADE_TURNS
        share = 1 if is_about_to_win(casts.state) else min(max(1 - faded, 0), patience(casts.state))
        self._caution = skill.caution * share
        defence = defence_weight(casts.state, skill.caution)
        self._exposures: dict[int, Exposure] = {}
        self.threat = np.zeros_like(casts.value)
        """What each enemy body can expect from its best shot."""
        if defence and len(enemies := np.flatnonzero(casts.engaged & ~casts.mine)):
            stakes, side = casts.value.copy(), casts.state.turn
            has_shot = casts.has_shot_at(casts.base_of(other(side)))
            stakes[casts.base_of(side)] = own_base_value(casts.state, has_shot=has_shot)
            by_bearing = expected_values(casts, enemies, stakes, self._enemy_aim)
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
        front = self._front_line(body, distance_left)

        def gain(xs: FloatArray, ys: FloatArray) -> FloatArray:
            # The unit's own place goes last, so that one pass scores it too.
            xs, ys = np.append(xs, unit.at[0]), np.append(ys, unit.at[1])
            squares = distance_left(xs, ys)
            squares += np.maximum(front - squares, 0) * (1 - _AHEAD_OF_GROUP_WEIGHT)
            score = -_POINTS_PER_SQUARE[unit.kind] * _distance_cost(squares)
            if self._caution or self._skill.attack_weight:
                risk, shot = self._exposure(body).risk_and_shot(xs, ys, self.target_value)
                risk *= self._caution
                shot *= _NEXT_TURN_DISCOUNT * self._skill.attack_weight * (1 - risk)
                score += shot - risk * casts.value[body]
            gains: FloatArray = score[:-1] - score[-1]
            return gains

        return gain

    def rings(self, body: int) -> Rings | None:
        """Where else to look for this unit's best place."""
        return self._exposure(body).range_limits() if self._skill.caution else None

    def _front_line(self, body: int, distance_left: DistanceField) -> float:
        """How near to the goal a tank should go before others have come up to support it."""
        casts = self.casts
        if casts.units[body].kind != "tank":
            return 0
        tanks = [b for b, u in enumerate(casts.units) if u.kind == "tank" and casts.mine[b]]
        tanks.remove(body)
        if len(tanks) < _SUPPORTING_TANKS:
            return 0
        distances = np.sort(distance_left(casts.xs[tanks], casts.ys[tanks]))
        return float(distances[_SUPPORTING_TANKS - 1]) - _MOST_LEAD_SQUARES

    def _exposure(self, body: int) -> Exposure:
        if body not in self._exposures:
            self._exposures[body] = Exposure(self.casts, body, self.aim_error, self._enemy_aim)
        return self._exposures[body]


def _distance_cost(squares: FloatArray) -> FloatArray:
    """The last squares count most, so the bot finishes one attack before it starts another.

    The slope is 1 at the goal, and falls towards `_FAR_WEIGHT` far from it.
    """
    near_part = _NEAR_SQUARES * (1 - _FAR_WEIGHT) * np.arctan(squares / _NEAR_SQUARES)
    return squares * _FAR_WEIGHT + near_part
