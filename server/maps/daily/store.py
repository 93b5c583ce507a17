"""Daily sheets in Redis.

The first node that is asked for a date has its sheet made, in a child process, and stores it. From
then on every node serves that copy, even one of a later release whose generator differs.
"""

import asyncio
import logging
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ...engine.errors import Failure
from ...protocol.reasons import Reasons
from ...storage import formats, keys
from ...storage.redis_client import RedisClient
from ...storage.script import Script
from . import dates

log = logging.getLogger(__name__)

_MAKING_SECONDS = 120
_READ, _KEEP = Script(__package__, "read"), Script(__package__, "keep")


class DailySheet(NamedTuple):
    file: bytes
    solution: bytes | None
    """`None` until the date has ended everywhere."""


class DailySheets:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._making: dict[date, asyncio.Task[None]] = {}
        self._one_process = asyncio.Lock()

    async def load(self, day: date) -> DailySheet:
        """Raises `Failure`."""
        while True:
            now, found, file, solution = await self._redis.run(_READ, (keys.daily(day, "sheet"),))
            if not dates.served_from(day) <= now < dates.served_until(day):
                raise dates.not_served()
            if found:
                formats.DAILY_SHEET.check(int(found))
                return DailySheet(file, solution if now >= dates.ended_everywhere(day) else None)
            if day not in self._making:
                self._making[day] = asyncio.create_task(self._make(day))
            # Others may be waiting for the same task, so one that gives up must not cancel it.
            await asyncio.shield(self._making[day])

    async def _make(self, day: date) -> None:
        try:
            async with self._one_process:
                file, solution = await _generate(day)
            fields = (dates.served_until(day), formats.DAILY_SHEET.newest, file, solution)
            await self._redis.run(_KEEP, (keys.daily(day, "sheet"),), *fields)
        finally:
            del self._making[day]


async def _generate(day: date) -> list[bytes]:
    """The map's file and its solution. Raises `Failure`."""
    command = (sys.executable, "-P", "-m", __package__, str(day))
    child = await asyncio.create_subprocess_exec(*command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE)
    try:
        output, problem = await asyncio.wait_for(child.communicate(), _MAKING_SECONDS)
    except TimeoutError:
        output, problem = b"", b"It took too long."
    finally:
        with suppress(ProcessLookupError):
            child.kill()
    if child.returncode != 0:
        log.error("The sheet for %s was not made: %s", day, problem.decode(errors="replace"))
        raise Failure(Reasons.SHEET_NOT_MADE)
    return output.splitlines()
