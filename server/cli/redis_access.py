"""Using Redis from a command that has no event loop of its own."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import unquote, urlsplit

from ..local.errors import CannotRun

if TYPE_CHECKING:
    from ..storage.redis_client import RedisClient

T = TypeVar("T")


def with_redis(url: str, work: Callable[["RedisClient"], Awaitable[T]]) -> T:
    """Connect, run `work`, and disconnect. Raises `CannotRun`."""
    from ..storage.errors import NewerFormat, Unavailable
    from ..storage.redis_client import RedisClient

    async def connected() -> T:
        async with RedisClient(url, monitored=False) as redis:
            return await work(redis)

    try:
        return asyncio.run(connected())
    except Unavailable as error:
        raise CannotRun(_cannot_use(url, error.__cause__ or error)) from error
    except NewerFormat as error:
        raise CannotRun(_cannot_use(url, error)) from error
    except (TypeError, ValueError) as error:
        raise CannotRun(_cannot_use(url, f"the URL has a bad option: {error}")) from error


def check_redis(url: str, *, may_be_away: bool = False) -> None:
    """Raises `CannotRun` if this Redis is unfit for rooms or, unless `may_be_away`, is down."""
    findings = with_redis(url, lambda redis: redis.topology.check())
    if found := findings.get("unfit") or (None if may_be_away else findings.get("away")):
        raise CannotRun(f"cannot use the Redis at {found.place}: {found.cause}")


def _cannot_use(url: str, cause: object) -> str:
    parts = urlsplit(url)
    place = parts.netloc.rpartition("@")[2] or unquote(parts.path)
    return f"cannot use the Redis at {place}: {' '.join(str(cause).split())}"
