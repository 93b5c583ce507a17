"""A room on one node: it caches the position, and runs its clients' commands one at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

from ..callers import Caller, current_caller
from ..engine.errors import Refusal
from ..engine.game import Hold
from ..engine.match import UNTIMED, Moment
from ..engine.state import Abandon, Rename, Side
from ..protocol import limits
from ..protocol.blocked_words import BlockedWords
from ..protocol.close_codes import CloseCode
from ..protocol.frames import frame, frame_payload
from ..protocol.messages import Act, Aiming, Done, Doodle, Pong, Reaction, Snapshot, Welcome
from ..protocol.reasons import Reasons
from ..storage import keys
from ..storage.clock import RedisClock
from ..storage.errors import StorageError, Unavailable
from ..storage.subscriptions import Subscriptions
from ..threads import run_in_thread
from . import node_messages, referee, sheets
from .audience import Audience
from .client import Client
from .errors import NoSuchRoom
from .mailbox import Mailbox
from .referee import ActionRequest, Change
from .room import AnyPosition, Room, new_etag
from .seats import sides_of
from .store import FIRST_PLAY, RoomStore, position_of
from .ticker import Ticker

log = logging.getLogger(__name__)

_IN_USE_SECONDS = 3600
"""How often a room with a client is noted as in use. An unplayed room lasts several times that."""
_BOT_REPLY_BYTES = 512
"""What the bot's turn is charged as, to whoever gives it the turn."""

_Command = tuple[Callable[..., Awaitable[None]], tuple[Any, ...]]


@dataclass(frozen=True, slots=True)
class ActorContext:
    """Everything outside its room that an actor uses. All of a node's actors share one."""

    store: RoomStore
    clock: RedisClock
    subscriptions: Subscriptions
    ticker: Ticker
    blocked_words: BlockedWords
    worker_is_alive: Callable[[], bool]
    on_outbox_entry: Callable[[int], None]
    """Takes a shard in which a commit has just left an outbox entry."""
    on_exit: Callable[[str], None]
    """Takes the room's id, as the actor's last step."""


