"""Reading a room's log in pages, so that a long one never stands whole in a node's memory."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple

from ..storage import keys
from ..storage.errors import Unavailable
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from .room import ETAG_BYTES, AnyPosition
from .store import checked_id, read_position

PAGE_BYTES = 128 * 1024

_MEASURE = Script(__package__, "measure_log")
_PAGE = Script(__package__, "log_page", PAGE_BYTES=PAGE_BYTES)


class LogSize(NamedTuple):
    stored_bytes: int
    diffs: int


class LogReader:
    """One reading of one log."""

    def __init__(self, redis: RedisClient, room_id: str) -> None:
        """Raises `NoSuchRoom`."""
        self._redis = redis
        self._keys = keys.room_hash(checked_id(room_id)), keys.room_log(room_id)
        self._next, self._last_etag = 1, b""
        self._end = 0
        """The log's length when its first page was read. Later entries are left out."""

    async def measure(self) -> LogSize:
        """Raises `StorageError`."""
        stored_bytes, length = await self._redis.run(_MEASURE, self._keys)
        return LogSize(stored_bytes, max(0, length - 1))

    async def first_page(self) -> tuple[AnyPosition, list[bytes]]:
        """The first position, and the next encoded diffs. Raises `NoSuchRoom`, `StorageError`."""
        entries, self._end, (stored_format, first) = await self._redis.run(_PAGE, self._keys, 1)
        return read_position(stored_format, first, "first"), self._take(entries)

    @property
    def has_more(self) -> bool:
        return self._next < self._end

    async def later_pages(self) -> AsyncIterator[list[bytes]]:
        """They stop early, but leave no gap, if the log begins again or Redis fails meanwhile."""
        with suppress(Unavailable):
            while self.has_more:
                entries, *_ = await self._redis.run(_PAGE, self._keys, self._next, self._last_etag)
                if not entries:
                    return
                yield self._take(entries)

    def _take(self, entries: list[bytes]) -> list[bytes]:
        """Each entry is the etag of the position before it, followed by its diff."""
        entries = entries[: self._end - self._next]
        if entries:
            self._next += len(entries)
            self._last_etag = entries[-1][:ETAG_BYTES]
        return [entry[ETAG_BYTES:] for entry in entries]
