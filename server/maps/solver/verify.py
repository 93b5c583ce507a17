"""Whether a solution wins, and whether a thumb can play it. Only the engine is asked."""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import dist, hypot, radians, tau

from msgspec.structs import replace

from ...engine.punball.figures import FULL_PULL, KINDS
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Board, Land, Move, PunballAction, PunballState, Strike
from ...engine.punball.streak import green_spans
from .orders import Go, Shoot, actions_for, order_of, ray_from, widest_aim
from .precision import THUMB
from .replay import Turn, Unplayable, has_won, play, replay, turn_number

_STRIKE_SAMPLES, _MOVE_SAMPLES = 15, 6
"""How many turned strokes are tried on each side of the true one."""
_NUDGES = 8
"""In how many directions each landing is put off."""
_NUDGED_MARGIN = THUMB.aim_degrees / 2
"""The margin, in degrees, that a strike must keep after such a landing."""
_SAME_PLACE = 0.02


def verify(sheet: Sheet, actions: Iterable[PunballAction]) -> int:
    """The number of turns in which the actions win. Raises `Unplayable` with the first fault."""
    turns = replay(sheet, actions)
    if not turns or not has_won(turns[-1].after):
        raise Unplayable(len(turns), "the solution ends without a win")
    for turn in turns:
        match turn.actions:
            case (Strike() as strike,):
                _check_strike(sheet, turn, strike)
            case (Move() as move, Land() as landing):
                _check_move(sheet, turn, move, landing)
    for index, turn in enumerate(turns):
        if isinstance(order := order_of(turn), Go):
            for state in _nudged_states(sheet, turn.after, order.unit):
                try:
                    _play_on(sheet, state, turns[index + 1 :])
                except Unplayable as fault:
                    cause = f"a landing {THUMB.landing_error} squares off spoils {fault}"
                    raise Unplayable(index + 1, cause) from fault
    return len(turns)


def _turned_pulls(pull: complex, samples: int) -> list[tuple[float, tuple[float, float]]]:
    """The pull turned by each angle, in degrees, from one extreme to the other."""
    angles = (THUMB.aim_degrees * n / samples for n in range(-samples, samples + 1))
    turned = ((angle, pull * rect(1, radians(angle))) for angle in angles)
    return [(angle, (pull.real, pull.imag)) for angle, pull in turned]


def _check_strike(sheet: Sheet, turn: Turn, strike: Strike) -> None:
    order_of(turn)
    pulled, fires = hypot(*strike.pull), KINDS[turn.before.units[strike.unit].kind].fires
    weaker = min(pulled, FULL_PULL) - FULL_PULL * THUMB.spare_range / fires
    for angle, pull in _turned_pulls(complex(*strike.pull) * weaker / pulled, _STRIKE_SAMPLES):
        if play(sheet, turn.before, replace(strike, pull=pull)).hit != turn.hit:
            cause = f"the strike misses if it is turned {angle:+.1f}° and falls a little short"
            raise Unplayable(turn_number(turn.before), cause)


def _check_move(sheet: Sheet, turn: Turn, move: Move, landing: Land) -> None:
    for angle, pull in _turned_pulls(complex(*move.pull), _MOVE_SAMPLES):
        try:
            play(sheet, turn.before, replace(move, pull=pull), landing)
        except Unplayable as fault:
            cause = f"the move cannot land if it is turned {angle:+.2f}°"
            raise Unplayable(fault.turn, cause) from fault


def _nudged_states(sheet: Sheet, state: PunballState, name: str) -> Iterable[PunballState]:
    """The state with this unit, and any passengers, a little off in each direction that is free."""
    unit, error = state.units[name], THUMB.landing_error
    for n in range(_NUDGES):
        x, y, dx, dy = ray = ray_from(unit.at, tau * n / _NUDGES)
        if any(far > error >= near for near, far in green_spans(sheet, state.units, unit, ray, 1)):
            at = (x + dx * error, y + dy * error)
            units = {
                other: replace(body, at=at) if name in (other, body.aboard) else body
                for other, body in state.units.items()
            }
            yield replace(state, units=units)


def _play_on(sheet: Sheet, state: PunballState, turns: Sequence[Turn]) -> None:
    """Play the rest of a solution from a nudged state, aiming again for whoever is out of place."""
    for turn in turns:
        astray = {
            name
            for name, unit in state.units.items()
            if dist(unit.at, turn.before.units[name].at) > _SAME_PLACE
        }
        if not astray:
            return
        order, actions = order_of(turn), turn.actions
        if isinstance(order, Go):
            actions = actions_for(sheet, state, order)
        elif not isinstance(order, Board) and order.unit in astray:
            actions = _aim_again(sheet, state, order)
        played = play(sheet, state, *actions)
        if played.hit != turn.hit:
            raise Unplayable(turn_number(state), "something is in the line of fire")
        state = played.after


def _aim_again(sheet: Sheet, state: PunballState, order: Shoot) -> tuple[PunballAction, ...]:
    aim = widest_aim(sheet, state, order)
    if aim.margin < _NUDGED_MARGIN:
        raise Unplayable(turn_number(state), f"too little of {order.target} is in sight")
    return (aim.strike(order.unit),)
