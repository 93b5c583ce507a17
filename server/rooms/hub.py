"""All of a node's actors, and the sweep that checks them against Redis."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from itertools import cycle
from time import monotonic
from typing import Any, Self

from . import keys, metrics
from .actor import Actor
from .client import Client
from .errors import Unavailable
from .jobs import Jobs
from .leaderboard import Leaderboard
from .redis.subscriptions import Subscriptions
from .store import Store

SWEEP_SECONDS = 2.0
"""How often each room is checked, whatever pub/sub has or has not said."""
_SLICES = 4
_DRAIN_SECONDS = 2.0


class Hub:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.jobs = Jobs(store)
        self.leaderboard = Leaderboard(store)
        self.subscriptions = Subscriptions(store.link)
        self.worker_is_alive = False
        self._shards: list[dict[str, Actor]] = [{} for _ in range(keys.SHARDS)]
        self._chores: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        await self._look_for_worker()
        self._start(self._sweep())
        return self

    async def __aexit__(self, *_: object) -> None:
        if actors := [actor.task for shard in self._shards for actor in shard.values()]:
            await asyncio.wait(actors, timeout=_DRAIN_SECONDS)
        for task in (*actors, *self._chores):
            task.cancel()
        await asyncio.gather(*actors, *self._chores, return_exceptions=True)
        await self.subscriptions.close()

    def enter(self, room_id: str, client: Client) -> Actor:
        """The caller must `leave` the actor when the client has gone."""
        shard = self._shards[keys.shard_of(room_id)]
        if room_id not in shard:
            shard[room_id] = Actor(self, room_id)
            metrics.ROOMS.inc()
        actor = shard[room_id]
        actor.enter(client)
        return actor

    def forget(self, actor: Actor) -> None:
        del self._shards[keys.shard_of(actor.id)][actor.id]
        self.subscriptions.remove(actor.channel)
        metrics.ROOMS.dec()

    def _start(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    async def _sweep(self) -> None:
        """Each check is a task of its own, so that one silent Redis node delays no other's."""
        pause = SWEEP_SECONDS / _SLICES
        for turn in cycle(range(_SLICES)):
            due = monotonic() + pause
            await asyncio.sleep(pause)
            metrics.LOOP_LAG_SECONDS.observe(max(0, monotonic() - due))
            self.subscriptions.mend()
            self._start(self._look_for_worker())
            for shard in self._shards[turn::_SLICES]:
                if actors := [actor for actor in shard.values() if actor.is_open]:
                    self._start(self._check(actors))

    async def _look_for_worker(self) -> None:
        with suppress(Unavailable):
            self.worker_is_alive = await self.jobs.worker_is_alive()

    async def _check(self, actors: list[Actor]) -> None:
        for actor in actors:
            actor.refresh_presence()
        with suppress(Unavailable):
            tags = await self.store.sweep(
                [actor.channel for actor in actors], [actor.audience.count for actor in actors]
            )
            for actor, tag in zip(actors, tags, strict=True):
                actor.hint(tag)
