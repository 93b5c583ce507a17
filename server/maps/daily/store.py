"""Daily sheets in Redis.

The first node that is asked for a date has its sheet made, in a child process, and stores it. From
then on every node serves that copy, even one of a later release whose generator differs.
"""

import asyncio
import logging
from datetime import date
from typing import NamedTuple

from ...callers import current_caller
from ...children import ChildFailed, run_module
from ...engine.errors import Failure
from ...fair_queue import FairQueue
from ...protocol.reasons import Reasons
from ...storage import formats, keys
from ...storage.redis_client import RedisClient
from ...storage.script import Script
from . import dates

log = logging.getLogger(__name__)

_MAKING_REQUESTS = 50
"""What making a sheet is charged as, to whoever asks for it first."""
_READ, _KEEP = Script(__package__, "read"), Script(__package__, "keep")


class DailySheet(NamedTuple):
    file: bytes
    solution: bytes | None
    """`None` until the date has ended everywhere."""


class DailySheets:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._making: dict[date, asyncio.Task[None]] = {}
        self._current_dates, self._past_dates = FairQueue(workers=1), FairQueue(workers=1)
        """Each lets one child run, so that today's sheet never waits for last month's."""

    async def load(self, day: date) -> DailySheet:
        """Raises `Failure`."""
        while True:
            now, found, file, solution = await self._redis.run(_READ, (keys.daily(day, "sheet"),))
            if not dates.served_from(day) <= now < dates.served_until(day):
                raise dates.not_served()
            ended = now >= dates.ended_everywhere(day)
            if found:
                formats.DAILY_SHEET.check(int(found))
                return DailySheet(file, solution if ended else None)
            if day not in self._making:
                current_caller.get().charge_requests(_MAKING_REQUESTS)
                queue = self._past_dates if ended else self._current_dates
                self._making[day] = asyncio.create_task(self._make(day, queue))
            # Others may be waiting for the same task, so one that gives up must not cancel it.
            await asyncio.shield(self._making[day])

    async def _make(self, day: date, queue: FairQueue) -> None:
        try:
            async with queue.turn(current_caller.get().address):
                file, solution = (await run_module(__package__, str(day).encode())).splitlines()
            fields = (dates.served_until(day), formats.DAILY_SHEET.newest, file, solution)
            await self._redis.run(_KEEP, (keys.daily(day, "sheet"),), *fields)
        except ChildFailed as error:
            log.error("The sheet for %s was not made: %s", day, error)
            raise Failure(Reasons.SHEET_NOT_MADE) from error
        finally:
            del self._making[day]
