"""Serves one job queue with bot processes of its own, so that a slow queue delays no other."""

import asyncio
import logging
import os
from contextlib import suppress

from ..storage.errors import StorageError, Unavailable
from ..storage.jobs import Jobs
from ..storage.redis_client import RedisClient
from .bot_process import BotProcess
from .turn import take_turn

log = logging.getLogger(__name__)

PROCESSES = max(2, min(os.cpu_count() or 1, 8))


class JobQueue:
    def __init__(self, redis: RedisClient, name: str) -> None:
        self.name = name
        self._redis, self._jobs = redis, Jobs(redis)
        self._shards_to_check: dict[int, None] = {}
        """An ordered set of the shards that may have a job due."""
        self._wakeup = asyncio.Event()
        self._bots = [BotProcess() for _ in range(PROCESSES)]
        self._idle = self._bots.copy()
        """Used as a stack, so that a quiet queue reuses one process and never starts the rest."""

    def wake(self, shard: int) -> None:
        self._shards_to_check[shard] = None
        self._wakeup.set()

    async def warm_up(self) -> None:
        """Start one process now, so that the first turn does not wait for it."""
        await self._idle[-1].start()

    async def serve(self) -> None:
        """Runs until cancelled."""
        try:
            async with asyncio.TaskGroup() as turns:
                while await self._wakeup.wait():
                    self._wakeup.clear()
                    while self._shards_to_check and self._idle:
                        if room_id := await self._claim():
                            turns.create_task(self._play(room_id, self._idle.pop()))
        finally:
            await asyncio.gather(*(bot.stop() for bot in self._bots))

    async def _claim(self) -> str | None:
        shard = next(iter(self._shards_to_check))
        del self._shards_to_check[shard]
        with suppress(Unavailable):
            if room_id := await self._jobs.claim(shard, self.name):
                self.wake(shard)  # It may have more.
                return room_id
        return None

    async def _play(self, room_id: str, bot: BotProcess) -> None:
        """A turn that fails here is not lost: its lease runs out, and it comes due again."""
        try:
            await take_turn(self._redis, self.name, room_id, bot)
        except StorageError as error:
            log.warning("A bot's turn must wait: %s", error, extra={"room": room_id})
        except Exception:
            log.exception("A bot's turn failed", extra={"room": room_id})
        finally:
            self._idle.append(bot)
            self._wakeup.set()