class Actor:
    """Lives from its first client's hello until its last client leaves. No public method waits."""

    room: Room
    position: AnyPosition

    def __init__(self, room_id: str, context: ActorContext, opener: Caller) -> None:
        """Reading the room and opening its map are charged to `opener`."""
        self.id = room_id
        self.channel = keys.room_hash(room_id)
        self.audience = Audience(
            partial(context.store.publish, self.channel),
            partial(context.ticker.submit, self.channel),
        )
        self.is_open = False
        """`room` and `position` are set."""
        self._context = context
        self._clients: set[Client] = set()
        """The audience, and those who wait to be admitted to it."""
        self._mailbox: Mailbox[_Command] = Mailbox()
        self._synced_at = 0.0
        """Clients have been sent everything that Redis held at this time."""
        self._failed_at = 0.0
        """When Redis last failed. Commands that were queued before then fail without a try."""
        self._aiming: tuple[Client, Side] | None = None
        """Whose wind-up the others are being shown."""
        self._noted_in_use_at = monotonic()
        self.task = asyncio.create_task(self._run(opener))

    def enter(self, client: Client) -> None:
        if len(self._mailbox.items) >= limits.MAILBOX_COMMANDS:
            return client.close(CloseCode.TRY_AGAIN, "This room is too busy.")
        self._clients.add(client)
        self._enqueue(self._admit, client, monotonic())

    def leave(self, client: Client) -> None:
        self._clients.discard(client)
        self.audience.remove(client)
        self._enqueue(self._after_leaving, client)

    def act(self, client: Client, act: Act, measured_hold: Hold | None) -> None:
        self._mailbox.put((self._answer, (client, act, measured_hold, monotonic())), wake=False)
        self._context.ticker.submit(self.channel, self._mailbox.wake)

    def refuse(self, client: Client, refusal: Refusal, action_id: str | None) -> None:
        """Refusals and pongs are queued too, so that a client is answered in the order it asked."""
        self._enqueue(self._refuse, client, refusal, action_id)

    def ping(self, client: Client) -> None:
        self._enqueue(self._pong, client)

    def react(self, client: Client, what: Doodle) -> None:
        self._enqueue(self._react, client, what)

    def after_queued(self, callback: Callable[[], None]) -> None:
        """Call back once every command that is queued now has been run."""
        self._enqueue(self._call, callback)

    def notice_etag(self, etag: bytes | None) -> None:
        """Catch up if this etag, which Redis held a moment ago, is not the cached position's."""
        if not (self.is_open and etag == self.position.etag):
            self._enqueue(self._sync_to_etag, etag, monotonic())

    def refresh_presence(self) -> None:
        self.audience.refresh(self.position.state.mode == "bot" and self._context.worker_is_alive())

    def stay_in_use(self) -> None:
        """Called often. It keeps an unplayed room from expiring while a client is in it."""
        if monotonic() - self._noted_in_use_at > _IN_USE_SECONDS:
            self._noted_in_use_at = monotonic()
            self._enqueue(self._note_in_use)

    def show_aim(
        self, client: Client, unit: str, do: str, pull: tuple[float, float] | None
    ) -> None:
        """Relay a wind-up to everyone else, if it is one that this client could finish."""
        if not client.sides:
            return
        state = self.position.state
        if state.turn in client.sides and self.room.game.may_wind_up(state, unit, do):
            self._aiming = client, state.turn
            self.audience.relay(frame(Aiming(state.turn, unit, do, pull)), client, droppable=True)

    def hide_aim(self, client: Client) -> None:
        if self._aiming and self._aiming[0] is client:
            self.audience.relay(frame(Aiming(self._aiming[1])), client)
            self._aiming = None

    def _enqueue(self, command: Callable[..., Awaitable[None]], *args: Any) -> None:
        self._mailbox.put((command, args))

    async def _run(self, opener: Caller) -> None:
        current_caller.set(opener)
        try:
            await self._open()
            while self._clients or self._mailbox.items:
                for command, args in await self._mailbox.take_all():
                    await command(*args)
        except NoSuchRoom as error:
            self._close_all(CloseCode.NO_SUCH_ROOM, str(error))
        except (StorageError, Refusal) as error:
            # For a newer format too: a client that reconnects may reach a node that can read it.
            # A refusal is of the opener, whose address could not pay for the reading.
            self._close_all(CloseCode.TRY_AGAIN, str(error))
        except Exception:
            log.exception("The room's actor failed", extra={"room": self.id})
            self._close_all(CloseCode.TRY_AGAIN, "The server failed. Reconnect to go on.")
        finally:
            self.audience.close()
            self._context.subscriptions.remove(self.channel)
            self._context.on_exit(self.id)

    async def _open(self) -> None:
        store = self._context.store
        # Subscribe before reading. In the other order, a commit between the two would be missed.
        await self._context.subscriptions.add(self.channel, self._on_node_message)
        self._synced_at = monotonic()
        config, position = await store.load(self.id)
        await self._context.clock.now()  # Only its first reading can fail.
        if config.custom:
            current_caller.get().charge_read(len(config.map_file()))
        self.room = await sheets.open_room(self.id, config)
        self.position = self.room.compact(position)
        self.is_open = True
        self.refresh_presence()
        await self._note_in_use()

    async def _note_in_use(self) -> None:
        with suppress(Unavailable):  # This write fails if Redis is full, but watching can go on.
            await self._context.store.note_in_use(self.room)

    def _close_all(self, code: CloseCode, reason: str) -> None:
        for client in self._clients:
            client.close(code, reason)

    def _on_node_message(self, message: bytes) -> None:
        if message.startswith(node_messages.COMMITTED):
            self.notice_etag(message[1:])
        elif message.startswith(node_messages.STEP):
            self._enqueue(self._follow, message)
        else:
            self.audience.on_node_message(message)

    async def _admit(self, client: Client, asked_at: float) -> None:
        if not await self._sync(asked_at):
            client.close(CloseCode.TRY_AGAIN, "The server's store, Redis, cannot be reached.")
        elif client in self._clients and self._seat(client):
            snapshot = frame(Snapshot(self.position.seq, self.position.state))
            try:
                client.caller.charge_read(len(snapshot))
            except Refusal as refusal:
                return client.close(CloseCode.TRY_AGAIN, str(refusal))
            client.send(Welcome(client.sides, await self._context.clock.now()))
            client.write(snapshot)
            self.audience.add(client)

    def _seat(self, client: Client) -> bool:
        """Give a client its token's seat, or let it watch. If neither, close it and say False."""
        seats = self.position.seats
        if client.token_hash in seats:
            client.seat = 0 if client.token_hash == seats[0] else 1
            client.sides = sides_of(client.seat, self.position.state.mode)
        elif client.token_hash:
            client.seat = None
            client.close(CloseCode.WRONG_TOKEN, "That token holds no seat in this room.")
            return False
        elif self.audience.presence().watchers >= limits.SPECTATORS:
            reason = f"This room has {limits.SPECTATORS:,} spectators already."
            client.close(CloseCode.TRY_AGAIN, reason)
            return False
        return True

    async def _refuse(self, client: Client, refusal: Refusal, action_id: str | None) -> None:
        client.refuse(refusal, action_id)

    async def _call(self, callback: Callable[[], None]) -> None:
        callback()

    async def _pong(self, client: Client) -> None:
        client.send(Pong(self.position.seq, await self._context.clock.now()))

    async def _react(self, client: Client, what: Doodle) -> None:
        if client.seat is None:
            return client.refuse(Refusal(Reasons.NOT_SEATED), None)
        turn = self.position.state.turn
        data = frame(Reaction(what, turn if turn in client.sides else client.seat))
        self.audience.relay(data, client)
        client.write(data)

    async def _after_leaving(self, client: Client) -> None:
        self.hide_aim(client)

    async def _follow(self, message: bytes) -> None:
        """Take up another node's commit without asking Redis, if it starts from our position."""
        step = node_messages.decode_step(message)
        if step.parent == self.position.etag:
            self.position = position_of(self.room, step.format, step.position)
            self.audience.broadcast(frame_payload(step.diff))

    async def _sync_to_etag(self, etag: bytes | None, noticed_at: float) -> None:
        if etag != self.position.etag:
            await self._sync(noticed_at)

    async def _answer(
        self, client: Client, act: Act, measured_hold: Hold | None, asked_at: float
    ) -> None:
        try:
            action = referee.read_action(self.room.game, act.action)
            if type(action) is Rename:
                self._context.blocked_words.check(action.name.strip())
            if client.seat is None:
                raise Refusal(Reasons.NOT_SEATED)
            if asked_at < self._failed_at:
                raise Refusal(Reasons.STORE_AWAY)
            request = ActionRequest(client.seat, act.id, act.seq, action, measured_hold)
            await self._judge_and_commit(client, request)
        except Refusal as refusal:
            client.refuse(refusal, act.id)
            self.hide_aim(client)
        except Unavailable as error:
            self._failed_at = monotonic()
            client.refuse(error, act.id)

    async def _judge_and_commit(self, client: Client, request: ActionRequest) -> None:
        """Commit the request, or answer `done` if it is a resend. Raises `Refusal`.

        The cached position may be behind. So after a refusal or a lost compare-and-set, this
        catches up with Redis, and judges again if the position has changed.
        """
        while True:
            judged_on, refusal = self.position, None
            is_timed = judged_on.state.options.clock or type(request.action) is Abandon
            moment = await self._moment(request) if is_timed else UNTIMED
            try:
                if self.room.heavy:
                    current_caller.set(client.caller)
                    change = await run_in_thread(
                        referee.judge, self.room, judged_on, request, new_etag(), moment
                    )
                else:
                    change = referee.judge(self.room, judged_on, request, new_etag(), moment)
                if change.step == "round":
                    await self._charge_new_run(client.caller, change)
                reply_bytes = _BOT_REPLY_BYTES if change.after.bot_to_move else 0
                client.caller.charge_stored(len(change.diff) + reply_bytes)
            except Refusal as error:
                refusal = error
            else:
                store = self._context.store
                committed = await store.commit(self.room, change, request, subscribed=True)
                if committed == FIRST_PLAY:
                    self._enqueue(self._note_in_use)
                if committed:
                    return self._after_commit(change, request)
            if (seq := await self._catch_up(request)) is not None:
                return client.send(Done(request.id, seq))
            if refusal and self.position is judged_on:
                raise refusal

    async def _charge_new_run(self, caller: Caller, change: Change) -> None:
        """A rematch that opens a ranked run makes a row, as a new room does. Raises `Refusal`."""
        run = self.room.game.ranked_run(change.after.state)
        if run and run != self.room.game.ranked_run(change.before.state):
            if await self._context.store.is_nearly_full(self.id):
                raise Refusal(Reasons.STORE_FULL)
            caller.charge_room()

    async def _moment(self, request: ActionRequest) -> Moment:
        abandons = type(request.action) is Abandon
        idle_ms = await self._context.store.idle_ms(self.room) if abandons else 0
        return Moment(await self._context.clock.now(), idle_ms)

    def _after_commit(self, change: Change, request: ActionRequest) -> None:
        self.position = change.after
        if self._aiming and request.measured_hold:
            (sender, side), self._aiming = self._aiming, None
            self.audience.relay(frame(Aiming(side)), sender, then=frame_payload(change.diff))
        else:
            self.audience.broadcast(frame_payload(change.diff))
        if change.record:
            self._context.on_outbox_entry(keys.shard_of(self.id))

    async def _sync(self, as_of: float) -> bool:
        """Whether clients have all that Redis held at the time `as_of`, after catching up if not.

        If Redis has failed since that time, it is not asked again: otherwise each queued command
        would wait for a timeout of its own.
        """
        if self._synced_at < as_of and self._failed_at < as_of:
            try:
                await self._catch_up()
            except Unavailable:
                self._failed_at = monotonic()
        return self._synced_at >= as_of

    async def _catch_up(self, request: ActionRequest | None = None) -> int | None:
        """Broadcast what others have committed. If that includes `request`, return its `seq`."""
        asked_at = monotonic()
        position, diffs, committed_as = await self._context.store.changes_since(
            self.room, self.position, request
        )
        self._synced_at = asked_at
        if position:
            self.position = position
            for diff in diffs:
                self.audience.broadcast(frame_payload(diff))
            if not diffs:
                self._broadcast_snapshot()
        return committed_as

    def _broadcast_snapshot(self) -> None:
        """For when the log has no diffs from the position that clients hold to the current one."""
        for client in self.audience.clients:
            if client.token_hash:
                self._seat(client)  # A failover may have lost the join that gave it its seat.
        self.audience.broadcast(frame(Snapshot(self.position.seq, self.position.state)))
