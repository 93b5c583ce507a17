"""What the bot knows about how a round ends: by a last hit, a last unit or the turn limit.

All but `base_value` apply only on a format 2 map, where a round is short enough to turn on them.
"""

from math import inf

from ...engine.punball.figures import KINDS
from ...engine.punball.rounds import strength
from ...engine.punball.state import PunballState, Unit
from ...engine.state import Side, other

_WINNING_HIT_VALUE = 1500
_BASE_HIT_VALUES = {1: _WINNING_HIT_VALUE, 2: 500, 3: 340, 4: 260}
"""What a hit on a base is worth, by the hits that it can still take."""
_LEAST_LAST_HIT_DEFENCE = 0.5
_HURRY_FROM_TURNS = 10
_RECKLESS_FROM_TURNS = 5
"""A bot that would not win at the limit loses its caution between these numbers of turns left."""


def hits_left(state: PunballState, side: Side) -> int:
    return state.base_hits - state.bases[side]


def base_value(state: PunballState, side: Side) -> int:
    """What a hit on this side's base is worth, in points."""
    return _BASE_HIT_VALUES[hits_left(state, side)]


def own_base_value(state: PunballState, *, has_shot: bool) -> int:
    """What a hit on the base of the side to move costs it, if it `has_shot` at the other or not.

    It costs the round if an enemy that went on firing would win the race for the bases.
    """
    turns_needed = hits_left(state, other(state.turn)) + (not has_shot)
    if state.turns is not None and turns_needed > hits_left(state, state.turn):
        return _WINNING_HIT_VALUE
    return base_value(state, state.turn)


def unit_value(state: PunballState, unit: Unit) -> int:
    """A unit's points, or the value of the round if it is the last enemy that can fire."""
    points = KINDS[unit.kind].points
    if state.turns is None or unit.side == state.turn or not points:
        return points
    fighters = sum(u.side == unit.side and u.kind != "boat" for u in state.units.values())
    return _WINNING_HIT_VALUE if fighters == 1 else points


def defence_weight(state: PunballState, caution: float) -> float:
    """How much an enemy's next shot adds to its value as a target, from 0 to 1.

    Even a bot with no caution defends a base that one more hit would fell.
    """
    if state.turns is not None and hits_left(state, state.turn) == 1:
        return max(caution, _LEAST_LAST_HIT_DEFENCE)
    return caution


def turns_left(state: PunballState) -> float:
    """The turns that the side to move has before the limit, counting this one. It may be `inf`."""
    if state.turns is None or state.turn_limit is None:
        return inf
    return (state.turn_limit - state.turns + 1) // 2


def would_win_at_limit(state: PunballState) -> bool:
    """Whether the side to move wins if the round runs out of turns with nothing changed."""
    pressure = state.pressure or (0, 0)
    own, enemy = ((strength(state, s), pressure[s]) for s in (state.turn, other(state.turn)))
    return own > enemy


def is_about_to_win(state: PunballState) -> bool:
    """Whether the side to move need only keep its lead for its last few turns."""
    return turns_left(state) <= _RECKLESS_FROM_TURNS and would_win_at_limit(state)


def patience(state: PunballState) -> float:
    """The fraction of its caution that the bot can afford, given the turns that it has left."""
    spare = (turns_left(state) - _RECKLESS_FROM_TURNS) / (_HURRY_FROM_TURNS - _RECKLESS_FROM_TURNS)
    return 1.0 if spare >= 1 or would_win_at_limit(state) else max(spare, 0.0)
