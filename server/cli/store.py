"""One question to Redis, from a command that has no event loop of its own."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import unquote, urlsplit

from ..local.errors import CannotRun

if TYPE_CHECKING:
    from ..rooms.store import Store

Answer = TypeVar("Answer")


def ask(url: str, question: Callable[["Store"], Awaitable[Answer]]) -> Answer:
    from ..rooms.errors import Unavailable
    from ..rooms.store import Store

    async def connected() -> Answer:
        async with Store(url) as store:
            return await question(store)

    try:
        return asyncio.run(connected())
    except Unavailable as error:
        parts = urlsplit(url)
        place = parts.netloc.rpartition("@")[2] or unquote(parts.path)
        cause = " ".join(str(error).split())
        raise CannotRun(f"cannot use the Redis at {place}: {cause}") from error
