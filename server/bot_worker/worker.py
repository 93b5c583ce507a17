"""Running one bot worker. Pub/sub wakes it for each job, and a poll finds any that it missed."""

import asyncio
import signal
from contextlib import suppress
from functools import partial
from itertools import product

import uvloop

from .. import metrics
from ..destinations import make_outbox
from ..rooms.repair import Repairs
from ..storage import keys
from ..storage.clock import RedisClock
from ..storage.errors import Unavailable
from ..storage.jobs import QUEUES, Jobs
from ..storage.redis_client import RedisClient
from ..storage.subscriptions import Subscriptions
from .bot_pool import BotPool
from .dispatcher import CORES, Dispatcher
from .scheduler import SPARE_PLACES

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
        self._redis, self._jobs, self._outbox = redis, Jobs(redis), make_outbox(redis)
        self._subscriptions = Subscriptions(redis)

    async def serve(self) -> None:
        """Runs until cancelled."""
        async with BotPool(CORES + SPARE_PLACES) as bots, asyncio.TaskGroup() as tasks:
            dispatcher = Dispatcher(self._redis, self._outbox, bots, tasks)
            tasks.create_task(Repairs(self._redis, RedisClock(self._redis)).sweep_for_ever())
            for shard, queue in product(range(keys.SHARDS), QUEUES):
                wake = partial(_wake, dispatcher, shard, queue)
                tasks.create_task(self._subscriptions.add(keys.due(shard, queue), wake))
            try:
                while True:
                    # Not awaited, so that one stalled Redis server does not delay the next poll.
                    tasks.create_task(self._poll(dispatcher))
                    await asyncio.sleep(POLL_SECONDS)
            finally:
                await self._subscriptions.close()

    async def _poll(self, dispatcher: Dispatcher) -> None:
        shards = (self._poll_shard(dispatcher, shard) for shard in range(keys.SHARDS))
        _, *waits = await asyncio.gather(self._send_heartbeat(), *shards)
        metrics.BOT_QUEUE_AGE_SECONDS.set(max(wait or 0 for wait in waits))

    async def _send_heartbeat(self) -> None:
        with suppress(Unavailable):
            await self._jobs.send_heartbeat()

    async def _poll_shard(self, dispatcher: Dispatcher, shard: int) -> float:
        """Wake the queues with a job due, and drain the outbox. Returns the oldest job's wait."""
        overdue = {}
        with suppress(Unavailable):
            overdue = await self._jobs.overdue(shard)
        for queue in overdue:
            dispatcher.wake(shard, queue)
        await self._outbox.drain(shard)
        return max(overdue.values(), default=0)


def _wake(dispatcher: Dispatcher, shard: int, queue: str, message: bytes) -> None:
    dispatcher.wake(shard, queue)
