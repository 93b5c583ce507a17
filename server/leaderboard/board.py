"""Reading, posting and removing the leaderboard's rows."""

import logging

from .. import metrics
from ..protocol import limits
from ..protocol.http import LeaderboardPage, LeaderboardRow
from ..storage import formats, keys
from ..storage.redis_client import RedisClient
from ..storage.rows import decode_row
from ..storage.script import Script

log = logging.getLogger(__name__)

_POST, _PAGE, _ROW, _REMOVE = (
    Script(__package__, name) for name in ("post", "page", "row", "remove")
)


class Leaderboard:
    """Every method may raise `StorageError`."""

    def __init__(self, redis: RedisClient, most_rows: int = limits.LEADERBOARD_ROWS) -> None:
        """It also remembers up to `most_rows` runs that were removed."""
        self._redis, self._most_rows = redis, most_rows

    async def page(self, map_id: str | None, limit: int, offset: int) -> LeaderboardPage:
        """`limit` is at least 1."""
        names = (keys.ROWS, keys.ranking(map_id))
        total, stored = await self._redis.run(_PAGE, names, offset, offset + limit - 1)
        rows = tuple(decode_row(row, rank) for rank, row in enumerate(stored, offset + 1))
        return LeaderboardPage(rows, total)

    async def row(self, run: str) -> LeaderboardRow | None:
        stored, place = await self._redis.run(_ROW, (keys.ROWS, keys.ranking(None)), run)
        return None if place is None else decode_row(stored, place + 1)

    async def remove(self, run: str) -> LeaderboardRow | None:
        """Returns the row that was there."""
        if row := await self.row(run):
            await self._redis.run(
                _REMOVE, (*_keys_of(row), keys.REMOVED_RUNS), run, self._most_rows
            )
        return row

    async def receive(self, run: str, stored: bytes) -> None:
        """Take a row from the outbox. A new run's is dropped if the board is full."""
        bounds = self._most_rows, limits.LEADERBOARD_TOP
        if found := await self._redis.run(_POST, _keys_of(decode_row(stored)), stored, *bounds):
            formats.ROW.check(found)
        else:
            metrics.RUNS_LEFT_OFF.inc()
            log.warning("The leaderboard is full, so the run %s is left off it", run)


def _keys_of(row: LeaderboardRow) -> tuple[bytes, ...]:
    return keys.ROWS, keys.ranking(None), keys.ranking(row.map)
