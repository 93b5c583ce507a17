"""A plan says who does what in each turn, but not yet where.

So a position in the search holds, for each blue unit, the set of all places where it could be by
now. A move widens that set, and a strike narrows it to the places that have the target in sight.
A unit that has moved is taken to be in nobody's way; `placement` has to make that true.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from ...engine.punball.figures import BOAT_SEATS, Kind
from .moves import Moves, Way
from .places import Places, PlaceSet
from .shots import Shots

T = TypeVar("T")
Win = Literal["base", "army"]

NEVER = 1000
"""More turns than any map allows."""


class Step(NamedTuple):
    do: Literal["strike", "move", "board", "leave"]
    unit: int
    other: int | None
    """The target, or the boat that is boarded or left."""
    bodies: int
    """The bodies that stand where they started while it is played, with a bit for each."""


class Position(NamedTuple):
    bodies: int
    hits_left: int
    """How many more hits fell red's base."""
    where: tuple[PlaceSet, ...]
    """For each blue unit. A passenger's set is empty."""
    aboard: tuple[int | None, ...]
    voyage: tuple[tuple[str, int], ...] = ()
    """All that was done with boats. Where a passenger goes ashore limits where its boat can
    have been, which the sets do not show, so plans with different voyages are kept apart."""
    mover: int | None = None
    """A unit that has just moved, and not for the first time. The next step must follow that up:
    any other step could as well have come first."""


class Planner:
    def __init__(self, places: Places, base_hits: int, win: Win | None) -> None:
        self.places, self.moves, self.shots = places, Moves(places), Shots(places)
        self._win, self._kinds = win, places.kinds
        self._boats = [blue for blue in places.blues if places.kinds[blue] == "boat"]
        self._fighters = [blue for blue in places.blues if blue not in self._boats]
        reds = range(len(places.blues), len(places.names))
        self._targets = [*(red for red in reds if places.kinds[red] != "boat"), places.red_base]
        self._army = sum(1 << red for red in self._targets[:-1])
        self._moves_needed = cache(self._count_moves)
        self.opening = Position(
            bodies=(1 << len(places.centres)) - 1,
            hits_left=base_hits,
            where=tuple(1 << blue for blue in places.blues),
            aboard=(None,) * len(places.blues),
        )

    def turns_needed(self, position: Position) -> int:
        """A lower bound on the turns to a win, which is 0 only when it is won."""
        bodies, where = position.bodies, position.where
        if not position.hits_left:
            return NEVER if self._win == "army" else 0
        if not bodies & self._army:
            return NEVER if self._win == "base" else 0
        by_unit = [
            self._moves_needed(self._kinds[blue], where[blue], 0 if boat is None else where[boat])
            for blue in self._fighters
            for boat in [position.aboard[blue]]
        ]
        *to_reds, to_base = map(min, zip(*by_unit, strict=True))
        left = [n for n, red in zip(to_reds, self._targets, strict=False) if bodies >> red & 1]
        by_base = NEVER if self._win == "army" else position.hits_left + to_base
        return min(by_base, NEVER if self._win == "base" else len(left) + max(left))

    def _count_moves(self, kind: Kind, ashore: PlaceSet, afloat: PlaceSet) -> tuple[int, ...]:
        """The turns before each target is in sight, with no body in the way and a boat at hand."""
        onward = self.moves.onward
        next_ashore, next_afloat = ashore | onward(Way("move", kind), ashore), afloat
        if self._boats and kind != "jet":
            next_ashore |= onward(Way("leave", kind), afloat)
            next_afloat |= onward(Way("board", kind), ashore) | onward(Way("move", "boat"), afloat)
        now = [ashore & self.shots.sights(kind, target, 0) for target in self._targets]
        if all(now) or (next_ashore, next_afloat) == (ashore, afloat):
            return tuple(0 if seen else NEVER for seen in now)
        later = self._moves_needed(kind, next_ashore, next_afloat)
        return tuple(0 if seen else turns + 1 for seen, turns in zip(now, later, strict=True))

    def successors(self, position: Position) -> Iterator[tuple[Step, Position]]:
        """Strikes come first, so that a unit fires before a friend can move into its way."""
        mover = position.mover
        for blue in self._fighters:
            if mover in (None, blue):
                yield from self._strikes(position, blue)
        for blue in self._fighters:
            boat = position.aboard[blue]
            if boat is None:
                if mover in (None, blue):
                    yield from self._move(position, blue)
                yield from self._boardings(position, blue)
            elif mover in (None, boat):
                yield from self._move(position, blue)
        for boat in self._boats:
            if mover in (None, boat) or self._kinds[mover or 0] in ("soldier", "tank"):
                yield from self._move(position, boat)

    def _strikes(self, position: Position, blue: int) -> Iterator[tuple[Step, Position]]:
        bodies, hits_left, where, aboard, voyage, _ = position
        for target in self._targets:
            if bodies >> target & 1 and (
                places := where[blue] & self.shots.sights(self._kinds[blue], target, bodies)
            ):
                is_base = target == self.places.red_base
                left = (bodies, hits_left - 1) if is_base else (bodies ^ 1 << target, hits_left)
                after = Position(*left, _with(where, blue, places), aboard, voyage)
                yield Step("strike", blue, target, bodies), after

    def _move(self, position: Position, blue: int) -> Iterator[tuple[Step, Position]]:
        kind, boat, voyage = self._kinds[blue], position.aboard[blue], position.voyage
        bodies = position.bodies & ~(1 << blue)
        way = Way("move" if boat is None else "leave", kind)
        places = self.moves.onward(way, position.where[blue if boat is None else boat])
        if places := places & self.moves.free(kind, bodies):
            if kind == "boat" or boat is not None:
                voyage = (*voyage, (way.how, blue))
            # A first move may be only to get out of the way, and a boat may have to unload here.
            mover = blue if bodies == position.bodies and boat is None else None
            where, aboard = _with(position.where, blue, places), _with(position.aboard, blue, None)
            after = Position(bodies, position.hits_left, where, aboard, voyage, mover)
            yield Step(way.how, blue, boat, bodies), after

    def _boardings(self, position: Position, blue: int) -> Iterator[tuple[Step, Position]]:
        kind, bodies = self._kinds[blue], position.bodies & ~(1 << blue)
        for boat in self._boats if kind != "jet" else ():
            if position.mover in (None, blue, boat) and position.aboard.count(boat) < BOAT_SEATS:
                near = self.moves.onward(Way("board", kind), position.where[blue])
                if places := near & position.where[boat]:
                    where = _with(_with(position.where, blue, 0), boat, places)
                    aboard = _with(position.aboard, blue, boat)
                    voyage = (*position.voyage, ("board", blue))
                    after = Position(bodies, position.hits_left, where, aboard, voyage)
                    yield Step("board", blue, boat, bodies), after


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
