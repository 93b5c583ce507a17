"""Keeps the last of Redis's memory for the games under way."""

import re

from ..engine.errors import Failure
from ..protocol import limits
from ..protocol.reasons import Reasons
from .redis_client import RedisClient
from .script import Script

_MEMORY = Script(__package__, "memory")


async def is_nearly_full(redis: RedisClient, key: bytes) -> bool:
    """Of the server that holds this key. One with no `maxmemory`, or that hides it, never is."""
    info = await redis.run(_MEMORY, (key,))

    def figure(name: bytes) -> int:
        found = re.search(rb"^%b:(\d+)" % name, info, re.MULTILINE)
        return int(found[1]) if found else 0

    # Redis does not count the buffers for its replicas and its AOF toward `maxmemory`.
    used = figure(b"used_memory") - figure(b"mem_not_counted_for_evict")
    return 0 < figure(b"maxmemory") * limits.NEARLY_FULL < used


async def check_space(redis: RedisClient, key: bytes) -> None:
    """Before something new is stored at this key. Raises `Failure`."""
    if await is_nearly_full(redis, key):
        raise Failure(Reasons.MEMORY_FULL)
