"""Keeps the last of Redis's memory for the games under way."""

from ..engine.errors import Failure
from ..protocol.reasons import Reasons
from . import health
from .redis_client import RedisClient
from .script import Script

_MEMORY = Script(__package__, "memory")


async def is_nearly_full(redis: RedisClient, key: bytes) -> bool:
    """Of the server that holds this key. One with no `maxmemory`, or that hides it, never is."""
    return health.is_nearly_full(health.parse_info(await redis.run(_MEMORY, (key,))))


async def check_space(redis: RedisClient, key: bytes) -> None:
    """Before something new is stored at this key. Raises `Failure`."""
    if await is_nearly_full(redis, key):
        raise Failure(Reasons.MEMORY_FULL)
