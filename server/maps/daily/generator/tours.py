"""The heart of a sheet: a route for one blue unit, with red units placed to be hit along it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ....engine.punball.figures import KINDS, Kind
from ....engine.punball.point_queries import BoolArray
from ...solver.ray_casts import Points
from .draft import DeadEnd, Draft, Figure, Step
from .ground import Ground, distances
from .outlines import line

FEWEST_PENS = 3
_PEN_ROOM = 1.5
"""How much open ground a unit needs round it, to be walled in."""

_SAMPLES = 30
_RIVALS = 3
"""The tightest of this many sound tours is taken."""
_RED_KINDS: tuple[Kind, ...] = ("tank", "tank", "soldier", "soldier", "jet")
_RED_GAP = 2.0
_LONG_SHOT = 7.5
"""Only a tank is placed this far from where it is hit, for a soldier would be too small a mark."""


class Tour(NamedTuple):
    stops: list[int]
    """The first is where the unit starts."""
    targets: list[list[int]]
    """For each stop, where the units that are hit from it stand."""


class Wishes(NamedTuple):
    spots: BoolArray | bool = True
    """Where the targets may stand."""
    key_spots: BoolArray | bool = True
    """Where one of the targets of the stop `key_stop` must stand."""
    key_stop: int = -1
    other_starts: BoolArray | bool = False
    """Where else the unit could have begun, had it played its earlier turns differently."""
    in_column: bool = False
    """The last stop's targets stand one behind another."""
    penned: bool = False
    """The targets will be walled in, which is left to stop any short cut."""


def add_tour(
    draft: Draft, hero: Figure, start: complex, kills: Sequence[int], wishes: Wishes | None = None
) -> None:
    """Place red units so that `hero` destroys `kills[n]` of them after `n` moves, and plan that."""
    tour, at = _find_tour(draft, hero.kind, start, kills, wishes or Wishes()), draft.ground.at
    for number, (stop, targets) in enumerate(zip(tour.stops, tour.targets, strict=True)):
        if number:
            draft.plan.append(Step(hero, at[tour.stops[number - 1]], complex(at[stop])))
        for target in sorted(targets, key=lambda target: draft.ground.apart[stop, target]):
            far = draft.ground.apart[stop, target] > _LONG_SHOT
            red = draft.add(1, "tank" if far else draft.chance.pick(_RED_KINDS), at[target])
            draft.plan.append(Step(hero, at[stop], red))


def _find_tour(
    draft: Draft, kind: Kind, start: complex, kills: Sequence[int], wishes: Wishes
) -> Tour:
    """A tour that has no short cut, by the survey, and few equals."""
    ground, moves = draft.ground, len(kills) - 1
    first = ground.nearest(start)
    starts = ground.only(first) | wishes.other_starts
    sound: list[tuple[int, Tour]] = []
    for _ in range(_SAMPLES):
        with suppress(DeadEnd):
            stops = _route(draft, kind, first, moves, wishes)
            tour = Tour(stops, _targets(draft, kind, starts, stops, kills, wishes))
            targets = [target for group in tour.targets for target in group]
            if wishes.penned or not _on_tours(ground, kind, starts, targets, moves - 1).any():
                sound.append((int(_on_tours(ground, kind, starts, targets, moves).sum()), tour))
        if len(sound) == _RIVALS:
            break
    if not sound:
        raise DeadEnd("every tour has a short cut")
    return min(sound, key=lambda ranked: ranked[0])[1]


def _route(draft: Draft, kind: Kind, start: int, moves: int, wishes: Wishes) -> list[int]:
    """Long strides towards a distant spot, never back to where the unit has been."""
    ground, stops = draft.ground, [start]
    lure = draft.choose(wishes.spots & (ground.along > 0.3), merit=ground.apart[start], best=0.5)
    to_go = np.minimum(ground.travel(kind, ground.only(lure)), 99)
    for _ in range(moves):
        fresh = (ground.apart[stops] > 0.6 * KINDS[kind].moves).all(axis=0)
        reachable = ground.steps(kind, True)[stops[-1]] & draft.vacant(1.4)
        stops.append(draft.choose(reachable & fresh, merit=-to_go))
    return stops


