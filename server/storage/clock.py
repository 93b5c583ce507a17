"""Redis's clock, which every node goes by, so that their own clocks need not agree."""

import asyncio
from contextlib import suppress
from time import monotonic

from . import keys
from .errors import Unavailable
from .redis_client import RedisClient
from .script import Script

_REFRESH_SECONDS = 1.0
_TIME = Script(__package__, "time")


class RedisClock:
    """Keeps the offset from this process's monotonic clock to Redis's."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._offset: float | None = None
        self._asked_at = 0.0
        self._refreshing: asyncio.Task[None] | None = None

    async def now(self) -> int:
        """In Unix ms. It waits, and may raise `Unavailable`, only until Redis first answers."""
        if self._offset is None:
            self._offset = await self._measure()
        elif monotonic() - self._asked_at > _REFRESH_SECONDS and self._refreshing is None:
            self._refreshing = asyncio.create_task(self._refresh())
        return int((monotonic() + self._offset) * 1000)

    async def _refresh(self) -> None:
        with suppress(Unavailable):
            self._offset = await self._measure()
        self._refreshing = None

    async def _measure(self) -> float:
        """Redis read its clock between the request and the reply, which bounds the offset.

        The known offset is kept while it lies within the bounds, so a slow reply spoils nothing.
        """
        asked_at = self._asked_at = monotonic()
        seconds, microseconds = await self._redis.run(_TIME, (keys.HEARTBEAT,))
        time = int(seconds) + int(microseconds) / 1e6
        least, most = time - monotonic(), time - asked_at
        return least if self._offset is None else min(max(self._offset, least), most)
