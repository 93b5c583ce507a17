"""A leaderboard row as it is stored. A room's commit writes it, and the leaderboard reads it."""

import time

import msgspec

from ..engine.game import RunRecord
from ..engine.names import visible_name
from ..protocol.http import LeaderboardRow
from . import formats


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
