"""Reading a record whose size a user chose."""

from typing import Any

from ..callers import NOBODY, current_caller
from ..protocol import limits
from .redis_client import RedisClient
from .script import Script

_READ_IF_SMALL = Script(__package__, "read_if_small")


async def read_fields(redis: RedisClient, key: bytes, *fields: str) -> Any:
    """Like HMGET, but large fields are first charged to the current caller. Raises `Failure`."""
    caller = current_caller.get()
    if caller is not NOBODY:
        values_or_size = await redis.run(_READ_IF_SMALL, (key,), limits.READ_BYTES, *fields)
        if not isinstance(values_or_size, int):
            return values_or_size
        caller.charge_read(values_or_size)
    return await redis.call("HMGET", key, *fields)
