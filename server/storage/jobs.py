"""The job queues: for each shard, sorted sets of the rooms whose bot is to move, by due time.

A room's commit adds and removes its job. Workers read the due jobs, and claim the ones that they
choose. Release 0.1.0 uses the same sets, and claims the oldest.
"""

import asyncio
from hashlib import blake2b

from ..engine.registry import GAMES
from . import keys
from .redis_client import RedisClient
from .script import Script

LEASE_MS = 5000
"""How long a claim lasts unless it is renewed. If it lapses, a second worker may play the turn:
only one commits."""
HEARTBEAT_MS = 5000

_DUE, _CLAIM, _RENEW, _RELEASE, _OVERDUE, _DISMISS = (
    Script(__package__, name, LEASE_MS=LEASE_MS)
    for name in ("due_jobs", "claim_job", "renew_job", "release_job", "overdue_jobs", "dismiss_job")
)

QUEUES = tuple(keys.queue_name(game, custom) for game in GAMES for custom in (False, True))


def account_of(address: str) -> bytes:
    """Whose share of bot time the rooms that a network address makes will use.

    It is stored, so it is too short to tell the address: about 65,000 of IPv4's have each value.
    """
    return blake2b(address.encode(), digest_size=2).digest()


class Jobs:
    """Every method may raise `Unavailable`."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def due(self, shard: int, queue: str) -> list[str]:
        """The rooms whose job can be claimed, oldest first."""
        return [room.decode() for room in await self._redis.run(_DUE, (keys.due(shard, queue),))]

    async def account(self, room_id: str) -> bytes:
        """See `account_of`. The rooms that release 0.1.0 made all share the empty one."""
        return await self._redis.call("HGET", keys.room_hash(room_id), "account") or b""

    async def claim(self, room_id: str, queue: str) -> bool:
        """Lease a room's job, if it is still due."""
        return bool(await self._redis.run(_CLAIM, _keys_of(room_id, queue)[1:], room_id))

    async def renew(self, room_id: str, queue: str, etag: bytes) -> bool:
        """Extend a lease, if the room still has this etag."""
        return bool(await self._redis.run(_RENEW, _keys_of(room_id, queue), room_id, etag))

    async def release(self, room_id: str, queue: str) -> None:
        """Make a claimed job due again now."""
        await self._redis.run(_RELEASE, _keys_of(room_id, queue)[1:], room_id)

    async def dismiss(self, room_id: str, queue: str, etag: bytes = b"") -> None:
        """Drop a room's job, if the room still has this etag or, without one, does not exist."""
        await self._redis.run(_DISMISS, _keys_of(room_id, queue), room_id, etag)

    async def overdue(self, shard: int) -> dict[str, float]:
        """For each queue with a job due, the seconds that its oldest has waited.

        A job that the clock has left in the future, by stepping back, is first made due.
        """
        waits = await self._redis.run(_OVERDUE, [keys.due(shard, queue) for queue in QUEUES])
        return {queue: ms / 1000 for queue, ms in zip(QUEUES, waits, strict=True) if ms >= 0}

    async def longest_wait(self) -> float:
        shards = await asyncio.gather(*map(self.overdue, range(keys.SHARDS)))
        return max((wait for queues in shards for wait in queues.values()), default=0)

    async def send_heartbeat(self) -> None:
        await self._redis.call("SET", keys.HEARTBEAT, "", "PX", HEARTBEAT_MS)

    async def worker_is_alive(self) -> bool:
        return bool(await self._redis.call("EXISTS", keys.HEARTBEAT))


def _keys_of(room_id: str, queue: str) -> tuple[bytes, bytes]:
    return keys.room_hash(room_id), keys.due(keys.shard_of(room_id), queue)
