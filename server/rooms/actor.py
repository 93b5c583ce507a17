"""A room on one node: it caches the position, and takes its clients' commands one at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any

from ..engine.errors import Refusal
from ..engine.game import Hold
from ..engine.state import Side
from . import keys, limits, metrics, notes, referee, sheets
from .audience import Audience
from .client import Client, Close
from .errors import NewerFormat, NoSuchRoom, Unavailable
from .frames import frame, framed
from .mailbox import Mailbox
from .messages import Act, Aiming, Done, Pong, Snapshot, Welcome
from .referee import Change, Order
from .room import AnyPosition, Room
from .seats import sides_of

if TYPE_CHECKING:
    from .hub import Hub

log = logging.getLogger(__name__)

_Command = tuple[Callable[..., Awaitable[None]], tuple[Any, ...]]


class Actor:
    """Lives from its first client's hello until its last one leaves. No public method waits."""

    room: Room
    position: AnyPosition

    def __init__(self, hub: "Hub", room_id: str) -> None:
        self.id = room_id
        self.channel = keys.room_hash(room_id)
        self.audience = Audience(partial(hub.store.publish, self.channel))
        self.is_open = False
        """`room` and `position` are set."""
        self._hub = hub
        self._callers: set[Client] = set()
        """The audience, and those who wait to join it."""
        self._mailbox: Mailbox[_Command] = Mailbox()
        self._checked_at = 0.0
        """Whatever Redis held at this moment has been passed on."""
        self._failed_at = 0.0
        self._shown: tuple[Client, Side] | None = None
        self.task = asyncio.create_task(self._run())

    def enter(self, client: Client) -> None:
        self._callers.add(client)
        self._post(self._admit, client, monotonic())

    def leave(self, client: Client) -> None:
        self._callers.discard(client)
        self.audience.remove(client)
        self._post(self._hide_hand_later, client)

    def act(self, client: Client, act: Act, held: Hold | None) -> None:
        self._post(self._answer, client, act, held, monotonic())

    def refuse(self, client: Client, refusal: Refusal, action_id: str | None) -> None:
        """Refusals and pongs queue too, so that a client's answers come in its own order."""
        self._post(self._refuse, client, refusal, action_id)

    def ping(self, client: Client) -> None:
        self._post(self._pong, client)

    def hint(self, tag: bytes | None) -> None:
        """Redis held this tag a moment ago."""
        if not (self.is_open and tag == self.position.tag):
            self._post(self._take_hint, tag, monotonic())

    def refresh_presence(self) -> None:
        self.audience.refresh(self._hub.worker_is_alive and self.position.state.mode == "bot")

    def show_hand(
        self, client: Client, unit: str, do: str, pull: tuple[float, float] | None
    ) -> None:
        if not client.sides:
            return
        state = self.position.state
        if state.turn in client.sides and self.room.game.may_wind_up(state, unit, do):
            self._shown = client, state.turn
            self.audience.relay(frame(Aiming(state.turn, unit, do, pull)), client, spare=True)

    def hide_hand(self, client: Client) -> None:
        if self._shown and self._shown[0] is client:
            self.audience.relay(frame(Aiming(self._shown[1])), client)
            self._shown = None

    def _post(self, command: Callable[..., Awaitable[None]], *args: Any) -> None:
        self._mailbox.put((command, args))

    async def _run(self) -> None:
        try:
            await self._open()
            while self._callers or self._mailbox.letters:
                for command, args in await self._mailbox.take_all():
                    await command(*args)
        except NoSuchRoom as error:
            self._turn_out(Close.NO_SUCH_ROOM, str(error))
        except Unavailable as error:
            self._turn_out(Close.BUSY, str(error))
        except Exception:
            log.exception("The room's actor failed", extra={"room": self.id})
            self._turn_out(Close.BUSY, "The server failed. Reconnect to go on.")
        finally:
            self.audience.disperse()
            self._hub.forget(self)

    async def _open(self) -> None:
        store = self._hub.store
        # Subscribe, then read: a commit in between is heard twice, and not never.
        await self._hub.subscriptions.add(self.channel, self._hear)
        self._checked_at = monotonic()
        founding, self.position = await store.load(self.id)
        self.room = await sheets.open_room(self.id, founding)
        self.is_open = True
        self.refresh_presence()
        with suppress(Unavailable):  # A full Redis can still be watched.
            await store.enrol(self.id)

    def _turn_out(self, code: Close, reason: str) -> None:
        for client in self._callers:
            client.close(code, reason)

    def _hear(self, note: bytes) -> None:
        if note.startswith(notes.TAG):
            self.hint(note[1:])
        else:
            self.audience.hear(note)

    async def _admit(self, client: Client, asked_at: float) -> None:
        if not await self._is_current(asked_at):
            client.close(Close.BUSY, "The server's store, Redis, cannot be reached.")
        elif client in self._callers and self._seat(client):
            client.send(Welcome(client.sides))
            client.send(Snapshot(self.position.seq, self.position.state))
            self.audience.add(client)

    def _seat(self, client: Client) -> bool:
        seats = self.position.seats
        if client.token_hash in seats:
            client.seat = 0 if client.token_hash == seats[0] else 1
            client.sides = sides_of(client.seat, self.position.state.mode)
        elif client.token_hash:
            client.seat = None
            client.close(Close.WRONG_TOKEN, "That token holds no seat in this room.")
            return False
        elif self.audience.presence().watchers >= limits.SPECTATORS:
            client.close(Close.BUSY, f"This room has {limits.SPECTATORS:,} spectators already.")
            return False
        return True

    async def _refuse(self, client: Client, refusal: Refusal, action_id: str | None) -> None:
        client.refuse(refusal, action_id)

    async def _pong(self, client: Client) -> None:
        client.send(Pong(self.position.seq))

    async def _hide_hand_later(self, client: Client) -> None:
        self.hide_hand(client)

    async def _take_hint(self, tag: bytes | None, heard_at: float) -> None:
        if tag != self.position.tag:
            await self._is_current(heard_at)

    async def _answer(self, client: Client, act: Act, held: Hold | None, asked_at: float) -> None:
        try:
            action = referee.read_action(self.room.game, act.action)
            if client.seat is None:
                raise Refusal("not_seated", "You are watching this match, not playing it.")
            if asked_at < self._failed_at:
                raise Refusal("unavailable", "The server's store, Redis, is not answering.")
            await self._settle(client, Order(client.seat, act.id, act.seq, action, held))
        except Refusal as refusal:
            client.refuse(refusal, act.id)
            self.hide_hand(client)
        except NewerFormat:
            raise
        except Unavailable as error:
            self._failed_at = monotonic()
            client.refuse(Refusal("unavailable", str(error)), act.id)

    async def _settle(self, client: Client, order: Order) -> None:
        """Commit the order, or find it done, or refuse it on a position that Redis confirms."""
        while True:
            judged_on, refusal = self.position, None
            try:
                if self.room.heavy:
                    change = await sheets.aside(referee.judge, self.room, judged_on, order)
                else:
                    change = referee.judge(self.room, judged_on, order)
            except Refusal as error:
                refusal = error
            else:
                sent_at = monotonic()
                committed = await self._hub.store.commit(self.room, change, order, listening=True)
                metrics.COMMIT_SECONDS.observe(monotonic() - sent_at)
                if committed:
                    return self._tell(change, order)
            if (done := await self._catch_up(order)) is not None:
                return client.send(Done(order.id, done))
            if refusal and self.position is judged_on:
                raise refusal

    def _tell(self, change: Change, order: Order) -> None:
        self.position = change.after
        if self._shown and order.held:
            (sender, side), self._shown = self._shown, None
            self.audience.relay(frame(Aiming(side)), sender, then=framed(change.diff))
        else:
            self.audience.broadcast(framed(change.diff))
        if change.standing:
            self._post(self._hub.leaderboard.post, keys.shard_of(self.id))

    async def _is_current(self, as_of: float) -> bool:
        """Catch up, unless that was done since. Those who queued behind a failure share it."""
        if self._checked_at < as_of and self._failed_at < as_of:
            try:
                await self._catch_up()
            except NewerFormat:
                raise
            except Unavailable:
                self._failed_at = monotonic()
        return self._checked_at >= as_of

    async def _catch_up(self, order: Order | None = None) -> int | None:
        """Returns the `seq` that the order was committed as, if it was."""
        asked_at = monotonic()
        position, diffs, done = await self._hub.store.follow(self.room, self.position, order)
        self._checked_at = asked_at
        if position:
            self.position = position
            for diff in diffs:
                self.audience.broadcast(framed(diff))
            if not diffs:
                self._start_over()
        return done

    def _start_over(self) -> None:
        """The log does not lead here from what clients hold. A failover may even undo a seat."""
        for client in self.audience.clients:
            if client.token_hash:
                self._seat(client)
        self.audience.broadcast(frame(Snapshot(self.position.seq, self.position.state)))
