"""Punball's implementation of the `Game` interface."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from ..dice import Dice
from ..errors import Refusal
from ..game import CountedWin, Game, Hold, Opening, Outcome, Record, RunRecord
from ..state import Action, CommonReason, Mode, Side, other
from . import rounds, turns
from .figures import FULL_PULL, PERFECT_MS
from .map_ids import SHARED_PREFIX, is_users_map
from .options import is_ranked, read_options
from .reasons import Reasons
from .sheet import Sheet
from .state import (
    Bank,
    Board,
    Continue,
    Gesture,
    Land,
    Move,
    Options,
    PunballAction,
    PunballState,
    Retire,
    Strike,
)


class Punball(Game[PunballState, Sheet]):
    name = "punball"
    state_type = PunballState
    action_type = PunballAction
    largest_field = "units"
    watch_ms = 2000

    def start(
        self, mode: Mode, options: Mapping[str, Any], catalog: Mapping[str, Sheet], dice: Dice
    ) -> Opening[PunballState]:
        chosen, sheet = read_options(mode, options, catalog)
        return Opening(first_state(mode, chosen, sheet, dice), sheet.file, is_users_map(chosen.map))

    def open_sheet(self, map_file: bytes) -> Sheet:
        return Sheet(map_file)

    def play(
        self, state: PunballState, sheet: Sheet, action: Any, dice: Dice
    ) -> Outcome[PunballState]:
        if state.status == "between":
            if isinstance(action, Bank):
                return Outcome(rounds.bank(state))
            if isinstance(action, Continue):
                return Outcome(rounds.next_round(state, sheet), new_round=True)
            if isinstance(action, Retire):
                return Outcome(rounds.end_match(state))
            raise Refusal(Reasons.ROUND_OVER)
        if type(action) is Strike:
            return turns.strike(state, sheet, action, dice)
        if type(action) is Move:
            return turns.move(state, sheet, action, dice)
        if type(action) is Land:
            return Outcome(turns.land(state, sheet, action))
        if type(action) is Board:
            return Outcome(turns.board(state, sheet, action))
        raise Refusal(Reasons.ROUND_NOT_WON)

    def rematch(self, state: PunballState, sheet: Sheet, dice: Dice) -> PunballState:
        first = rounds.HUMAN_SIDE if state.mode in ("bot", "solo") else other(state.first)
        options = replace(state.options, counted=False)
        return first_state(state.mode, options, sheet, dice, state.names, first)

    def plain_action(self, state: PunballState, sheet: Sheet) -> Action:
        if state.streak is not None:
            return Land(0.0)
        name = next(name for name, unit in state.units.items() if unit.side == state.turn)
        return Move(name, (0.0, FULL_PULL), PERFECT_MS)

    def end(self, state: PunballState, reason: CommonReason, winner: Side | None) -> PunballState:
        return rounds.end_round(state, reason, winner)

    def time_out(self, state: PunballState, sheet: Sheet, dice: Dice) -> Outcome[PunballState]:
        """Nothing moves: the turn is passed, or its streak is landed at 0."""
        return Outcome(rounds.after_quiet_turn(state, sheet, state.units))

    def compact(self, state: PunballState, sheet: Sheet) -> PunballState:
        armies = sheet.armies
        units = {n: armies[n] if u == armies.get(n) else u for n, u in state.units.items()}
        return replace(state, units=units)

    def is_mid_turn(self, state: PunballState) -> bool:
        return state.streak is not None

    def hold(self, state: PunballState, action: Action) -> Hold | None:
        if state.options.timing != "off" and isinstance(action, Gesture):
            return Hold(
                action.unit, "move" if isinstance(action, Move) else "strike", action.hold_ms
            )
        return None

    def may_wind_up(self, state: PunballState, unit: str, do: str) -> bool:
        chosen = state.units.get(unit)
        if chosen is None or chosen.side != state.turn:
            return False
        if state.status != "playing" or state.streak is not None:
            return False
        return do == "move" or (do == "strike" and chosen.kind != "boat" and not chosen.aboard)

    def record(self, state: PunballState) -> Record | None:
        options = state.options
        if state.run is not None and state.banked is not None and state.banked_round is not None:
            name = state.names[rounds.HUMAN_SIDE]
            return RunRecord(state.run, name, state.banked, state.banked_round, options.map)
        if options.counted and options.timing == "classic" and state.result and state.turns:
            won = state.result.winner == rounds.HUMAN_SIDE
            return CountedWin(options.map, state.turns) if won else None
        return None

    def ranked_run(self, state: PunballState) -> str | None:
        return state.run

    def oldest_format(self, state: PunballState) -> int:
        # A format 1 node would take a shared map for a battlefield, and rank a rematch on it.
        return 2 if state.turns is not None or state.options.map.startswith(SHARED_PREFIX) else 1


def first_state(
    mode: Mode,
    options: Options,
    sheet: Sheet,
    dice: Dice,
    names: tuple[str, str] = ("", ""),
    first: Side = 0,
) -> PunballState:
    return PunballState(
        mode=mode,
        names=names,
        turn=first,
        status="playing",
        options=options,
        round=options.round,
        scores=(0, 0),
        bases=(0, 0),
        units=sheet.armies,
        first=first,
        quiet=0,
        run=dice.identifier() if is_ranked(mode, options, sheet) else None,
        turns=None if sheet.format == 1 else 0,
        base_hits=sheet.base_hits,
        turn_limit=sheet.turn_limit,
        pressure=(0, 0) if sheet.turn_limit and not sheet.still else None,
    )
