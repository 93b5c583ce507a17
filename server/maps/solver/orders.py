"""Aiming: from what a player means to do in a turn to the gestures that do it."""

from cmath import phase, rect
from collections.abc import Iterable
from itertools import groupby
from math import asin, cos, degrees, radians, sin
from typing import NamedTuple

from ...engine.punball.collisions import first_hit
from ...engine.punball.figures import BASE_RADIUS, FULL_PULL, KINDS, PERFECT_MS
from ...engine.punball.shapes import Ray
from ...engine.punball.sheet import RADII, Sheet
from ...engine.punball.state import (
    Board,
    Hit,
    Land,
    Move,
    Point,
    PunballAction,
    PunballState,
    Strike,
)
from ...engine.punball.streak import green_spans
from .precision import THUMB
from .replay import Turn, Unplayable, opening, play, turn_number

RED_BASE = "red base"
"""A `Shoot`'s target when it is the base. No unit's id can hold a space."""

_SCAN_RAYS = 24
"""How many rays are tried on each side of a target's centre."""
_SWERVES = (0, 2, -2, 4, -4)
"""Degrees off the straight line that a move tries, in order, if that line is blocked."""
_ARRIVED = 0.01


class Shoot(NamedTuple):
    unit: str
    target: str


class Go(NamedTuple):
    unit: str
    to: Point


Order = Shoot | Go | Board


class Aim(NamedTuple):
    bearing: float
    """In radians."""
    margin: float
    """How many degrees it may be turned either way, and still hit."""

    def strike(self, unit: str) -> Strike:
        return Strike(unit, _pull(self.bearing), PERFECT_MS)


def carry_out(sheet: Sheet, orders: Iterable[Order]) -> tuple[PunballAction, ...]:
    """The actions that play these orders from the opening. Raises `Unplayable`."""
    state, actions = opening(sheet), list[PunballAction]()
    for order in orders:
        turn = play(sheet, state, *actions_for(sheet, state, order))
        state = turn.after
        actions += turn.actions
    return tuple(actions)


def order_of(turn: Turn) -> Order:
    """What a turn did. Raises `Unplayable` for a strike that did no damage."""
    match turn.actions[0], turn.hit:
        case Board() as boarding, _:
            return boarding
        case Move(unit), _:
            return Go(unit, turn.after.units[unit].at)
        case Strike(unit), Hit("unit", str(target)):
            return Shoot(unit, target)
        case Strike(unit), Hit("base", 1):
            return Shoot(unit, RED_BASE)
    raise Unplayable(turn_number(turn.before), "the strike hits no target")


def actions_for(sheet: Sheet, state: PunballState, order: Order) -> tuple[PunballAction, ...]:
    """One turn's actions. A move lands as near to its goal as the green allows."""
    if isinstance(order, Board):
        return (order,)
    if isinstance(order, Shoot):
        return (widest_aim(sheet, state, order).strike(order.unit),)
    bearing, distance = _nearest_landing(sheet, state, order)
    return Move(order.unit, _pull(bearing), PERFECT_MS), Land(round(distance, 3))


def widest_aim(sheet: Sheet, state: PunballState, order: Shoot) -> Aim:
    """The middle of the widest fan of strikes that hit with range to spare. Raises `Unplayable`."""
    shooter = state.units[order.unit]
    if order.target == RED_BASE:
        wanted, radius = Hit("base", 1), BASE_RADIUS
        centre = complex(sheet.bases[1].x, sheet.bases[1].y)
    elif target := state.units.get(order.target):
        wanted, radius, centre = Hit("unit", order.target), RADII[target.kind], complex(*target.at)
    else:
        raise Unplayable(turn_number(state), f"{order.target} is not on the sheet")
    offset = centre - complex(*shooter.at)
    step = asin(min(radius / abs(offset), 1)) / (_SCAN_RAYS + 0.5)
    length = KINDS[shooter.kind].fires - THUMB.spare_range

    def hits(bearing: float) -> bool:
        return first_hit(sheet, state.units, ray_from(shooter.at, bearing), length)[1] == wanted

    bearings = (phase(offset) + step * n for n in range(-_SCAN_RAYS, _SCAN_RAYS + 1))
    fans = [list(fan) for hit, fan in groupby(bearings, hits) if hit]
    if not fans:
        raise Unplayable(turn_number(state), f"{order.unit} cannot hit {order.target}")
    fan = max(fans, key=len)
    return Aim((fan[0] + fan[-1]) / 2, degrees(fan[-1] - fan[0]) / 2)


def ray_from(start: Point, bearing: float) -> Ray:
    return start[0], start[1], cos(bearing), sin(bearing)


def _nearest_landing(sheet: Sheet, state: PunballState, order: Go) -> tuple[float, float]:
    """The bearing and the distance of the landing that comes nearest to the order's point."""
    unit = state.units[order.unit]
    offset = complex(*order.to) - complex(*unit.at)
    landings = []
    for swerve in _SWERVES:
        bearing = phase(offset) + radians(swerve)
        ray = ray_from(unit.at, bearing)
        for near, far in green_spans(sheet, state.units, unit, ray, KINDS[unit.kind].moves):
            # Stay just inside the green, since the pull is rounded.
            inset = min(_ARRIVED / 2, (far - near) / 2)
            distance = min(max(abs(offset), near + inset), far - inset)
            landings.append((abs(rect(distance, bearing) - offset), bearing, distance))
        if min(landings)[0] < _ARRIVED:
            break
    return min(landings)[1:]


def _pull(bearing: float) -> Point:
    """A full pull, away from the bearing. Adding 0 turns -0.0 into 0.0."""
    pull = rect(-FULL_PULL, bearing)
    return round(pull.real, 2) + 0, round(pull.imag, 2) + 0
