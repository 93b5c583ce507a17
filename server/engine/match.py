"""The rules that every game shares: whose turn it is, resigning, names and rematches."""

from typing import TypeVar

from msgspec.structs import replace

from .dice import Dice
from .errors import MatchReasons, Refusal
from .game import Game, Outcome, S, SheetT
from .names import clean_name
from .state import Action, Rematch, Rename, Resign, Side

T = TypeVar("T")


def needs_turn(action: Action) -> bool:
    """Whether only the side to move may take this action."""
    return not isinstance(action, (Resign, Rematch, Rename))


def can_repeat_forever(action: Action) -> bool:
    """Whether this action can keep changing a state without bringing the round to an end."""
    return isinstance(action, Rename) or (isinstance(action, Rematch) and action.withdraw)


def act(
    game: Game[S, SheetT],
    state: S,
    sheet: SheetT,
    sides: tuple[Side, ...],
    action: Action,
    dice: Dice,
) -> tuple[Side, Outcome[S]]:
    """Take an action for whoever plays `sides`, and say which side took it. Raises `Refusal`."""
    # A seat that plays both sides acts as the side to move.
    side = state.turn if state.turn in sides else sides[0]
    if isinstance(action, Rename):
        side = side if action.side is None else action.side
        if side not in sides:
            raise Refusal(MatchReasons.NAMING_OTHER_SIDE)
        return side, Outcome(named(state, side, clean_name(action.name)))
    if isinstance(action, Rematch):
        return side, _rematch(game, state, sheet, side, not action.withdraw, dice)
    if side != state.turn and needs_turn(action):
        raise Refusal(MatchReasons.NOT_YOUR_TURN)
    if state.status == "waiting":
        raise Refusal(MatchReasons.NOT_STARTED)
    if state.status == "over":
        raise Refusal(MatchReasons.MATCH_OVER)
    if isinstance(action, Resign):
        side = side if action.side is None else action.side
        if side not in sides:
            raise Refusal(MatchReasons.RESIGNING_OTHER_SIDE)
        return side, Outcome(game.resign(state, side))
    return side, game.play(state, sheet, action, dice)


def named(state: S, side: Side, name: str) -> S:
    return replace(state, names=_with_side(state.names, side, name))


def _rematch(
    game: Game[S, SheetT], state: S, sheet: SheetT, side: Side, wanted: bool, dice: Dice
) -> Outcome[S]:
    if state.status != "over":
        raise Refusal(MatchReasons.MATCH_NOT_OVER)
    asked = _with_side(state.rematch or (False, False), side, wanted)
    if not wanted:
        return Outcome(replace(state, rematch=asked if any(asked) else None))
    if state.mode == "friend" and not all(asked):
        return Outcome(replace(state, rematch=asked))
    return Outcome(game.rematch(state, sheet, dice), new_round=True)


def _with_side(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    return (pair[0], value) if side else (value, pair[1])
