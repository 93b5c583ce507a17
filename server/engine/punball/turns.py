"""The four actions of a round: strike, move, land and board."""

from math import dist

from msgspec.structs import replace

from ..dice import Dice
from ..errors import Refusal
from ..game import Outcome
from ..state import Side
from .collisions import first_hit, first_obstacle
from .figures import BASE_HIT_POINTS, BOARDING_REACH, BOAT_SEATS, KINDS
from .gesture import resolve_gesture
from .reasons import Reasons
from .rounds import add_for_side, after_damage, after_quiet_turn
from .shapes import EPSILON, point_at, ray_between
from .sheet import Sheet
from .state import Board, Land, Move, PunballState, Streak, Strike, Stroke, Unit
from .streak import green_spans

LANDING_TOLERANCE = 0.0005
"""A client may round a distance to three decimals; the unit still stops on the green."""


def strike(state: PunballState, sheet: Sheet, action: Strike, dice: Dice) -> Outcome[PunballState]:
    unit = _acting_unit(state, action.unit)
    if unit.kind == "boat":
        raise Refusal(Reasons.BOAT_CANNOT_FIRE)
    if unit.aboard is not None:
        raise Refusal(Reasons.PASSENGER_CANNOT_FIRE)
    ray, length, grade = resolve_gesture(
        action, unit.at, KINDS[unit.kind].fires, state.options.timing, dice
    )
    length, hit = first_hit(sheet, state.units, ray, length)
    stroke = Stroke("strike", action.unit, unit.at, point_at(ray, length), grade, hit)
    if hit is not None and hit.what == "unit":
        units = state.units.copy()
        victim = units.pop(str(hit.id))
        state = after_damage(
            replace(state, units=units), sheet, victim.side, KINDS[victim.kind].points
        )
    elif hit is not None and hit.what == "base":
        owner: Side = 1 if hit.id else 0
        state = after_damage(
            replace(state, bases=add_for_side(state.bases, owner, 1)), sheet, owner, BASE_HIT_POINTS
        )
    else:
        state = after_quiet_turn(state, sheet, state.units)
    return Outcome(state, (stroke,))


def move(state: PunballState, sheet: Sheet, action: Move, dice: Dice) -> Outcome[PunballState]:
    unit = _acting_unit(state, action.unit)
    ray, length, grade = resolve_gesture(
        action, unit.at, KINDS[unit.kind].moves, state.options.timing, dice
    )
    length = min(length, sheet.distance_to_edge(ray))
    end = point_at(ray, length)
    streak = Streak(action.unit, unit.at, end, green_spans(sheet, state.units, unit, ray, length))
    return Outcome(
        replace(state, streak=streak), (Stroke("move", action.unit, unit.at, end, grade),)
    )


def land(state: PunballState, sheet: Sheet, action: Land) -> PunballState:
    streak = state.streak
    if streak is None:
        raise Refusal(Reasons.NO_STREAK)
    distance = _snap_to_green(streak, action.distance)
    if not distance:
        return after_quiet_turn(state, sheet, state.units)
    at = point_at(ray_between(streak.start, streak.to)[0], distance)
    units = state.units.copy()
    unit = units[streak.unit]
    units[streak.unit] = Unit(unit.kind, unit.side, at)  # A passenger is no longer aboard.
    if unit.kind == "boat":
        for name in passengers(units, streak.unit):
            units[name] = replace(units[name], at=at)
    return after_quiet_turn(state, sheet, units)


def board(state: PunballState, sheet: Sheet, action: Board) -> PunballState:
    unit = _acting_unit(state, action.unit)
    boat = state.units.get(action.boat)
    if unit.kind not in ("soldier", "tank"):
        raise Refusal(Reasons.CANNOT_BOARD)
    if unit.aboard is not None:
        raise Refusal(Reasons.ALREADY_ABOARD)
    if boat is None or boat.kind != "boat" or boat.side != unit.side:
        raise Refusal(Reasons.NOT_YOUR_BOAT)
    if dist(unit.at, boat.at) > BOARDING_REACH + EPSILON:
        raise Refusal(Reasons.BOAT_TOO_FAR, reach=BOARDING_REACH)
    if first_obstacle(sheet, *ray_between(unit.at, boat.at))[1] is not None:
        raise Refusal(Reasons.BOAT_BLOCKED)
    if len(passengers(state.units, action.boat)) >= BOAT_SEATS:
        raise Refusal(Reasons.BOAT_FULL, seats=BOAT_SEATS)
    aboard = replace(unit, at=boat.at, aboard=action.boat)
    return after_quiet_turn(state, sheet, {**state.units, action.unit: aboard})


def passengers(units: dict[str, Unit], boat: str) -> list[str]:
    return [name for name, unit in units.items() if unit.aboard == boat]


def _acting_unit(state: PunballState, name: str) -> Unit:
    """The named unit, if the side to move may act with it now. Raises `Refusal`."""
    if state.streak is not None:
        raise Refusal(Reasons.MUST_LAND)
    unit = state.units.get(name)
    if unit is None:
        raise Refusal(Reasons.NO_SUCH_UNIT)
    if unit.side != state.turn:
        raise Refusal(Reasons.ENEMY_UNIT)
    return unit


def _snap_to_green(streak: Streak, distance: float) -> float:
    """The distance, moved onto the green if it is just outside. Raises `Refusal`."""
    if distance >= 0:
        for near, far in streak.clear:
            if near - LANDING_TOLERANCE <= distance <= far + LANDING_TOLERANCE:
                return min(max(distance, near), far)
    raise Refusal(Reasons.OFF_THE_GREEN)
