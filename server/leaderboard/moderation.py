"""Removing every row that bears a name."""

import asyncio
import unicodedata

import msgspec

from ..protocol.http import LeaderboardRow
from ..storage import keys
from ..storage.outbox import Outbox
from ..storage.redis_client import RedisClient
from ..storage.rows import scan_rows
from .board import Leaderboard


class _Named(msgspec.Struct):
    name: str = ""
    """A removed row has none."""


async def remove_named(redis: RedisClient, name: str) -> list[LeaderboardRow]:
    """Returns the rows that were there. `name` is not empty. Raises `StorageError`."""
    board, wanted = Leaderboard(redis), _comparable(name)
    # A row that is still on its way to the board would appear afterwards.
    outbox = Outbox(redis, {"leaderboard": board.receive})
    await asyncio.gather(*map(outbox.drain, range(keys.SHARDS)))
    removed: list[LeaderboardRow] = []
    async for rows in scan_rows(redis):
        runs = [
            run.decode()
            for run, stored in rows.items()
            if _comparable(msgspec.json.decode(stored, type=_Named).name) == wanted
        ]
        removed += filter(None, await asyncio.gather(*map(board.remove, runs)))
    return removed


def _comparable(name: str) -> str:
    """An accent may be typed as part of its letter or after it, and looks the same."""
    return unicodedata.normalize("NFC", name.strip())
