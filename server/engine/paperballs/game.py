"""Paperballs' implementation of the `Game` interface."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from ..dice import Dice
from ..errors import BadOptions, MatchReasons
from ..game import Game, Opening, Outcome
from ..state import Action, CommonReason, Mode, Side, other
from . import rules
from .options import read_options
from .state import PaperballsAction, PaperballsOptions, PaperballsResult, PaperballsState


class Paperballs(Game[PaperballsState, None]):
    """It has no sheet: the options say all there is to know about the grid."""

    name = "paperballs"
    state_type = PaperballsState
    action_type = PaperballsAction
    largest_field = "board"
    watch_ms = 1000

    def start(
        self, mode: Mode, options: Mapping[str, Any], catalog: Mapping[str, None], dice: Dice
    ) -> Opening[PaperballsState]:
        if mode == "solo":
            raise BadOptions(MatchReasons.NO_SOLO, game=self.name)
        return Opening(_first_state(mode, ("", ""), read_options(options)))

    def open_sheet(self, map_file: bytes) -> None:
        return None

    def play(
        self, state: PaperballsState, sheet: None, action: PaperballsAction, dice: Dice
    ) -> Outcome[PaperballsState]:
        return rules.play(state, action)

    def rematch(self, state: PaperballsState, sheet: None, dice: Dice) -> PaperballsState:
        options = replace(state.options, first=other(state.options.first))
        return _first_state(state.mode, state.names, options)

    def plain_action(self, state: PaperballsState, sheet: None) -> Action:
        return rules.legal_actions(state)[0]

    def end(
        self, state: PaperballsState, reason: CommonReason, winner: Side | None
    ) -> PaperballsState:
        return replace(state, status="over", result=PaperballsResult(reason, winner))


def _first_state(mode: Mode, names: tuple[str, str], options: PaperballsOptions) -> PaperballsState:
    return PaperballsState(
        mode=mode,
        names=names,
        turn=options.first,
        status="playing",
        options=options,
        phase="place",
        board=("." * options.size,) * options.size,
        slides=0,
    )
