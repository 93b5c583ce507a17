"""Playing a list of actions on a still map, through the engine."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine.dice import Dice
from ...engine.errors import Refusal
from ...engine.punball.game import Punball, first_state
from ...engine.punball.map_ids import CUSTOM_MAP
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Hit, Options, PunballAction, PunballState, Stroke

_GAME = Punball()
_DICE = Dice(b"", 0)
"""With timing `off` no stroke wobbles, so the dice decide nothing."""


class Unplayable(Exception):
    """A solution breaks a rule, does not win, or needs a finer hand than a thumb."""

    def __init__(self, turn: int, cause: str) -> None:
        super().__init__(f"turn {turn}: {cause}")
        self.turn = turn
        """The turn at fault, counted from 1."""


class Turn(NamedTuple):
    before: PunballState
    actions: tuple[PunballAction, ...]
    """A strike, a boarding, or a move and its landing."""
    after: PunballState
    hit: Hit | None
    """What a strike hit."""


def opening(sheet: Sheet) -> PunballState:
    return first_state("solo", Options(CUSTOM_MAP, "off", 1), sheet, _DICE)


def turn_number(state: PunballState) -> int:
    """The turn that is about to be played, counted from 1."""
    return (state.turns or 0) + 1


def has_won(state: PunballState) -> bool:
    return state.result is not None and state.result.winner == 0


def play(sheet: Sheet, state: PunballState, *actions: PunballAction) -> Turn:
    """Play all or part of one turn. Raises `Unplayable` if the engine refuses it."""
    after, hit = state, None
    for action in actions:
        if after.status != "playing":
            raise Unplayable(turn_number(state), "the round is already over")
        try:
            outcome = _GAME.play(after, sheet, action, _DICE)
        except Refusal as refusal:
            raise Unplayable(turn_number(state), str(refusal)) from refusal
        after = outcome.state
        hit = next((event.hit for event in outcome.events if isinstance(event, Stroke)), None)
    return Turn(state, actions, after, hit)


def replay(sheet: Sheet, actions: Iterable[PunballAction]) -> list[Turn]:
    """The turns that these actions make from the opening. Raises `Unplayable`."""
    turns: list[Turn] = []
    state = opening(sheet)
    for action in actions:
        turn = play(sheet, state, action)
        if state.streak is not None:
            move = turns.pop()
            turn = Turn(move.before, (*move.actions, action), turn.after, None)
        turns.append(turn)
        state = turn.after
    return turns
