"""Judges an action against a position, with no I/O. The store then commits what it allows."""

from functools import cache
from hashlib import blake2b
from random import randbytes
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..engine import match
from ..engine.dice import Dice
from ..engine.errors import Refusal, illegal
from ..engine.game import AnyGame, Hold, Outcome, Standing
from ..engine.state import Action, CommonAction, Rename, Side
from . import limits, patch
from .frames import encode
from .messages import HOLD_TOLERANCE_MS, Diff
from .room import AnyPosition, Position, Room
from .seats import sides_of
from .untrusted import Tagged, tidy

TAG_BYTES = 8


class Order(Struct, frozen=True, gc=False):
    """An action as a seat asked for it."""

    seat: Side
    id: str
    seq: int
    action: Action
    held: Hold | None
    """The wind-up as this node timed it."""

    def receipt(self) -> bytes:
        return blake2b(self.id.encode(), digest_size=8).digest()


class Change(NamedTuple):
    """One step of a room's history, ready to commit."""

    before: AnyPosition
    after: AnyPosition
    diff: bytes
    """The encoded message."""
    standing: Standing | None
    """The run's row, if this step changes it."""


def new_tag() -> bytes:
    return randbytes(TAG_BYTES)


def read_action(game: AnyGame, raw: dict[str, Any]) -> Action:
    """Raises `Refusal`."""
    try:
        action: Action = _actions_of(game).convert(raw)
    except Refusal:
        action = _actions_of(game).convert(tidy(raw))
    if type(action) is Rename:
        match.clean_name(action.name)
    return action


def judge(room: Room, position: AnyPosition, order: Order) -> Change:
    """Make the contract's checks from `stale` onward, in its order. Raises `Refusal`."""
    action = order.action
    earliest = position.seq if match.needs_turn(action) else position.round_seq
    if not earliest <= order.seq <= position.seq:
        raise Refusal("stale", f"That answers seq {order.seq}, and the room is at {position.seq}.")
    change = play(room, position, order.seat, action, order.id)
    # The rules end every round, so only actions that take no turn could grow a log for ever.
    if position.seq - position.round_seq >= limits.LOG_LENGTH and (
        isinstance(action, Rename) or change.after.state == position.state
    ):
        raise illegal("This round's log is full: only play can add to it now.")
    if claimed := room.game.hold(position.state, action):
        _check_hold(claimed, order.held)
    return change


def play(
    room: Room, position: AnyPosition, seat: Side, action: Action, action_id: str | None = None
) -> Change:
    """Apply the rules, which are the same for a person and a bot. Raises `Refusal`."""
    state = position.state
    dice = Dice(room.seed, position.seq)
    side, outcome = match.act(
        room.game, state, room.sheet, sides_of(seat, state.mode), action, dice
    )
    return _step(room.game, position, position.seats, outcome, side, action_id)


def seat_guest(game: AnyGame, position: AnyPosition, token_hash: bytes, name: str) -> Change:
    state = replace(match.named(position.state, 1, name), status="playing")
    return _step(game, position, (*position.seats, token_hash), Outcome(state), None, None)


def _step(
    game: AnyGame,
    before: AnyPosition,
    seats: tuple[bytes, ...],
    outcome: Outcome[Any],
    by: Side | None,
    action_id: str | None,
) -> Change:
    state, events, new_round = outcome
    seq = before.seq + 1
    after = Position(new_tag(), seq, seq if new_round else before.round_seq, seats, state)
    diff = encode(Diff(seq, patch.between(before.state, state), events, by, action_id))
    standing = game.standing(state)
    if standing and standing == game.standing(before.state):
        standing = None
    return Change(before, after, diff, standing)


def _check_hold(claimed: Hold, measured: Hold | None) -> None:
    if measured is None or (measured.unit, measured.do) != (claimed.unit, claimed.do):
        raise Refusal("no_press", "The server saw no press for that unit and action.")
    if abs(measured.ms - claimed.ms) > HOLD_TOLERANCE_MS:
        raise Refusal(
            "bad_timing",
            f"The hold was given as {claimed.ms:.6g} ms, and the server timed {measured.ms:.0f}.",
        )


@cache
def _actions_of(game: AnyGame) -> Tagged:
    return Tagged(game.action_type | CommonAction, "The action")
