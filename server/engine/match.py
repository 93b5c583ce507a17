"""The rules that every game shares: whose turn it is, resigning, leaving, names and rematches."""

from collections.abc import Mapping
from math import ceil
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from . import clock
from .dice import Dice
from .errors import MatchReasons, Refusal
from .game import Game, Opening, Outcome, S, SheetT
from .names import clean_name
from .state import (
    STALLED_MS,
    TWO_DEVICE_MODES,
    Action,
    CommonAction,
    Mode,
    Rematch,
    Rename,
    Resign,
    Side,
    State,
    other,
    with_side,
)


class Moment(NamedTuple):
    """When an action is taken."""

    now: int = 0
    """In Unix ms. Only a match with a clock reads it."""
    idle_ms: int = 0
    """The time since either side last played. Only `abandon` reads it."""


UNTIMED = Moment()
_COMMON_ACTIONS = frozenset(get_args(CommonAction))


def needs_turn(action: Action) -> bool:
    """Whether only the side to move may take this action."""
    return type(action) not in _COMMON_ACTIONS


def can_repeat_forever(action: Action) -> bool:
    """Whether this action can keep changing a state without bringing the round to an end."""
    return isinstance(action, Rename) or (isinstance(action, Rematch) and action.withdraw)


def start(
    game: Game[S, SheetT],
    mode: Mode,
    options: Mapping[str, Any],
    catalog: Mapping[str, SheetT],
    dice: Dice,
) -> Opening[S]:
    """`Game.start`, with the options that all games share. Raises `BadOptions`."""
    seconds = clock.read_option(mode, options)
    opening = game.start(mode, options, catalog, dice)
    state = opening.state
    return opening._replace(state=replace(state, options=replace(state.options, clock=seconds)))


def act(
    game: Game[S, SheetT],
    state: S,
    sheet: SheetT,
    sides: tuple[Side, ...],
    action: Action,
    dice: Dice,
    moment: Moment = UNTIMED,
) -> tuple[Side, Outcome[S]]:
    """Take an action for whoever plays `sides`, and say which side took it. Raises `Refusal`."""
    # A seat that plays both sides acts as the side to move.
    side = state.turn if state.turn in sides else sides[0]
    if needs_turn(action):
        if side != state.turn:
            raise Refusal(MatchReasons.NOT_YOUR_TURN)
        _require_under_way(state)
        outcome = game.play(state, sheet, action, dice)
        if state.deadline is None:
            return side, outcome
        return side, replace(outcome, state=clock.after_play(game, outcome.state, side, moment.now))
    if isinstance(action, Rename):
        side = side if action.side is None else action.side
        if side not in sides:
            raise Refusal(MatchReasons.NAMING_OTHER_SIDE)
        return side, Outcome(_rename(state, side, action.name))
    if isinstance(action, Rematch):
        return side, _rematch(game, state, sheet, side, not action.withdraw, dice, moment.now)
    if isinstance(action, Resign):
        _require_under_way(state)
        side = side if action.side is None else action.side
        if side not in sides:
            raise Refusal(MatchReasons.RESIGNING_OTHER_SIDE)
        return side, Outcome(clock.stop(game.end(state, "resign", other(side))))
    if state.status == "over":
        raise Refusal(MatchReasons.MATCH_OVER)
    return side, Outcome(_abandon(game, state, side, moment.idle_ms))


def _require_under_way(state: State) -> None:
    if state.status == "over":
        raise Refusal(MatchReasons.MATCH_OVER)
    if state.status == "waiting":
        raise Refusal(MatchReasons.NOT_STARTED)


def named(state: S, side: Side, name: str) -> S:
    return replace(state, names=with_side(state.names, side, name))


def _rename(state: S, side: Side, name: str) -> S:
    if state.mode == "paired":
        raise Refusal(MatchReasons.NAMES_ARE_FIXED)
    # It would raise `seq`, and so make the other side's action stale while their time runs.
    if state.deadline is not None and side != state.turn:
        raise Refusal(MatchReasons.NAMING_OUT_OF_TURN)
    return named(state, side, clean_name(name))


def _abandon(game: Game[S, Any], state: S, side: Side, idle_ms: int) -> S:
    if state.mode != "friend":
        raise Refusal(MatchReasons.ABANDON_NEEDS_FRIEND)
    if state.status == "waiting":
        return replace(game.end(state, "abandoned", None), unjoined=True)
    if state.options.clock:
        raise Refusal(MatchReasons.ABANDON_WITH_CLOCK)
    if side == state.turn:
        raise Refusal(MatchReasons.ABANDON_ON_OWN_TURN)
    if idle_ms < STALLED_MS:
        raise Refusal(MatchReasons.ABANDON_TOO_SOON, minutes=ceil((STALLED_MS - idle_ms) / 60_000))
    return game.end(state, "abandoned", None)


def _rematch(
    game: Game[S, SheetT], state: S, sheet: SheetT, side: Side, wanted: bool, dice: Dice, now: int
) -> Outcome[S]:
    if state.paired_by == "party":
        raise Refusal(MatchReasons.NO_REMATCH_IN_PARTY)
    if state.status != "over":
        raise Refusal(MatchReasons.MATCH_NOT_OVER)
    if state.unjoined:
        raise Refusal(MatchReasons.NO_REMATCH_UNJOINED)
    asked = with_side(state.rematch or (False, False), side, wanted)
    if not wanted:
        return Outcome(replace(state, rematch=asked if any(asked) else None))
    if state.mode in TWO_DEVICE_MODES and not all(asked):
        return Outcome(replace(state, rematch=asked))
    fresh = replace(game.rematch(state, sheet, dice), paired_by=state.paired_by)
    return Outcome(clock.start(fresh, now), new_round=True)
