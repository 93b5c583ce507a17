"""The simple things that a stand-in can do with a turn."""

from collections.abc import Iterable
from functools import cached_property
from math import atan2, ceil, dist
from random import Random

import numpy as np

from ..bot_worker.punball.aim_error import AimError
from ..bot_worker.punball.endgame import hits_left, patience, turns_left
from ..bot_worker.punball.exposure import Exposure
from ..bot_worker.punball.moves import GainFunction, best_landing, best_moves
from ..bot_worker.punball.pathfinding import distance_field_for
from ..bot_worker.punball.ray_casts import RayCasts
from ..bot_worker.punball.strikes import best_strikes
from ..engine.punball.collisions import first_hit, first_obstacle
from ..engine.punball.figures import (
    BASE_HIT_POINTS,
    BOARDING_REACH,
    KINDS,
    PERFECT_MS,
    QUIET_TURNS,
    SHORTEST_PULL,
)
from ..engine.punball.point_queries import FloatArray
from ..engine.punball.rounds import strength
from ..engine.punball.shapes import ray_between
from ..engine.punball.sheet import Sheet
from ..engine.punball.state import Board, Hit, Land, Move, Point, PunballState, Strike, Unit
from ..engine.state import Action, other

_LONGEST_WAITING_STREAK = 1.2
"""The shortest pull draws a streak shorter than this, even for a jet."""
_UNITS_STALKING = 4
_EXPERT_PATIENCE_TURNS = 40
"""After this many quiet turns, the expert attacks as the yardstick does."""
_SPARE_DASH_TURNS = 2
"""A dash starts this many turns early, to allow for a short move or a miss."""


