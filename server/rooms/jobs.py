"""The queues of rooms whose bot is to move. Commits fill them and workers empty them."""

import asyncio

from . import keys
from .redis.script import Script
from .room import LANES
from .store import Store

LEASE_MS = 5000
"""How long a claim lasts. A think that outlasts it may be done twice, and counts once."""
HEARTBEAT_MS = 5000

_CLAIM, _OVERDUE, _DISMISS = map(Script, ["claim", "overdue", "dismiss"])


class Jobs:
    def __init__(self, store: Store) -> None:
        self._link = store.link

    async def claim(self, shard: int, lane: str) -> str | None:
        room_id: bytes | None = await self._link.run(_CLAIM, (keys.due(shard, lane),), LEASE_MS)
        return room_id.decode() if room_id else None

    async def dismiss(self, room_id: str, lane: str, tag: bytes = b"") -> None:
        """Drop the job of a room that is gone, or that still has this tag."""
        names = (keys.room_hash(room_id), keys.due(keys.shard_of(room_id), lane))
        await self._link.run(_DISMISS, names, room_id, tag)

    async def overdue(self, shard: int) -> dict[str, float]:
        """For each lane with a job due, the seconds that its oldest has waited."""
        waits = await self._link.run(_OVERDUE, [keys.due(shard, lane) for lane in LANES])
        return {lane: ms / 1000 for lane, ms in zip(LANES, waits, strict=True) if ms >= 0}

    async def longest_wait(self) -> float:
        shards = await asyncio.gather(*map(self.overdue, range(keys.SHARDS)))
        return max((wait for lanes in shards for wait in lanes.values()), default=0)

    async def beat(self) -> None:
        await self._link.call("SET", keys.HEARTBEAT, "", "PX", HEARTBEAT_MS)

    async def worker_is_alive(self) -> bool:
        return bool(await self._link.call("EXISTS", keys.HEARTBEAT))
