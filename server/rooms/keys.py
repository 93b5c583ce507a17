"""Where everything is in Redis. docs/architecture.md lists what each key holds.

Keys that one script touches share a hash tag, so that a cluster keeps them together.
"""

from typing import NamedTuple
from zlib import crc32

SHARDS = 64
"""Part of the stored format: another number would look for every room in the wrong place."""

CENSUS = b"pb:census"
HEARTBEAT = b"pb:worker"
ROWS = b"pb:{board}:rows"


def shard_of(room: str) -> int:
    return crc32(room.encode()) % SHARDS


def room_hash(room: str) -> bytes:
    """Also the name of the room's channel."""
    return _in_shard(shard_of(room), f"room:{room}")


def room_log(room: str) -> bytes:
    return _in_shard(shard_of(room), f"log:{room}")


def due(shard: int, lane: str) -> bytes:
    """Also the name of the channel that wakes workers."""
    return _in_shard(shard, f"due:{lane}")


def unposted(shard: int) -> bytes:
    return _in_shard(shard, "unposted")


def ranking(map_id: str | None) -> bytes:
    return b"pb:{board}:map:" + map_id.encode() if map_id else b"pb:{board}:all"


class RoomKeys(NamedTuple):
    """All that a commit touches."""

    room: bytes
    log: bytes
    due: bytes
    unposted: bytes

    @classmethod
    def of(cls, room: str, lane: str) -> "RoomKeys":
        shard = shard_of(room)
        return cls(room_hash(room), room_log(room), due(shard, lane), unposted(shard))


def _in_shard(shard: int, name: str) -> bytes:
    return f"pb:{{{shard}}}:{name}".encode()
