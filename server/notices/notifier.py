"""Takes seats' subscriptions, and decides when a notice is sent.

A commit that begins a turn sets the timer `notice:ROOM`. Its handler only starts a task, which
checks that the seat is away, claims the turn's one notice, and sends it. The timer goes on firing
until the notice is claimed or the turn is over, so a seat that leaves later is still told.
"""

import asyncio
import logging
from base64 import urlsafe_b64encode
from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple, Self

import msgspec

from .. import metrics
from ..engine.errors import Failure
from ..engine.state import LONGEST_CLOCK, TWO_DEVICE_MODES, Side, State, other
from ..protocol.http import Notice, PushSubscription
from ..protocol.reasons import Reasons
from ..rooms.errors import NoSuchRoom
from ..rooms.seats import hashed
from ..rooms.store import RoomStore
from ..settings import Settings
from ..storage.clock import RedisClock
from ..storage.errors import StorageError
from ..storage.redis_client import RedisClient
from . import recipient
from .origins import Endpoint, ListedOrigin, PushOrigins, parse_endpoint
from .roll_call import RollCall
from .sender import NoAnswer, PushMessage, Sender
from .site_key import SiteKey
from .store import NoticeStore, Pending

log = logging.getLogger(__name__)

_GONE = (404, 410)
_SOONEST_RECHECK_MS, _LATEST_RECHECK_MS = 1000, 5000
_SHORTEST_LIFE_SECONDS = 60
_DRAIN_SECONDS = 2.0
"""How long notices under way get to finish when the node stops."""


class _DueNotice(NamedTuple):
    room_id: str
    seat: Side
    state: State
    pending: Pending
    stored: bytes
    to: recipient.Recipient
    endpoint: Endpoint


class Notifier:
    """Sends for as long as its context is open."""

    def __init__(self, redis: RedisClient, clock: RedisClock, settings: Settings) -> None:
        self._rooms, self._store, self._clock = RoomStore(redis), NoticeStore(redis), clock
        self._key, self._roll_call = SiteKey(redis), RollCall(redis)
        self._origins = PushOrigins(settings.push_origins)
        self._sender = Sender(settings.push_seconds)
        self._most_at_once = settings.pushes_at_once
        self._wait_ms = round(settings.notice_seconds * 1000)
        self._recheck_ms = min(max(self._wait_ms // 6, _SOONEST_RECHECK_MS), _LATEST_RECHECK_MS)
        self._under_way: dict[ListedOrigin, dict[tuple[str, int], asyncio.Task[None]]] = (
            defaultdict(dict)
        )
        """By room and due time. Each push service has its own share, so none delays another."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if tasks := [task for share in self._under_way.values() for task in share.values()]:
            await asyncio.wait(tasks, timeout=_DRAIN_SECONDS)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._roll_call.close()

    async def public_key(self) -> str | None:
        """None where notices are off, or cannot be offered until Redis is back."""
        return await self._key.public() if self._origins else None

    async def subscribe(
        self, room_id: str, token: str, subscription: PushSubscription | None, site_host: str
    ) -> None:
        """`None` unsubscribes. Harmless to repeat. Raises `Failure`."""
        _, position = await self._rooms.load(room_id)
        if hashed(token) not in position.seats:
            raise Failure(Reasons.TOKEN_HOLDS_NO_SEAT)
        seat: Side = 0 if hashed(token) == position.seats[0] else 1
        if subscription is None:
            return await self._store.unsubscribe(room_id, seat)
        to = recipient.check(subscription, self._origins, site_host)
        await self._store.subscribe(room_id, seat, to, self._wait_ms)

    async def on_timer(self, room_id: str) -> int | None:
        pending = await self._store.pending(room_id)
        if pending is None or not any(pending.recipients):
            return None
        now = await self._clock.now()
        if now < pending.due:
            return pending.due
        notice = await self._due_notice(room_id, pending)
        if notice is None:
            return None
        # The list may have changed since the subscription was stored.
        listed = self._origins.find(notice.endpoint.origin)
        if listed is None:
            _report("not_listed", notice, "it is not in --push-origins")
            return None
        share, name = self._under_way[listed], (room_id, pending.due)
        if name not in share and len(share) < self._most_at_once:
            share[name] = asyncio.create_task(self._send_if_away(notice))
            share[name].add_done_callback(lambda _: share.pop(name))
        return now + self._recheck_ms

    async def _due_notice(self, room_id: str, pending: Pending) -> _DueNotice | None:
        """None unless a seat that has subscribed is to move."""
        try:
            state = (await self._rooms.status(room_id, known_seq=-1)).state
        except NoSuchRoom:
            return None
        assert state
        seat = 0 if state.mode == "local" else state.turn
        stored = pending.recipients[seat]
        if state.status != "playing" or stored is None:
            return None
        to = recipient.decode(stored)
        endpoint = parse_endpoint(to.endpoint)
        return endpoint and _DueNotice(room_id, seat, state, pending, stored, to, endpoint)

    async def _send_if_away(self, notice: _DueNotice) -> None:
        room_id, seat = notice.room_id, notice.seat
        try:
            if not await self._roll_call.is_away(room_id, notice.state.turn):
                return
            key, message = await self._key.load(), _message(notice, await self._clock.now())
            # Claimed before it is sent, so a crash here loses a notice and never repeats one.
            if not await self._store.claim(room_id, seat, notice.pending):
                return
            status = await self._sender.send(notice.endpoint, notice.to, key, message)
            if status in _GONE:
                await self._store.drop(room_id, seat, notice.stored)
                metrics.NOTICES.labels("gone").inc()
            elif 200 <= status < 300:
                metrics.NOTICES.labels("sent").inc()
            else:
                _report("refused", notice, f"it answered {status}")
        except NoAnswer as error:
            _report("no_answer", notice, str(error))
        except StorageError:
            pass  # The timer fires again.
        except Exception:
            log.exception("A notice failed", extra={"room": room_id})


def _message(notice: _DueNotice, now: int) -> PushMessage:
    state = notice.state
    opponent = state.names[other(state.turn)] if state.mode in TWO_DEVICE_MODES else ""
    payload = msgspec.json.encode(Notice(notice.room_id, notice.seat, opponent or None))
    # The push service can read the topic, and whoever has a room's id can watch the room.
    topic = urlsafe_b64encode(sha256(notice.room_id.encode()).digest()[:18]).decode()
    seconds_left = (state.deadline - now) // 1000 if state.deadline else LONGEST_CLOCK
    return PushMessage(payload, topic, max(seconds_left, _SHORTEST_LIFE_SECONDS))


def _report(outcome: str, notice: _DueNotice, cause: str) -> None:
    """The endpoint's path stays out of the log."""
    metrics.NOTICES.labels(outcome).inc()
    origin = notice.endpoint.origin
    log.warning("A notice to %s failed: %s", origin, cause, extra={"room": notice.room_id})
