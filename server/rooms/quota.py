"""Whether there is space for another room: within `--max-rooms`, and in Redis's memory."""

from ..engine.errors import Failure
from ..protocol import limits
from ..protocol.reasons import Reasons
from ..storage import keys, memory
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from .seats import new_room_id

_COUNT = Script(__package__, "room_quota", LIFE_MS=limits.ROOM_LIFE_MS)


class RoomQuota:
    """Every method may raise `StorageError`."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def take_place(self, room_id: str, life_ms: int, max_rooms: int) -> None:
        """Count a new room for this long. Raises `Failure` if the server is full."""
        await memory.check_space(self._redis, keys.room_hash(room_id))
        if not await self._redis.run(_COUNT, (keys.ROOM_QUOTA,), room_id, life_ms, max_rooms):
            raise Failure(Reasons.SERVER_FULL, most=max_rooms)

    async def check_space(self, max_rooms: int, now: int) -> None:
        """For a room that is yet to be decided on. Raises `Failure` if the server is full."""
        # The room may fall to any server of a cluster. They fill alike, so one at random is asked.
        await memory.check_space(self._redis, keys.room_hash(new_room_id()))
        since = now - limits.ROOM_LIFE_MS
        if await self._redis.call("ZCOUNT", keys.ROOM_QUOTA, f"({since}", "+inf") >= max_rooms:
            raise Failure(Reasons.SERVER_FULL, most=max_rooms)

    async def hold_place(self, room_id: str, life_ms: int) -> None:
        """Count a room for at least this long, however many there are."""
        await self._redis.run(_COUNT, (keys.ROOM_QUOTA,), room_id, life_ms)

    async def free_place(self, room_id: str) -> None:
        await self._redis.call("ZREM", keys.ROOM_QUOTA, room_id)
