"""How a turn ends, how a round ends, and what that means for a run."""

from typing import Any

from msgspec.structs import replace

from ..errors import Refusal
from ..state import Side, other
from .figures import (
    BASE_HIT_POINTS,
    KINDS,
    LAST_ROUND,
    QUIET_TURNS,
    WIN_POINTS,
    WIN_POINTS_PER_ROUND,
)
from .pressure import adds_pressure, nearness
from .reasons import Reasons
from .sheet import Sheet
from .state import PunballReason, PunballResult, PunballState, Unit

HUMAN_SIDE: Side = 0
"""The person's side in a run against the bot, and in a solo game."""
_SIDES: tuple[Side, Side] = (0, 1)


def add_for_side(pair: tuple[int, int], side: Side, amount: int) -> tuple[int, int]:
    return (pair[0], pair[1] + amount) if side else (pair[0] + amount, pair[1])


def strength(state: PunballState, side: Side) -> int:
    """The points for all that a side has left. They decide a round that runs out of turns."""
    army = sum(KINDS[unit.kind].points for unit in state.units.values() if unit.side == side)
    return army + BASE_HIT_POINTS * (state.base_hits - state.bases[side])


def after_quiet_turn(state: PunballState, sheet: Sheet, units: dict[str, Unit]) -> PunballState:
    """End a turn that did no damage, and leaves these `units`."""
    state = _pass_turn(state, units=units, streak=None, quiet=state.quiet + 1)
    return _check_length(state, sheet)


def after_damage(state: PunballState, sheet: Sheet, victim: Side, points: int) -> PunballState:
    """End a turn that cost `victim` a unit or a base hit. `state` already has the damage."""
    scores = (
        state.scores if victim == state.turn else add_for_side(state.scores, state.turn, points)
    )
    state = _pass_turn(state, scores=scores, quiet=0)
    if state.bases[victim] >= state.base_hits:
        return end_round(state, "base", other(victim))
    for unit in state.units.values():
        if unit.side == victim and unit.kind != "boat":
            return _check_length(state, sheet)
    return end_round(state, "army", other(victim))


def _pass_turn(state: PunballState, **changes: Any) -> PunballState:
    turn = state.turn if state.mode == "solo" else other(state.turn)
    turns = None if state.turns is None else state.turns + 1
    return replace(state, turn=turn, turns=turns, **changes)


def _check_length(state: PunballState, sheet: Sheet) -> PunballState:
    """After a turn that has not ended the round by force, end it if it has gone on long enough."""
    turns, limit = state.turns, state.turn_limit
    if turns and limit:
        if state.pressure and adds_pressure(turns, limit):
            blue, red = (nearness(state.units, sheet, side) for side in _SIDES)
            state = replace(state, pressure=(state.pressure[0] + blue, state.pressure[1] + red))
        if turns >= limit:
            return end_round(state, "length", _leader(state, state.pressure or (0, 0)))
    if state.quiet >= QUIET_TURNS:
        return end_round(state, "quiet", _leader(state, (0, 0)))
    return state


def _leader(state: PunballState, tie_break: tuple[int, int]) -> Side | None:
    """Who wins a round that has run out of turns. A solo player cannot win by waiting."""
    if state.mode == "solo":
        return other(HUMAN_SIDE)
    lead = strength(state, 0) - strength(state, 1) or tie_break[0] - tie_break[1]
    return None if lead == 0 else 0 if lead > 0 else 1


def end_round(state: PunballState, reason: PunballReason, winner: Side | None) -> PunballState:
    scores = state.scores
    # A resignation between rounds earns the bot no points, since no round is being played.
    if winner is not None and state.status == "playing":
        scores = add_for_side(scores, winner, WIN_POINTS + WIN_POINTS_PER_ROUND * state.round)
    state = replace(state, scores=scores, streak=None, result=PunballResult(reason, winner))
    is_run = state.mode == "bot" and state.turn_limit is None
    if is_run and winner == HUMAN_SIDE and state.round < LAST_ROUND:
        return replace(state, status="between", turn=HUMAN_SIDE)
    return end_match(state)


def end_match(state: PunballState) -> PunballState:
    """Keep the last round's result as the match's, and record a ranked run's score."""
    state = replace(state, status="over")
    return bank(state) if state.run else state


def bank(state: PunballState) -> PunballState:
    if state.run is None:
        raise Refusal(Reasons.UNRANKED_RUN)
    return replace(state, banked=state.scores[HUMAN_SIDE], banked_round=state.round)


def next_round(state: PunballState, sheet: Sheet) -> PunballState:
    return replace(
        state,
        status="playing",
        result=None,
        round=state.round + 1,
        bases=(0, 0),
        units=sheet.armies,
        quiet=0,
        turns=None if state.turns is None else 0,
    )
