"""Running one bot worker. Pub/sub wakes it for each job, and a poll finds any that it missed."""

import asyncio
import signal
from contextlib import suppress
from functools import partial

import uvloop

from .. import metrics
from ..destinations import make_outbox
from ..engine.registry import GAMES
from ..storage import keys
from ..storage.errors import Unavailable
from ..storage.jobs import QUEUES, Jobs
from ..storage.redis_client import RedisClient
from ..storage.subscriptions import Subscriptions
from .job_queue import JobQueue

POLL_SECONDS = 1.5


def run(redis_url: str) -> None:
    """Returns on SIGTERM or SIGINT."""

    async def until_stopped() -> None:
        async with RedisClient(redis_url) as redis:
            work = asyncio.create_task(Worker(redis).serve())
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, work.cancel)
            with suppress(asyncio.CancelledError):
                await work

    uvloop.run(until_stopped())


class Worker:
    def __init__(self, redis: RedisClient) -> None:
        self._jobs, self._outbox = Jobs(redis), make_outbox(redis)
        self._subscriptions = Subscriptions(redis)
        self._queues = {name: JobQueue(redis, name) for name in QUEUES}

    async def serve(self) -> None:
        """Runs until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                for queue in self._queues.values():
                    if queue.name in GAMES:  # Not those for users' maps, which are seldom used.
                        await queue.warm_up()
                    tasks.create_task(queue.serve())
                    for shard in range(keys.SHARDS):
                        channel, wake = keys.due(shard, queue.name), partial(_wake, queue, shard)
                        tasks.create_task(self._subscriptions.add(channel, wake))
                while True:
                    # Not awaited, so that one stalled Redis server does not delay the next poll.
                    tasks.create_task(self._poll())
                    await asyncio.sleep(POLL_SECONDS)
        finally:
            await self._subscriptions.close()

    async def _poll(self) -> None:
        shards = map(self._poll_shard, range(keys.SHARDS))
        _, *waits = await asyncio.gather(self._send_heartbeat(), *shards)
        metrics.BOT_QUEUE_AGE_SECONDS.set(max(wait or 0 for wait in waits))

    async def _send_heartbeat(self) -> None:
        with suppress(Unavailable):
            await self._jobs.send_heartbeat()

    async def _poll_shard(self, shard: int) -> float:
        """Wake the queues with a job due, and drain the outbox. Returns the oldest job's wait."""
        overdue = {}
        with suppress(Unavailable):
            overdue = await self._jobs.overdue(shard)
        for name in overdue:
            self._queues[name].wake(shard)
        await self._outbox.drain(shard)
        return max(overdue.values(), default=0)


def _wake(queue: JobQueue, shard: int, message: bytes) -> None:
    queue.wake(shard)
