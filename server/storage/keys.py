"""The name of every Redis key. docs/architecture.md lists what each key holds.

Keys that one script touches share a hash tag, so that a cluster keeps them together. The names
are part of the stored format.
"""

from datetime import date
from typing import Literal, NamedTuple
from zlib import crc32

SHARDS = 64
"""Never change it: every stored room would be looked for under the wrong key."""

ROOM_QUOTA = b"pb:census"
HEARTBEAT = b"pb:worker"
PUSH_KEY = b"pb:push-key"
ROWS = b"pb:{board}:rows"
REMOVED_RUNS = b"pb:{board}:removed"
SHARED_EXPIRIES = b"pb:{maps}:expiries"
SHARED_KIB = b"pb:{maps}:kib"
LIVE_GAMES = b"pb:{live}:games"
PAIRED = b"pb:paired"
"""The channel that wakes requests which wait for a match."""
SINGLE_KEYS = (ROOM_QUOTA, HEARTBEAT, PUSH_KEY, ROWS, SHARED_KIB, LIVE_GAMES)
"""A key from each cluster slot that we use besides the shards' and the days'."""

Destination = Literal["leaderboard", "daily", "party", "live"]
PoolKind = Literal["queue", "party"]


def shard_of(room: str) -> int:
    return crc32(room.encode()) % SHARDS


def room_hash(room: str) -> bytes:
    """Also the name of the room's channel."""
    return _in_shard(shard_of(room), f"room:{room}")


def hash_tag(key: bytes) -> bytes:
    return key[key.index(b"{") : key.index(b"}") + 1]


def room_log(room: str) -> bytes:
    return _in_shard(shard_of(room), f"log:{room}")


def queue_name(game: str, custom: bool) -> str:
    """Rooms on users' own maps have a queue to themselves, where release 0.1.0 looks for them."""
    return f"{game}:custom" if custom else game


def due(shard: int, job_queue: str) -> bytes:
    """Also the name of the channel that wakes workers."""
    return _in_shard(shard, f"due:{job_queue}")


def timers(shard: int) -> bytes:
    return _in_shard(shard, "timers")


def outbox(shard: int, destination: Destination) -> bytes:
    name = "unposted" if destination == "leaderboard" else f"outbox:{destination}"
    return _in_shard(shard, name)


def pool(kind: PoolKind, pool_id: str) -> tuple[bytes, bytes, bytes, bytes]:
    """A pool's record, its archive, when each entry of that expires, and its shard's timers."""
    shard = shard_of(pool_id)
    record = _in_shard(shard, f"{kind}:{pool_id}")
    return record, record + b":archive", record + b":expiries", timers(shard)


def party_terms(code: str) -> bytes:
    return _in_shard(shard_of(code), f"party:{code}:terms")


def live_seq(room: str) -> bytes:
    return b"pb:{live}:seq:" + room.encode()


def shared_map(map_id: str) -> bytes:
    return b"pb:{maps}:map:" + map_id.encode()


def daily(day: date, part: Literal["sheet", "rooms", "turns"]) -> bytes:
    return f"pb:{{{day}}}:{part}".encode()


def ranking(map_id: str | None) -> bytes:
    return b"pb:{board}:map:" + map_id.encode() if map_id else b"pb:{board}:all"


class RoomKeys(NamedTuple):
    """The keys that a commit may touch, besides an outbox."""

    room: bytes
    log: bytes
    timers: bytes
    due: bytes

    @classmethod
    def of(cls, room: str, job_queue: str) -> "RoomKeys":
        shard = shard_of(room)
        return cls(room_hash(room), room_log(room), timers(shard), due(shard, job_queue))


def _in_shard(shard: int, name: str) -> bytes:
    return f"pb:{{{shard}}}:{name}".encode()
