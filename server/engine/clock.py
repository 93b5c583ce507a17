"""The turn clock's rules. The engine never reads a clock: it is handed the time, in Unix ms."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from .dice import Dice
from .errors import BadOptions, MatchReasons
from .game import Game, Outcome, S, SheetT
from .state import (
    LONGEST_CLOCK,
    PAIRED_CLOCK,
    SHORTEST_CLOCK,
    TWO_DEVICE_MODES,
    Mode,
    Side,
    State,
    TimedOut,
    other,
    with_side,
)

REST_OF_TURN_MS = 6000
"""The least time left after the first part of a turn: a second to watch it, and five to finish."""
MOST_LATE_MS = 5000
"""A timeout that is later than this was held up by an outage, in which nobody could play."""
_MOST_ADDED_MS = 15_000
"""Well over all that a turn can be given beyond its clock's seconds."""


def read_option(mode: Mode, options: Mapping[str, Any]) -> int | None:
    """The seconds for a turn that a room's options ask for. Raises `BadOptions`."""
    seconds = options.get("clock")
    if seconds is None:
        return PAIRED_CLOCK if mode == "paired" else None
    is_number = isinstance(seconds, int | float)
    if not (is_number and SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK and seconds == int(seconds)):
        raise BadOptions(MatchReasons.BAD_CLOCK_OPTION, least=SHORTEST_CLOCK, most=LONGEST_CLOCK)
    if mode not in TWO_DEVICE_MODES:
        raise BadOptions(MatchReasons.CLOCK_NEEDS_TWO_DEVICES)
    return int(seconds)


def start(state: S, now: int) -> S:
    """Start a match's clock, if it has one. A paired side earns its second chance by playing."""
    last_chance = (True, True) if state.mode == "paired" else None
    return _wind(replace(state, last_chance=last_chance), now)


def stop(state: S) -> S:
    return replace(state, deadline=None, last_chance=None)


def after_play(game: Game[S, Any], state: S, side: Side, now: int) -> S:
    """Set the clock of the state to which `side` has just played."""
    if state.deadline is None:
        return state
    if game.is_mid_turn(state):
        return replace(state, deadline=max(state.deadline, now + REST_OF_TURN_MS))
    return _next_turn(game, state, side, now, timed_out=False)


def is_too_far_off(state: State, now: int) -> bool:
    """Whether more time is left than a turn can have, as it is if the time steps back."""
    seconds = state.options.clock or 0
    return state.deadline is not None and state.deadline - now > seconds * 1000 + _MOST_ADDED_MS


def run_out(game: Game[S, SheetT], state: S, sheet: SheetT, dice: Dice, now: int) -> Outcome[S]:
    """What happens once `now` has reached the state's deadline, or that is too far off."""
    assert state.deadline is not None
    if now - state.deadline > MOST_LATE_MS or is_too_far_off(state, now):
        return Outcome(_wind(state, now))
    side = state.turn
    if state.last_chance and state.last_chance[side]:
        return Outcome(stop(game.end(state, "time", other(side))), (TimedOut(side),))
    played = game.time_out(state, sheet, dice)
    state = _next_turn(game, played.state, side, now, timed_out=True)
    return Outcome(state, (TimedOut(side), *played.events))


def _next_turn(game: Game[S, Any], state: S, side: Side, now: int, *, timed_out: bool) -> S:
    if state.status != "playing":
        return stop(state)
    last_chance = with_side(state.last_chance or (False, False), side, timed_out)
    state = replace(state, last_chance=last_chance if any(last_chance) else None)
    return _wind(state, now + game.watch_ms)


def _wind(state: S, starts_at: int) -> S:
    seconds = state.options.clock
    return replace(state, deadline=starts_at + seconds * 1000) if seconds else state
