"""Running one bot worker: woken by pub/sub, and by a slow poll for whatever that missed."""

import asyncio
import signal
from contextlib import suppress
from functools import partial

import uvloop

from ..engine.registry import GAMES
from ..rooms import keys, metrics
from ..rooms.errors import Unavailable
from ..rooms.jobs import Jobs
from ..rooms.leaderboard import Leaderboard
from ..rooms.redis.subscriptions import Subscriptions
from ..rooms.room import LANES
from ..rooms.store import Store
from .lane import Lane

POLL_SECONDS = 1.5


def run(redis_url: str) -> None:
    """Returns on SIGTERM or SIGINT."""

    async def until_stopped() -> None:
        async with Store(redis_url) as store:
            work = asyncio.create_task(Worker(store).serve())
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, work.cancel)
            with suppress(asyncio.CancelledError):
                await work

    uvloop.run(until_stopped())


class Worker:
    def __init__(self, store: Store) -> None:
        self._jobs, self._leaderboard = Jobs(store), Leaderboard(store)
        self._subscriptions = Subscriptions(store.link)
        self._lanes = {name: Lane(store, name) for name in LANES}

    async def serve(self) -> None:
        """Runs until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                for lane in self._lanes.values():
                    if lane.name in GAMES:
                        await lane.warm_up()
                    tasks.create_task(lane.serve())
                    for shard in range(keys.SHARDS):
                        wake = partial(_wake, lane, shard)
                        tasks.create_task(self._subscriptions.add(keys.due(shard, lane.name), wake))
                while True:
                    # A task, so that one silent Redis node does not delay the others' polls.
                    tasks.create_task(self._poll())
                    await asyncio.sleep(POLL_SECONDS)
                    self._subscriptions.mend()
        finally:
            await self._subscriptions.close()

    async def _poll(self) -> None:
        _, *waits = await asyncio.gather(self._beat(), *map(self._look_into, range(keys.SHARDS)))
        metrics.BOT_QUEUE_AGE_SECONDS.set(max(wait or 0 for wait in waits))

    async def _beat(self) -> None:
        with suppress(Unavailable):
            await self._jobs.beat()

    async def _look_into(self, shard: int) -> float:
        """Returns how long the shard's oldest job has waited."""
        overdue = {}
        with suppress(Unavailable):
            overdue = await self._jobs.overdue(shard)
        for name in overdue:
            self._lanes[name].wake(shard)
        await self._leaderboard.post(shard)
        return max(overdue.values(), default=0)


def _wake(lane: Lane, shard: int, note: bytes) -> None:
    lane.wake(shard)
