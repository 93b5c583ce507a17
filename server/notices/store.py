"""What notices keep in a room's hash, and so expires with it. Release 0.1.0 ignores these fields.

| field | holds |
|---|---|
| `push0`, `push1` | each seat's `Recipient` |
| `notice_ms` | how long a turn waits. Once it is there, commit.lua sets the next field each turn |
| `notice_at` | when this turn's notice is due, or 0 once it has been claimed for sending |
"""

from typing import NamedTuple

import msgspec

from ..callers import current_caller
from ..engine.state import Side
from ..protocol import limits
from ..rooms.errors import NoSuchRoom
from ..storage import keys, memory
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from .recipient import Recipient

_FIELDS = ("push0", "push1")
_SUBSCRIBE = Script(__package__, "subscribe", LIFE_MS=limits.ROOM_LIFE_MS)
_CLAIM, _DROP = Script(__package__, "claim"), Script(__package__, "drop")


class Pending(NamedTuple):
    """A turn whose notice has not been sent."""

    etag: bytes
    due: int
    recipients: tuple[bytes | None, bytes | None]
    """By seat, as they are stored."""


class NoticeStore:
    """Every method may raise `StorageError`."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def subscribe(self, room_id: str, seat: Side, to: Recipient, wait_ms: int) -> None:
        """Raises `NoSuchRoom`, or another `Failure` if there is no space for it."""
        names = (keys.room_hash(room_id), keys.timers(keys.shard_of(room_id)))
        stored = msgspec.msgpack.encode(to)
        await memory.check_space(self._redis, names[0])
        current_caller.get().charge_stored(len(stored))
        fields = (_FIELDS[seat], stored, wait_ms)
        if not await self._redis.run(_SUBSCRIBE, names, f"notice:{room_id}", *fields):
            raise NoSuchRoom

    async def unsubscribe(self, room_id: str, seat: Side) -> None:
        await self._redis.call("HDEL", keys.room_hash(room_id), _FIELDS[seat])

    async def drop(self, room_id: str, seat: Side, stored: bytes) -> None:
        """Unsubscribe, unless the seat has replaced that subscription meanwhile."""
        await self._redis.run(_DROP, (keys.room_hash(room_id),), _FIELDS[seat], stored)

    async def pending(self, room_id: str) -> Pending | None:
        etag, due, first, second = await self._redis.call(
            "HMGET", keys.room_hash(room_id), "tag", "notice_at", *_FIELDS
        )
        return Pending(etag, int(due), (first, second)) if due and int(due) else None

    async def claim(self, room_id: str, seat: Side, pending: Pending) -> bool:
        """True for one caller in a turn, and only if the room is still as `pending` found it."""
        expected = (pending.etag, pending.due, _FIELDS[seat], pending.recipients[seat] or b"")
        return bool(await self._redis.run(_CLAIM, (keys.room_hash(room_id),), *expected))
