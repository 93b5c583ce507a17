"""The leaderboard: one row a run, overall and by map.

A commit leaves the row in its own shard, because a cluster keeps the leaderboard elsewhere. The
committer then posts it, and workers post whatever a crash left behind.
"""

import logging
from typing import NamedTuple

from . import keys
from .errors import Unavailable
from .redis.script import Script
from .rows import Row, check_format, read_row
from .store import Store

log = logging.getLogger(__name__)

_POST, _POSTED, _PAGE, _ROW, _REMOVE = map(Script, ["post", "posted", "page", "row", "remove"])


class Page(NamedTuple):
    rows: list[Row]
    total: int


class Leaderboard:
    def __init__(self, store: Store) -> None:
        self._link = store.link

    async def page(self, map_id: str | None, limit: int, offset: int) -> Page:
        """`limit` is at least 1."""
        names = (keys.ROWS, keys.ranking(map_id))
        total, rows = await self._link.run(_PAGE, names, offset, offset + limit - 1)
        return Page([read_row(row, rank) for rank, row in enumerate(rows, offset + 1)], total)

    async def row(self, run: str) -> Row | None:
        stored, place = await self._link.run(_ROW, (keys.ROWS, keys.ranking(None)), run)
        return None if place is None else read_row(stored, place + 1)

    async def remove(self, run: str) -> Row | None:
        """Returns the row that was there."""
        if row := await self.row(run):
            await self._link.run(_REMOVE, _keys_of(row), run)
        return row

    async def post(self, shard: int) -> None:
        """Post a shard's waiting rows. Those that cannot be posted now go on waiting."""
        unposted = keys.unposted(shard)
        try:
            for stored in await self._link.call("HVALS", unposted):
                row = read_row(stored)
                check_format(await self._link.run(_POST, _keys_of(row), stored))
                await self._link.run(_POSTED, (unposted,), row.run, stored)
        except Unavailable as error:
            log.debug("Rows are left for later: %s", error)


def _keys_of(row: Row) -> tuple[bytes, ...]:
    return keys.ROWS, keys.ranking(None), keys.ranking(row.map)
