"""Maps that users have shared. Each is stored once, under an id that is made from its content."""

import re
from base64 import b32encode
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from ..engine.errors import Failure
from ..engine.punball.map_file import read_map
from ..engine.punball.map_ids import SHARED_PREFIX
from ..protocol import limits
from ..protocol.reasons import Reasons
from ..rooms.room import deflate, inflate
from ..storage import formats, keys, memory
from ..storage.charged_reads import read_fields
from ..storage.redis_client import RedisClient
from ..storage.script import Script

CODE_LENGTH = 14
"""70 bits: too many to guess, or to match with a map of one's own."""
_ID = re.compile(f"{SHARED_PREFIX}[a-z2-7]{{{CODE_LENGTH}}}")
_SHARE = Script(__package__, "share", LIFE_MS=limits.SHARED_MAP_DAYS * 24 * 3600 * 1000)


class SharedMap(NamedTuple):
    id: str
    deflated: bytes

    @classmethod
    def read(cls, raw: bytes) -> "SharedMap":
        """From a file as it was saved. Slow for a large one. Raises `BadMap`."""
        file = read_map(raw).file
        code = b32encode(sha256(file).digest())[:CODE_LENGTH].decode().lower()
        return cls(SHARED_PREFIX + code, deflate(file))

    @property
    def file(self) -> bytes:
        return inflate(self.deflated)

    @property
    def kib(self) -> int:
        """What it counts as, toward the limits on new rooms and on shared maps."""
        return ceil(len(self.deflated) / 1024)


class SharedMaps:
    """Every method may raise `StorageError`."""

    def __init__(self, redis: RedisClient, most_kib: int) -> None:
        self._redis, self._most_kib = redis, most_kib

    async def keep(self, shared: SharedMap) -> None:
        """Store the map, or renew its life. Raises `Failure` if there is no room."""
        names = (keys.shared_map(shared.id), keys.SHARED_EXPIRIES, keys.SHARED_KIB)
        most_kib = 0 if await memory.is_nearly_full(self._redis, names[0]) else self._most_kib
        fields = (shared.id, shared.kib, most_kib, formats.SHARED_MAP.newest, shared.deflated)
        if not await self._redis.run(_SHARE, names, *fields):
            raise Failure(Reasons.MAPS_FULL)

    async def load(self, map_id: str) -> SharedMap:
        """Raises `Failure`."""
        if _ID.fullmatch(map_id):
            found, file = await read_fields(self._redis, keys.shared_map(map_id), "format", "file")
            if found:
                return SharedMap(map_id, formats.SHARED_MAP.migrate(int(found), file))
        raise Failure(Reasons.NO_SHARED_MAP, days=limits.SHARED_MAP_DAYS)
