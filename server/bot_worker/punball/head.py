"""What the bot thinks a target, or a place to stand, is worth. All values are in points."""

import numpy as np

from ...engine.punball.figures import KINDS
from ...engine.punball.survey import Floats
from .chart import HORIZON, ray_of
from .hand import Hand
from .ladder import Skill
from .moves import Gains
from .routes import route_for
from .sight import Sight
from .strikes import prospects

FOE = Hand(aim_degrees=2.2, release_ms=50)
"""The hand that it expects to face."""

_NEXT_TURN = 0.7
"""What a shot next turn is worth, against one now."""
_PACE = {"soldier": 3.0, "tank": 5.0, "jet": 5.0, "boat": 0.0}
"""What a square of progress is worth."""
_NEAR = 20.0
_FAR_SHARE = 0.3
"""Well beyond the near squares, progress is worth only this share."""
_PATIENT_TURNS = 6
_RESTLESS_TURNS = 16
"""After the patient turns, its caution runs out over this many more quiet ones."""
_SLIVERS = np.array([-0.8, 0, 0.8])[:, None]
"""The parts of a body that are looked for behind cover, in radii from its centre."""


class Head:
    def __init__(self, sight: Sight, skill: Skill) -> None:
        self.sight, self._skill = sight, skill
        self.hand = Hand(skill.aim_degrees, skill.release_ms)
        restless = (sight.state.quiet - _PATIENT_TURNS) / _RESTLESS_TURNS
        self._caution = skill.caution * min(max(1 - restless, 0), 1)
        self.menace = np.zeros_like(sight.worth)
        """What each enemy can expect from its best shot."""
        if skill.caution and len(foes := np.flatnonzero(sight.engaged & ~sight.mine)):
            self.menace[foes] = prospects(sight, foes, sight.worth, FOE).max(axis=1).clip(0)
        self.worth = sight.worth + skill.caution * self.menace

    def gains(self, body: int) -> Gains:
        """One measure serves every turn, and no move goes against it, so no unit shuffles."""
        sight, unit = self.sight, self.sight.units[body]
        route = route_for(unit, sight.state, sight.sheet)

        def gains(xs: Floats, ys: Floats) -> Floats:
            xs, ys = np.append(xs, unit.at[0]), np.append(ys, unit.at[1])
            risk, shot = self._exchange(body, xs, ys)
            risk *= self._caution
            shot *= _NEXT_TURN * self._skill.ambition * (1 - risk)
            value = shot - risk * sight.worth[body] - _PACE[unit.kind] * _slog(route(xs, ys))
            gain: Floats = value[:-1] - value[-1]
            return gain

        return gains

    def _exchange(self, body: int, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
        """At each point: the chance of being hit by the reply, and its own best shot after that."""
        sight, radius = self.sight, float(self.sight.radius[body])
        risk, shot = np.zeros_like(xs), np.zeros_like(xs)
        if not (self._caution or self._skill.ambition):
            return risk, shot
        near = sight.apart[body] < HORIZON + KINDS[sight.units[body].kind].moves
        for foe in np.flatnonzero(~sight.mine & (sight.worth > 0) & near):
            dx, dy = xs - sight.xs[foe], ys - sight.ys[foe]
            apart = np.hypot(dx, dy)
            if not len(within := np.flatnonzero(apart < HORIZON)):
                continue
            apart = apart[within].clip(radius)
            rays = ray_of(np.arctan2(dy[within], dx[within]) + _SLIVERS * radius / apart)
            # The unit will not be in its own way.
            depth = np.where(sight.met[foe] == body, sight.open_depth[foe], sight.depth[foe])
            seen = depth[rays] > apart - radius
            if reach := float(sight.reach[foe]):
                exposed = np.minimum(seen.sum(axis=0) * 0.45, 1)
                risk[within] = np.maximum(risk[within], exposed * FOE.hits(apart, reach, radius))
            odds = self.hand.hits(apart, float(sight.reach[body]), float(sight.radius[foe]))
            in_view = seen[1] * seen.mean(axis=0)
            shot[within] = np.maximum(shot[within], in_view * odds * self.worth[foe])
        return risk, shot


def _slog(way: Floats) -> Floats:
    """The last squares of the way count most, so it presses one attack home before the next."""
    return way * _FAR_SHARE + _NEAR * (1 - _FAR_SHARE) * np.arctan(way / _NEAR)