def _targets(
    draft: Draft,
    kind: Kind,
    starts: BoolArray,
    stops: list[int],
    kills: Sequence[int],
    wishes: Wishes,
) -> list[list[int]]:
    """Each is in plain sight of its stop, and put where it spoils the most other tours.

    The last stop's are placed first, since they have the fewest spots to choose from.
    """
    ground, moves = draft.ground, len(stops) - 1
    free = _open_spots(draft, stops) & wishes.spots
    roomy = _pen_spots(draft, stops) if wishes.penned else free
    targets: list[list[int]] = [[] for _ in stops]
    placed: list[int] = []
    for stop, count, group in reversed(list(zip(stops, kills, targets, strict=True))):
        wanted = ground.shots(kind, True)[stop].copy()
        offsets = ground.at - ground.at[stop]
        for _ in range(count):
            rivals = _on_tours(ground, kind, starts, placed, moves - 1)
            if not rivals.any():
                rivals = _on_tours(ground, kind, starts, placed, moves)
            exposure = ground.shots(kind, False)[rivals].mean(axis=0)
            spread = ground.apart[placed].min(axis=0, initial=9) / 9
            allowed = free & wanted
            if stop == stops[wishes.key_stop] and not group:
                allowed &= wishes.key_spots
                if wishes.in_column:
                    allowed &= _heads_of_columns(offsets, allowed)
            if wishes.penned and len(placed) < FEWEST_PENS:
                allowed &= roomy
            target = draft.choose(allowed, merit=0.1 * spread - exposure, best=0.04)
            group.append(target)
            placed.append(target)
            relative = offsets / offsets[target] * abs(offsets[target])
            if wishes.in_column and stop == stops[-1]:
                wanted &= (abs(relative.imag) < 0.3) & (relative.real > 0)
                free &= ground.apart[target] > 1.4
            else:
                wanted &= abs(np.angle(relative)) > (0.45 if wishes.penned else 0.25)
                free &= ground.apart[target] > (2.2 * _PEN_ROOM if wishes.penned else _RED_GAP)
    return targets


def _open_spots(draft: Draft, stops: list[int]) -> BoolArray:
    """Where a red unit is in nobody's way, and not on blue's doorstep."""
    ground, sketch = draft.ground, draft.sketch
    free = draft.vacant(_RED_GAP) & draft.vacant(4.5, side=0)
    free &= (ground.along > 0.2) & (abs(ground.at - sketch.goal) > 2.3)
    return np.asarray(free & (ground.apart[stops] > 2.5).all(axis=0))


def _pen_spots(draft: Draft, stops: list[int]) -> BoolArray:
    ground = draft.ground
    barred = ground.solid | ground.water | draft.sketch.paper.boundary | line(ground.at[stops])
    return distances(barred, ground.at) > _PEN_ROOM


def _heads_of_columns(offsets: Points, allowed: BoolArray) -> BoolArray:
    """The spots that have several allowed ones between them and the viewer, who is at 0."""
    relative = offsets[allowed] * np.exp(-1j * np.angle(offsets))[:, None]
    before = (relative.real > 0) & (relative.real < abs(offsets)[:, None] - 1.4)
    return np.asarray((before & (abs(relative.imag) < 0.3)).sum(axis=1) >= 3)


def _on_tours(
    ground: Ground, kind: Kind, starts: BoolArray, targets: list[int], moves: int
) -> BoolArray:
    """The spots at which some tour of this many moves stops, if it comes in sight of every target.

    The tables have a column for each spot, and a row for each set of targets, as bits.
    """
    steps = ground.steps(kind, False).astype(np.float32)
    in_sight = ground.shots(kind, False)[:, targets] @ (1 << np.arange(len(targets)))
    unseen = np.arange(1 << len(targets))[:, None] & ~in_sight

    def spread(first: BoolArray) -> list[BoolArray]:
        """For each number of moves from `first`: can a unit be here, having seen this set?"""
        tables = [(unseen == 0) & first]
        for _ in range(moves):
            tables.append(np.take_along_axis(tables[-1] @ steps > 0, unseen, axis=0))
        return tables[: moves + 1]

    found = np.zeros(len(ground.at), np.bool_)
    outward, onward = spread(starts), spread(~found)
    for before, after in zip(outward, reversed(onward), strict=True):
        found |= (before & after[::-1]).any(axis=0)  # Reversing the rows gives each set's rest.
    return found
