"""The name of every Redis key. docs/architecture.md lists what each key holds.

Keys that one script touches share a hash tag, so that a cluster keeps them together. The names
are part of the stored format.
"""

from typing import NamedTuple
from zlib import crc32

SHARDS = 64
"""Never change it: every stored room would be looked for under the wrong key."""

ROOM_QUOTA = b"pb:census"
HEARTBEAT = b"pb:worker"
ROWS = b"pb:{board}:rows"


def shard_of(room: str) -> int:
    return crc32(room.encode()) % SHARDS


def room_hash(room: str) -> bytes:
    """Also the name of the room's channel."""
    return _in_shard(shard_of(room), f"room:{room}")


def room_log(room: str) -> bytes:
    return _in_shard(shard_of(room), f"log:{room}")


def due(shard: int, job_queue: str) -> bytes:
    """Also the name of the channel that wakes workers."""
    return _in_shard(shard, f"due:{job_queue}")


def unposted(shard: int) -> bytes:
    return _in_shard(shard, "unposted")


def ranking(map_id: str | None) -> bytes:
    return b"pb:{board}:map:" + map_id.encode() if map_id else b"pb:{board}:all"


class RoomKeys(NamedTuple):
    """The keys that a commit may touch."""

    room: bytes
    log: bytes
    due: bytes
    unposted: bytes

    @classmethod
    def of(cls, room: str, job_queue: str) -> "RoomKeys":
        shard = shard_of(room)
        return cls(room_hash(room), room_log(room), due(shard, job_queue), unposted(shard))


def _in_shard(shard: int, name: str) -> bytes:
    return f"pb:{{{shard}}}:{name}".encode()
