"""Punball players that stand for people: the yardstick, and the cheap tricks."""

from collections.abc import Callable, Iterable
from math import atan2, dist
from random import Random

import numpy as np

from ..bot_worker.punball.hand import Hand
from ..bot_worker.punball.moves import Gains, landing, trips
from ..bot_worker.punball.routes import route_for
from ..bot_worker.punball.sight import Sight
from ..engine.punball.figures import BASE_HIT_POINTS, BOARDING_REACH, KINDS
from ..engine.punball.lines import first_hit, first_obstacle
from ..engine.punball.rounds import strength
from ..engine.punball.shapes import towards
from ..engine.punball.sheet import Sheet
from ..engine.punball.state import Board, Hit, Land, Move, Point, PunballState, Strike, Unit
from ..engine.state import Action, other

DECENT = Hand(aim_degrees=3, release_ms=60)
SHARP = Hand(aim_degrees=0.5, release_ms=20)


class Turn:
    """The few things that a stand-in knows how to do. Each is `None` when it cannot be done."""

    def __init__(self, state: PunballState, sheet: Sheet, rng: Random, hand: Hand) -> None:
        self.state, self._sheet, self._rng, self._hand = state, sheet, rng, hand
        self._own = {name: unit for name, unit in state.units.items() if unit.side == state.turn}
        self._fighters = {n: u for n, u in self._own.items() if u.kind != "boat" and not u.aboard}
        self.is_ahead = strength(state, state.turn) > strength(state, other(state.turn))

    def fire(self, *, only_at_base: bool = False, at_rims: bool = False) -> Action | None:
        """At the most valuable enemy in clear range, from the nearest unit.

        In range means its centre is, or with `at_rims` any of it.
        """
        base = self._sheet.bases[foe := other(self.state.turn)]
        targets = [(BASE_HIT_POINTS, (base.x, base.y), base.radius, Hit("base", foe))]
        for name, unit in self.state.units.items():
            kind = KINDS[unit.kind]
            if unit.side == foe and kind.points and not unit.aboard and not only_at_base:
                targets.append((kind.points, unit.at, kind.radius, Hit("unit", name)))
        in_range = [
            (-points, apart, name, at, hit)
            for points, at, radius, hit in targets
            for name, unit in self._fighters.items()
            if (apart := dist(unit.at, at)) - at_rims * radius <= KINDS[unit.kind].fires
        ]
        for *_, name, at, hit in sorted(in_range, key=lambda shot: shot[:2]):
            unit = self._fighters[name]
            ray, _ = towards(unit.at, at)
            if first_hit(self._sheet, self.state.units, ray, KINDS[unit.kind].fires)[1] == hit:
                return Strike(name, *self._gesture(atan2(ray[3], ray[2])))
        return None

    def advance(self, kinds: Iterable[str] = ("soldier", "tank", "jet")) -> Action | None:
        """The foremost unit that can, by the shortest path."""
        sight = Sight(self.state, self._sheet)
        movers = [name for name, unit in self._fighters.items() if unit.kind in kinds]
        for name in sorted(movers, key=lambda name: self._way_left(self._own[name])):
            onward = self._onward(self._own[name])
            trip = next(trips(sight, sight.names.index(name), onward, self._rng), None)
            if trip and trip.value > 0.5:
                return Move(name, *self._gesture(trip.bearing))
        return None

    def embark(self) -> Action | None:
        """Until two units are aboard, board a boat or walk to one."""
        boats = [(name, unit.at) for name, unit in self._own.items() if unit.kind == "boat"]
        walkers = [(name, u.at) for name, u in self._fighters.items() if u.kind != "jet"]
        if sum(bool(unit.aboard) for unit in self._own.values()) >= 2:
            return None
        pairs = [(dist(at, to), name, at, boat, to) for name, at in walkers for boat, to in boats]
        for apart, name, at, boat, to in sorted(pairs):
            ray, _ = towards(at, to)
            if apart > 0 and first_obstacle(self._sheet, ray, apart)[1] is None:
                if apart <= BOARDING_REACH:
                    return Board(name, boat)
                return Move(name, *self._gesture(atan2(ray[3], ray[2])))
        return None

    def wait(self) -> Action:
        """Move a unit nowhere: the short streak tells `land` to stay."""
        return Move(next(iter(self._own)), (0, 12), 760)

    def land(self, *, on_route: bool) -> Action:
        streak = self.state.streak
        assert streak
        if dist(streak.start, streak.to) < 1.2:
            return Land(0)
        if on_route:
            return Land(landing(streak, self._onward(self._own[streak.unit])))
        return Land(streak.clear[-1][1])

    def _way_left(self, unit: Unit) -> float:
        return float(route_for(unit, self.state, self._sheet)(*np.array(unit.at)[:, None])[0])

    def _onward(self, unit: Unit) -> Gains:
        route, here = route_for(unit, self.state, self._sheet), self._way_left(unit)
        return lambda xs, ys: here - route(xs, ys)

    def _gesture(self, bearing: float) -> tuple[Point, float]:
        return self._hand.gesture(bearing, "classic", self._rng)


def _yardstick(turn: Turn) -> Action | None:
    return turn.fire() or turn.advance()


def _camper(turn: Turn) -> Action | None:
    return turn.fire(at_rims=True)


def _raider(turn: Turn) -> Action | None:
    return turn.fire(only_at_base=True) or turn.advance(["jet"]) or _yardstick(turn)


def _waiter(turn: Turn) -> Action | None:
    return turn.fire() if turn.is_ahead else _yardstick(turn)


def _sailor(turn: Turn) -> Action | None:
    return turn.fire() or turn.embark()


STAND_INS: dict[str, tuple[Callable[[Turn], Action | None], Hand]] = {
    "yardstick": (_yardstick, DECENT),
    "camper": (_camper, DECENT),
    "sharp-camper": (_camper, SHARP),
    "raider": (_raider, DECENT),
    "waiter": (_waiter, DECENT),
    "sailor": (_sailor, DECENT),
}


def choose_as(name: str, state: PunballState, sheet: Sheet, rng: Random) -> Action:
    plan, hand = STAND_INS[name]
    turn = Turn(state, sheet, rng, hand)
    if state.streak:
        return turn.land(on_route=plan is not _sailor)
    return plan(turn) or turn.wait()
