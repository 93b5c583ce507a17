"""One question to Redis, from a command that has no event loop of its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import unquote, urlsplit

from ..local.errors import CannotRun

if TYPE_CHECKING:
    from ..rooms.store import Store

Answer = TypeVar("Answer")


class Unreachable(CannotRun):
    pass


def ask(url: str, question: Callable[["Store"], Awaitable[Answer]]) -> Answer:
    from ..rooms.errors import Unavailable
    from ..rooms.store import Store

    async def connected() -> Answer:
        async with Store(url) as store:
            return await question(store)

    # The one line below says it all.
    logging.getLogger("punball.rooms").addHandler(logging.NullHandler())
    try:
        return asyncio.run(connected())
    except Unavailable as error:
        raise Unreachable(_cannot_use(url, error.__cause__ or error)) from error
    except (TypeError, ValueError) as error:
        raise CannotRun(_cannot_use(url, f"the URL has a bad option: {error}")) from error


def check_redis(url: str, *, may_be_away: bool = False) -> None:
    """A node or a worker starts while Redis is away, but never on one that would lose rooms."""
    with suppress(*[Unreachable] if may_be_away else []):
        if fault := ask(url, lambda store: store.unfitness()):
            raise CannotRun(_cannot_use(url, fault))


def _cannot_use(url: str, cause: object) -> str:
    parts = urlsplit(url)
    place = parts.netloc.rpartition("@")[2] or unquote(parts.path)
    return f"cannot use the Redis at {place}: {' '.join(str(cause).split())}"
