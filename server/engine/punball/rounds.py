"""How a turn ends, how a round ends, and what that means for a run."""

from msgspec.structs import replace

from ..errors import Refusal
from ..state import Side, other
from .figures import (
    BASE_HIT_POINTS,
    BASE_HITS,
    KINDS,
    LAST_ROUND,
    QUIET_TURNS,
    WIN_POINTS,
    WIN_POINTS_PER_ROUND,
)
from .reasons import Reasons
from .sheet import Sheet
from .state import PunballReason, PunballResult, PunballState, Unit

HUMAN_SIDE: Side = 0
"""The person's side in a run against the bot."""


def add_for_side(pair: tuple[int, int], side: Side, amount: int) -> tuple[int, int]:
    return (pair[0], pair[1] + amount) if side else (pair[0] + amount, pair[1])


def strength(state: PunballState, side: Side) -> int:
    """The points for all that a side has left. They decide a round after `QUIET_TURNS`."""
    army = sum(KINDS[unit.kind].points for unit in state.units.values() if unit.side == side)
    return army + BASE_HIT_POINTS * (BASE_HITS - state.bases[side])


def after_quiet_turn(state: PunballState, units: dict[str, Unit]) -> PunballState:
    """End a turn that did no damage, and leaves these `units`."""
    state = replace(state, units=units, streak=None, turn=other(state.turn), quiet=state.quiet + 1)
    if state.quiet < QUIET_TURNS:
        return state
    lead = strength(state, 0) - strength(state, 1)
    return end_round(state, "quiet", None if lead == 0 else 0 if lead > 0 else 1)


def after_damage(state: PunballState, victim: Side, points: int) -> PunballState:
    """End a turn that cost `victim` a unit or a base hit. `state` already has the damage."""
    scores = (
        state.scores if victim == state.turn else add_for_side(state.scores, state.turn, points)
    )
    state = replace(state, scores=scores, turn=other(state.turn), quiet=0)
    if state.bases[victim] >= BASE_HITS:
        return end_round(state, "base", other(victim))
    for unit in state.units.values():
        if unit.side == victim and unit.kind != "boat":
            return state
    return end_round(state, "army", other(victim))


def end_round(state: PunballState, reason: PunballReason, winner: Side | None) -> PunballState:
    scores = state.scores
    # A resignation between rounds earns the bot no points, since no round is being played.
    if winner is not None and state.status == "playing":
        scores = add_for_side(scores, winner, WIN_POINTS + WIN_POINTS_PER_ROUND * state.round)
    state = replace(state, scores=scores, streak=None, result=PunballResult(reason, winner))
    if state.mode == "bot" and winner == HUMAN_SIDE and state.round < LAST_ROUND:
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
    )
