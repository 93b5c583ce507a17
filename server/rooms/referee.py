"""Judges an action against a position, and works out the change for the store to commit.

Everything here is a pure function: the caller supplies the time and the new position's etag.
"""

from functools import cache
from hashlib import blake2b
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from ..engine import clock, match
from ..engine.dice import Dice
from ..engine.errors import Refusal
from ..engine.game import AnyGame, Hold, Outcome, Record
from ..engine.match import UNTIMED, Moment
from ..engine.names import clean_name
from ..engine.state import Action, CommonAction, Rematch, Rename, Side
from ..protocol import limits, patch
from ..protocol.frames import encode
from ..protocol.messages import HOLD_TOLERANCE_MS, Diff
from ..protocol.reasons import Reasons
from ..protocol.validation import UnionConverter, normalize
from ..storage.outbox import MatchReport
from .room import AnyPosition, Position, Room
from .seats import sides_of

_RECEIPT_ID_BYTES, _SEQ_BYTES = 8, 4
RECEIPT_BYTES = _RECEIPT_ID_BYTES + _SEQ_BYTES

Step = Literal["round", "turn", "part", "aside"]
"""What a change does: begins a round; ends a turn, or begins the first; goes on with the same
turn; or is no play at all, like a new name."""


class ActionRequest(Struct, frozen=True, gc=False):
    """An `act` message from a seated client, with its action typed."""

    seat: Side
    id: str
    seq: int
    action: Action
    measured_hold: Hold | None
    """The wind-up as this node timed it."""

    def receipt_id(self) -> bytes:
        """The action's id at a fixed width, as it is stored among the seat's receipts."""
        return blake2b(self.id.encode(), digest_size=_RECEIPT_ID_BYTES).digest()

    def receipt(self, committed_as: int) -> bytes:
        return self.receipt_id() + committed_as.to_bytes(_SEQ_BYTES)


class Change(Struct, frozen=True, gc=False):
    """One step of a room's history, ready to commit."""

    before: AnyPosition
    after: AnyPosition
    diff: bytes
    """The encoded `Diff` message."""
    record: Record | MatchReport | None
    """What to leave in the outbox, if this step changes that."""
    step: Step


def read_action(game: AnyGame, raw: dict[str, Any]) -> Action:
    """Raises `Refusal`."""
    try:
        action: Action = _action_converter(game).convert(raw)
    except Refusal:
        action = _action_converter(game).convert(normalize(raw))
    if type(action) is Rename:
        clean_name(action.name)  # A bad name is `malformed`, which is checked first.
    return action


def judge(
    room: Room, position: AnyPosition, request: ActionRequest, etag: bytes, moment: Moment = UNTIMED
) -> Change:
    """Make docs/protocol.md's checks from `stale` onward, in that order. Raises `Refusal`."""
    action = request.action
    earliest = position.seq if match.needs_turn(action) else position.round_seq
    if not earliest <= request.seq <= position.seq:
        raise Refusal(Reasons.STALE, answered=request.seq, current=position.seq)
    change = play(room, position, request.seat, action, etag, request.id, moment)
    # The rules end every round. Only the actions that are refused here could go on without end.
    if position.seq - position.round_seq >= limits.LOG_LENGTH and (
        match.can_repeat_forever(action) or change.after.state == position.state
    ):
        raise Refusal(Reasons.LOG_FULL)
    if claimed := room.game.hold(position.state, action):
        _check_hold(claimed, request.measured_hold)
    return change


def play(
    room: Room,
    position: AnyPosition,
    seat: Side,
    action: Action,
    etag: bytes,
    action_id: str | None = None,
    moment: Moment = UNTIMED,
) -> Change:
    """Apply the rules, which are the same for a person and a bot. Raises `Refusal`."""
    state = position.state
    dice = Dice(room.seed, position.seq)
    side, outcome = match.act(
        room.game, state, room.sheet, sides_of(seat, state.mode), action, dice, moment
    )
    step: Step = "turn"
    if type(action) in (Rename, Rematch):
        step = "aside"
    elif room.game.is_mid_turn(outcome.state):
        step = "part"
    change = change_to(outcome, room.game, position, position.seats, etag, side, action_id, step)
    return _with_report(room, change) if state.paired_by else change


def time_out(room: Room, position: AnyPosition, etag: bytes, now: int) -> Change:
    """For a position whose deadline has come."""
    dice = Dice(room.seed, position.seq)
    outcome = clock.run_out(room.game, position.state, room.sheet, dice, now)
    step: Step = "turn" if outcome.events else "part"
    change = change_to(outcome, room.game, position, position.seats, etag, step=step)
    return _with_report(room, change) if position.state.paired_by else change


def seat_guest(
    game: AnyGame, position: AnyPosition, token_hash: bytes, name: str, etag: bytes, now: int
) -> Change:
    state = clock.start(replace(match.named(position.state, 1, name), status="playing"), now)
    return change_to(Outcome(state), game, position, (*position.seats, token_hash), etag)


def change_to(
    outcome: Outcome[Any],
    game: AnyGame,
    before: AnyPosition,
    seats: tuple[bytes, ...],
    etag: bytes,
    by: Side | None = None,
    action_id: str | None = None,
    step: Step = "turn",
) -> Change:
    """The step from `before` to `outcome`, unchecked."""
    state, new_round, seq = outcome.state, outcome.new_round, before.seq + 1
    after = Position(etag, seq, seq if new_round else before.round_seq, seats, state)
    diff = encode(Diff(seq, patch.between(before.state, state), outcome.events, by, action_id))
    record = game.record(state)
    if record and record == game.record(before.state):
        record = None
    return Change(before, after, diff, record, "round" if new_round else step)


def _with_report(room: Room, change: Change) -> Change:
    """Tell whatever paired the players, if this change ends their match or begins another."""
    state = change.after.state
    if state.status == change.before.state.status:
        return change
    over, winner = state.status == "over", state.result.winner if state.result else None
    report = MatchReport(change.after.seq, room.party, room.game.name, state.names, over, winner)
    return replace(change, record=report)


def _check_hold(claimed: Hold, measured: Hold | None) -> None:
    if measured is None or (measured.unit, measured.do) != (claimed.unit, claimed.do):
        raise Refusal(Reasons.NO_PRESS)
    if abs(measured.ms - claimed.ms) > HOLD_TOLERANCE_MS:
        raise Refusal(Reasons.BAD_TIMING, claimed_ms=claimed.ms, measured_ms=measured.ms)


@cache
def _action_converter(game: AnyGame) -> UnionConverter:
    return UnionConverter(game.action_type | CommonAction, "action")
