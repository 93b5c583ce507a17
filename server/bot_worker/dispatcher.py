"""Reads the due jobs of every queue into the scheduler, and plays the ones that it picks."""

import asyncio
import logging
import os
from contextlib import suppress
from time import monotonic

from ..callers import Caller, current_caller
from ..rooms.store import RoomStore
from ..storage import keys
from ..storage.errors import StorageError, Unavailable
from ..storage.jobs import LEASE_MS, Jobs
from ..storage.outbox import Outbox
from ..storage.redis_client import RedisClient
from .bot_pool import BotPool
from .kinds import kind_of
from .scheduler import Job, Scheduler
from .turn import take_turn

log = logging.getLogger(__name__)

CORES = max(2, min(os.cpu_count() or 1, 8))
_HAND_BACK_SECONDS = 1.0


class Dispatcher:
    """A job is claimed only when it starts, so other workers can take those that wait here."""

    def __init__(
        self, redis: RedisClient, outbox: Outbox, bots: BotPool, tasks: asyncio.TaskGroup
    ) -> None:
        self._redis, self._jobs, self._store = redis, Jobs(redis), RoomStore(redis)
        self._outbox, self._bots, self._tasks = outbox, bots, tasks
        self._scheduler = Scheduler(CORES)
        self._must_read: dict[tuple[int, str], bool] = {}
        """For each shard's queue that is being read, whether it has been woken since."""

    def wake(self, shard: int, queue: str) -> None:
        """Say that this queue may have a new job due."""
        if (shard, queue) not in self._must_read:
            self._tasks.create_task(self._read(shard, queue))
        self._must_read[shard, queue] = True

    async def _read(self, shard: int, queue: str) -> None:
        with suppress(Unavailable):  # The next poll wakes it again.
            while self._must_read[shard, queue]:
                self._must_read[shard, queue] = False
                for room_id in await self._jobs.due(shard, queue):
                    if room_id not in self._scheduler:
                        self._scheduler.add(await self._describe(room_id, queue))
                        self._start_jobs()
        del self._must_read[shard, queue]

    async def _describe(self, room_id: str, queue: str) -> Job:
        account = await self._jobs.account(room_id)
        try:
            config, position = await self._store.load(room_id)
            return Job(room_id, queue, account, kind_of(config, position.state))
        except Unavailable:
            raise
        except Exception:
            # Its turn will meet the same error, and drop the job or log it.
            return Job(room_id, queue, account, "unreadable")

    def _start_jobs(self) -> None:
        while job := self._scheduler.take():
            self._tasks.create_task(self._run(job))

    async def _run(self, job: Job) -> None:
        started, claimed = monotonic(), False
        with suppress(Unavailable):
            claimed = await self._jobs.claim(job.room_id, job.queue)
        if claimed:
            await self._play(job)
            # The room's next job, such as a landing, was passed over if it came before now.
            self.wake(keys.shard_of(job.room_id), job.queue)
        self._scheduler.finish(job, monotonic() - started)
        self._start_jobs()

    async def _play(self, job: Job) -> None:
        """A turn that fails here is not lost: its lease runs out, and it comes due again."""
        current_caller.set(Caller(job.account.hex()))  # The threads are shared out by caller.
        try:
            async with self._bots.borrow() as bot:
                bot.low_priority = self._scheduler.is_one_of_many(job)
                left_entry = await take_turn(self._redis, job.queue, job.room_id, bot)
            if left_entry:
                self._tasks.create_task(self._outbox.drain(keys.shard_of(job.room_id)))
        except StorageError as error:
            log.warning("A bot's turn must wait: %s", error, extra={"room": job.room_id})
            if isinstance(error, Unavailable):
                self._tasks.create_task(self._hand_back(job))
        except Exception:
            log.exception("A bot's turn failed", extra={"room": job.room_id})

    async def _hand_back(self, job: Job) -> None:
        """After a short outage, the turn need not wait for the rest of its lease."""
        lapses_at = monotonic() + LEASE_MS / 1000
        while monotonic() < lapses_at:
            await asyncio.sleep(_HAND_BACK_SECONDS)
            with suppress(Unavailable):
                return await self._jobs.release(job.room_id, job.queue)
