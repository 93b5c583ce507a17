"""A leaderboard row as it is stored. A room's commit writes it, and the leaderboard reads it."""

import time
from collections.abc import AsyncIterator

import msgspec

from ..engine.game import RunRecord
from ..engine.names import visible_name
from ..protocol.http import LeaderboardRow
from . import formats, keys
from .redis_client import RedisClient


def encode_row(record: RunRecord, seq: int) -> bytes:
    """JSON, because Lua reads it too. `seq` tells which is later of two rows with one score."""
    at = time.time_ns() // 1_000_000
    fields = {"format": formats.ROW.newest, **record._asdict(), "seq": seq, "at": at}
    return msgspec.json.encode(fields)


def decode_row(stored: bytes, rank: int = 0) -> LeaderboardRow:
    """Raises `NewerFormat`."""
    fields = msgspec.json.decode(stored)
    formats.ROW.check(fields["format"])
    fields |= {"rank": rank, "name": visible_name(fields["name"])}
    return msgspec.convert(fields, LeaderboardRow)


async def scan_rows(redis: RedisClient) -> AsyncIterator[dict[bytes, bytes]]:
    """Every stored row and tombstone, by run, some at a time. One may come twice."""
    cursor = None
    while cursor != b"0":
        cursor, flat = await redis.call("HSCAN", keys.ROWS, cursor or 0, "COUNT", 500)
        if flat:
            yield dict(zip(flat[::2], flat[1::2], strict=True))
