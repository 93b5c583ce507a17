"""Choosing where each move of a plan lands, so as to leave the widest margins."""

from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from ...engine.punball.point_queries import BoolArray, FloatArray
from ...engine.punball.state import Board
from .moves import Way
from .orders import RED_BASE, Go, Order, Shoot
from .plans import NEVER, Planner
from .ray_casts import Points
from .search import Plan

AMPLE_MARGIN = 4.0
"""A strike with this many degrees to spare is as good as any."""

_ELBOW_ROOM = 0.9
"""How clear of its friends, and of their lines of fire, a unit tries to stay."""
_CROWDING_COST, _FAILURE_COST, _DISTANCE_COST = 5.0, 3.0, 0.002
_SWEEPS = 2


@dataclass(eq=False)
class _Stop:
    """A unit's stay in one place, from one turn of the plan until another."""

    unit: int
    since: int
    allowed: BoolArray
    cost: FloatArray
    """Of each place, as far as that does not depend on the other stops."""
    until: int = NEVER
    links: list[tuple["_Stop", BoolArray]] = field(default_factory=list)
    """The stops that are one action away, each with a table from this stop's places to its own."""
    strikes: list[tuple[int, complex]] = field(default_factory=list)
    """The turn of each strike from here, and its target's centre."""


class Placement:
    """The stops of one plan. Their links form a tree, so narrowing each stop to what its
    neighbours allow leaves only places that are part of some whole solution."""

    def __init__(self, planner: Planner, plan: Plan) -> None:
        self._places, self._plan = planner.places, plan
        places, moves = planner.places, planner.moves
        latest = [self._stop(blue, -1, 1 << blue) for blue in places.blues]
        self._stops = latest.copy()
        self._stop_of_turn = []
        for turn, (do, unit, other, bodies) in enumerate(plan):
            kind, stop = places.kinds[unit], latest[unit]
            if do == "strike":
                assert other is not None
                margins = planner.shots.margins(kind, other, bodies)
                stop.allowed &= margins > 0
                stop.cost += 2 * self._tightness(np.minimum(margins / AMPLE_MARGIN, 1))
                stop.strikes.append((turn, places.centres[other]))
            elif do == "board":
                assert other is not None
                stop.until = turn
                _link(stop, latest[other], moves.table(Way(do, kind)))
            else:
                stop.until = min(stop.until, turn)
                start = stop if other is None else latest[other]
                stop = latest[unit] = self._stop(unit, turn, moves.free(kind, bodies))
                _link(start, stop, moves.table(Way(do, kind)))
                self._stops.append(stop)
            self._stop_of_turn.append(stop)
        self._chosen: dict[_Stop, int] = {}
        self._allowed = {stop: stop.allowed for stop in self._stops}
        _narrow(self._allowed, self._stops)
        self.possible = all(allowed.any() for allowed in self._allowed.values())

    def orders(self) -> list[Order]:
        """Choose the places one by one, the shooters' first, then improve each in turn."""
        stops = sorted(self._stops, key=lambda stop: (stop.since >= 0, -len(stop.strikes)))
        allowed, self._chosen = self._allowed.copy(), {}
        for stop in stops:
            self._choose(stop, allowed[stop])
            allowed[stop] = np.arange(len(self._places.at)) == self._chosen[stop]
            _narrow(allowed, [stop])
        for stop in stops[len(self._places.blues) :] * _SWEEPS:
            columns = [table[:, self._chosen[other]] for other, table in stop.links]
            self._choose(stop, np.logical_and.reduce([stop.allowed, *columns]))
        return [self._order(turn) for turn in range(len(self._plan))]

    def avoid(self, turn: int) -> None:
        """Steer the next `orders` away from the places that spoiled this turn, counted from 1."""
        stop, at = self._stop_of_turn[turn - 1], self._places.at
        linked = (other for other, _ in stop.links)
        for moved in [stop, *linked] if stop.since >= 0 else self._stops:
            moved.cost += _FAILURE_COST * (abs(at - at[self._chosen[moved]]) < _ELBOW_ROOM / 3)

    def _stop(self, unit: int, since: int, allowed: int) -> _Stop:
        return _Stop(unit, since, self._places.members(allowed), np.zeros(len(self._places.at)))

    def _tightness(self, goodness: FloatArray | BoolArray) -> FloatArray:
        """A cost that is 0 where everything nearby is good too."""
        return -np.log(self._places.blur(goodness) + 1e-3)

    def _choose(self, stop: _Stop, allowed: BoolArray) -> None:
        candidates = np.flatnonzero(allowed)
        at, cost = self._places.at[candidates], stop.cost[candidates]
        if len(candidates) > 1:
            # A place on the rim of what is allowed leaves the other stops no choice.
            cost += self._tightness(allowed)[candidates]
            for other, table in stop.links:
                if (place := self._chosen.get(other)) is not None:
                    cost += self._tightness(table[:, place])[candidates]
                    cost += _DISTANCE_COST * abs(at - self._places.at[place]) ** 2
            for other, place in self._chosen.items():
                if other.unit != stop.unit:
                    cost += _CROWDING_COST * self._crowding(stop, at, other, self._places.at[place])
        # Rounded, so that a tie goes the same way on every processor.
        self._chosen[stop] = int(candidates[cost.round(6).argmin()])

    def _crowding(self, stop: _Stop, at: Points, friend: _Stop, there: complex) -> FloatArray:
        """By how much each of the places `at` is too near to a friend, or to a line of fire."""
        radius, friends_radius = self._places.radii[[stop.unit, friend.unit]]
        together = stop.since < friend.until and friend.since < stop.until
        gaps = chain(
            [abs(at - there) - radius - friends_radius] if together else [],
            (
                _to_line(at, there, target) - radius
                for turn, target in friend.strikes
                if stop.since < turn < stop.until
            ),
            (
                _to_line(there, at, target) - friends_radius
                for turn, target in stop.strikes
                if friend.since < turn < friend.until
            ),
        )
        return sum((np.maximum(_ELBOW_ROOM - gap, 0) ** 2 for gap in gaps), np.zeros(len(at)))

    def _order(self, turn: int) -> Order:
        do, unit, other, _ = self._plan[turn]
        names = [*self._places.names, "", RED_BASE]
        if other is not None and do != "leave":
            return (Shoot if do == "strike" else Board)(names[unit], names[other])
        at = self._places.at[self._chosen[self._stop_of_turn[turn]]]
        return Go(names[unit], (float(at.real), float(at.imag)))


def _link(start: _Stop, end: _Stop, table: BoolArray) -> None:
    start.links.append((end, table))
    end.links.append((start, table.T))


def _narrow(allowed: dict[_Stop, BoolArray], changed: list[_Stop]) -> None:
    """Drop every place that no allowed place of a linked stop leads to, until none is left."""
    waiting = changed[::-1]
    while waiting:
        stop = waiting.pop()
        for other, table in stop.links:
            narrowed = allowed[other] & table[allowed[stop]].any(axis=0)
            if (narrowed != allowed[other]).any():
                allowed[other] = narrowed
                waiting.append(other)


def _to_line(point: Points | complex, start: Points | complex, end: complex) -> FloatArray:
    """The distance from a point to a line segment."""
    along = np.asarray((point - start) / (end - start)).real.clip(0, 1)
    distance: FloatArray = np.abs(point - start - along * (end - start))
    return distance
