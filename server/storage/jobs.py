"""The job queues: for each shard, sorted sets of the rooms whose bot is to move, by due time.

A room's commit adds and removes its job. Workers claim jobs here.
"""

import asyncio
from hashlib import blake2b

from ..engine.registry import GAMES
from . import keys
from .redis_client import RedisClient
from .script import Script

LEASE_MS = 5000
"""How long a claim lasts. If it lapses, a second worker may play the turn: only one commits."""
HEARTBEAT_MS = 5000

_CLAIM, _OVERDUE, _DISMISS = (Script(__package__, name) for name in ("claim", "overdue", "dismiss"))


def queue_name(game: str, custom: bool) -> str:
    """Users' own maps may be slow to think about, so their rooms have a queue to themselves."""
    return f"{game}:custom" if custom else game


QUEUES = tuple(queue_name(game, custom) for game in GAMES for custom in (False, True))


def account_of(address: str) -> bytes:
    """Whose share of bot time the rooms that a network address makes will use.

    It is stored, so it is too short to tell the address: about 65,000 of IPv4's have each value.
    """
    return blake2b(address.encode(), digest_size=2).digest()


class Jobs:
    """Every method may raise `Unavailable`."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def claim(self, shard: int, queue: str) -> str | None:
        """Lease the job that has been due longest, and return its room's id."""
        room_id: bytes | None = await self._redis.run(_CLAIM, (keys.due(shard, queue),), LEASE_MS)
        return room_id.decode() if room_id else None

    async def dismiss(self, room_id: str, queue: str, etag: bytes = b"") -> None:
        """Drop a room's job, if the room still has this etag or, without one, does not exist."""
        names = (keys.room_hash(room_id), keys.due(keys.shard_of(room_id), queue))
        await self._redis.run(_DISMISS, names, room_id, etag)

    async def overdue(self, shard: int) -> dict[str, float]:
        """For each queue with a job due, the seconds that its oldest has waited."""
        waits = await self._redis.run(_OVERDUE, [keys.due(shard, queue) for queue in QUEUES])
        return {queue: ms / 1000 for queue, ms in zip(QUEUES, waits, strict=True) if ms >= 0}

    async def longest_wait(self) -> float:
        shards = await asyncio.gather(*map(self.overdue, range(keys.SHARDS)))
        return max((wait for queues in shards for wait in queues.values()), default=0)

    async def send_heartbeat(self) -> None:
        await self._redis.call("SET", keys.HEARTBEAT, "", "PX", HEARTBEAT_MS)

    async def worker_is_alive(self) -> bool:
        return bool(await self._redis.call("EXISTS", keys.HEARTBEAT))
