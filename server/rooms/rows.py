"""A leaderboard row, as it is stored and as it is shown."""

import time

import msgspec
from msgspec import Struct

from ..engine.game import Standing
from .errors import NewerFormat

FORMAT = 1


class Row(Struct, frozen=True):
    rank: int
    run: str
    name: str
    score: int
    round: int
    map: str
    at: int
    """When the score was reached, in Unix ms."""


def stored_row(standing: Standing, seq: int) -> bytes:
    """JSON, because Lua reads it too. `seq` orders two rows that differ only in their name."""
    at = time.time_ns() // 1_000_000
    return msgspec.json.encode({"format": FORMAT, **standing._asdict(), "seq": seq, "at": at})


def read_row(stored: bytes, rank: int = 0) -> Row:
    fields = msgspec.json.decode(stored)
    check_format(fields["format"])
    return msgspec.convert({**fields, "rank": rank}, Row)


def check_format(found: int) -> None:
    if found > FORMAT:
        raise NewerFormat("A leaderboard row", found, FORMAT)