class Tactics:
    """The actions that stand-ins choose from in one state. A method returns `None` if it cannot."""

    def __init__(self, state: PunballState, sheet: Sheet, rng: Random, aim_error: AimError) -> None:
        self.state, self._sheet, self._rng, self._aim_error = state, sheet, rng, aim_error
        self._own = {name: unit for name, unit in state.units.items() if unit.side == state.turn}
        self._fighters = {n: u for n, u in self._own.items() if u.kind != "boat" and not u.aboard}
        self.is_ahead = strength(state, state.turn) > strength(state, other(state.turn))
        self.is_patient = state.quiet < _EXPERT_PATIENCE_TURNS and patience(state) > 0

    def fire(self, *, only_at_base: bool = False, at_rims: bool = False) -> Action | None:
        """Strike the most valuable enemy that is in range and in view, with the nearest unit.

        A target is in range if its centre is, or with `at_rims` if any part of it is.
        """
        base = self._sheet.bases[enemy := other(self.state.turn)]
        targets = [(BASE_HIT_POINTS, (base.x, base.y), base.radius, Hit("base", enemy))]
        for name, unit in self.state.units.items():
            kind = KINDS[unit.kind]
            if unit.side == enemy and kind.points and not unit.aboard and not only_at_base:
                targets.append((kind.points, unit.at, kind.radius, Hit("unit", name)))
        in_range = [
            (-points, distance, name, at, hit)
            for points, at, radius, hit in targets
            for name, unit in self._fighters.items()
            if (distance := dist(unit.at, at)) - at_rims * radius <= KINDS[unit.kind].fires
        ]
        for *_, name, at, hit in sorted(in_range, key=lambda shot: shot[:2]):
            unit = self._fighters[name]
            ray, _ = ray_between(unit.at, at)
            if first_hit(self._sheet, self.state.units, ray, KINDS[unit.kind].fires)[1] == hit:
                return Strike(name, *self._gesture(atan2(ray[3], ray[2])))
        return None

    def snipe(self) -> Action | None:
        """Take the shot that is worth the most, allowing for its chance of a miss."""
        casts = self._casts
        shooters = np.flatnonzero(casts.engaged & casts.mine)
        best = next(best_strikes(casts, shooters, casts.value, self._aim_error), None)
        return best and Strike(casts.names[best.body], *self._gesture(best.bearing))

    def advance(self, kinds: Iterable[str] = ("soldier", "tank", "jet")) -> Action | None:
        """Move the unit nearest to its goal that can get nearer, along the shortest path."""
        casts = self._casts
        movers = [name for name, unit in self._fighters.items() if unit.kind in kinds]
        for name in sorted(movers, key=lambda name: self._distance_left(self._own[name])):
            progress = self._progress(self._own[name])
            move = next(best_moves(casts, casts.names.index(name), progress, self._rng), None)
            if move and move.value > 0.5:
                return Move(name, *self._gesture(move.bearing))
        return None

    def stalk(self) -> Action | None:
        """Save a unit that is under fire, or else advance to a place that is out of fire.

        It looks at its foremost units, and likes a place best if it has a shot from there.
        """
        casts = self._casts
        enemies = ~casts.mine & (casts.value > 0)
        bodies = sorted(
            map(casts.names.index, self._fighters), key=lambda b: casts.distance[b, enemies].min()
        )
        plans = []
        for body in bodies:
            move = next(best_moves(casts, body, self._safe_progress(body), self._rng), None)
            plans += [move] if move and move.value > 0.5 else []
            if len(plans) == _UNITS_STALKING:
                break
        best = max(plans, default=None)
        return best and Move(casts.names[best.body], *self._gesture(best.bearing))

    def dash(self) -> Action | None:
        """Advance the quickest kind of unit, once there is only just time to fell the base."""
        if not self._fighters:
            return None
        quickest = min(self._fighters.values(), key=self._moves_to_attack)
        needed = self._moves_to_attack(quickest) + hits_left(self.state, other(self.state.turn))
        left = min(turns_left(self.state), ceil((QUIET_TURNS - self.state.quiet) / 2))
        if left > needed + _SPARE_DASH_TURNS:
            return None
        return self.advance([quickest.kind]) or self.advance()

    def embark(self) -> Action | None:
        """Until two units are aboard, board a boat or walk to one."""
        boats = [(name, unit.at) for name, unit in self._own.items() if unit.kind == "boat"]
        walkers = [(name, u.at) for name, u in self._fighters.items() if u.kind != "jet"]
        if sum(bool(unit.aboard) for unit in self._own.values()) >= 2:
            return None
        pairs = [(dist(at, to), name, at, boat, to) for name, at in walkers for boat, to in boats]
        for distance, name, at, boat, to in sorted(pairs):
            ray, _ = ray_between(at, to)
            if distance > 0 and first_obstacle(self._sheet, ray, distance)[1] is None:
                if distance <= BOARDING_REACH:
                    return Board(name, boat)
                return Move(name, *self._gesture(atan2(ray[3], ray[2])))
        return None

    def wait(self) -> Action:
        """Spend the turn: draw the shortest streak, which `land` takes as a sign to stay put."""
        return Move(next(iter(self._own)), (0, SHORTEST_PULL), PERFECT_MS)

    def land(self, *, for_progress: bool, safely: bool) -> Action:
        """Stop where `stalk` or `advance` would like best, or else as far along as it can."""
        streak = self.state.streak
        assert streak
        if dist(streak.start, streak.to) < _LONGEST_WAITING_STREAK:
            return Land(0)
        if safely:
            body = self._casts.names.index(streak.unit)
            return Land(best_landing(streak, self._safe_progress(body)))
        if for_progress:
            return Land(best_landing(streak, self._progress(self._own[streak.unit])))
        return Land(streak.clear[-1][1])

    @cached_property
    def _casts(self) -> RayCasts:
        return RayCasts(self.state, self._sheet)

    def _distance_left(self, unit: Unit) -> float:
        field = distance_field_for(unit, self.state, self._sheet)
        return float(field(*np.array(unit.at)[:, None])[0])

    def _moves_to_attack(self, unit: Unit) -> int:
        kind = KINDS[unit.kind]
        return ceil(max(self._distance_left(unit) - kind.fires, 0) / kind.moves)

    def _progress(self, unit: Unit) -> GainFunction:
        field, here = distance_field_for(unit, self.state, self._sheet), self._distance_left(unit)
        return lambda xs, ys: here - field(xs, ys)

    def _safe_progress(self, body: int) -> GainFunction:
        """In squares, as if each point that it stands to win or lose were a fifth of one."""
        casts = self._casts
        unit, exposure = casts.units[body], Exposure(casts, body, self._aim_error, self._aim_error)
        progress = self._progress(unit)

        def gain(xs: FloatArray, ys: FloatArray) -> FloatArray:
            here = np.append(xs, unit.at[0]), np.append(ys, unit.at[1])
            risk, shot = exposure.risk_and_shot(*here, casts.value)
            points = np.where(risk > 0, -casts.value[body], shot)
            gains: FloatArray = progress(xs, ys) + (points[:-1] - points[-1]) / 5
            return gains

        return gain

    def _gesture(self, bearing: float) -> tuple[Point, float]:
        return self._aim_error.gesture(bearing, "classic", self._rng)
