"""All of a node's actors, and the periodic check of their rooms against Redis."""

import asyncio
from contextlib import suppress
from itertools import cycle
from time import monotonic
from typing import Self

from .. import metrics
from ..protocol.blocked_words import NO_WORDS, BlockedWords
from ..storage import keys
from ..storage.clock import RedisClock
from ..storage.errors import Unavailable
from ..storage.jobs import Jobs
from ..storage.outbox import Outbox
from ..storage.redis_client import RedisClient
from ..storage.subscriptions import Subscriptions
from ..tasks import BackgroundTasks
from .actor import Actor, ActorContext
from .client import Client
from .repair import Repairs, may_be_stuck
from .store import RoomStore
from .ticker import Ticker

CHECK_SECONDS = 2.0
"""How often each room's etag is compared with Redis, in case pub/sub lost a message."""
_CHECK_STEPS = 4
"""The checks are spread over this many steps, each for its share of the shards."""
_DRAIN_SECONDS = 2.0
"""How long actors get to finish their queued commands when the node stops."""


class Hub:
    def __init__(
        self,
        redis: RedisClient,
        outbox: Outbox,
        clock: RedisClock,
        blocked: BlockedWords = NO_WORDS,
    ) -> None:
        self._store, self._jobs, self._outbox = RoomStore(redis), Jobs(redis), outbox
        self._subscriptions = Subscriptions(redis)
        self._clock, self._repairs = clock, Repairs(redis, clock)
        self._worker_is_alive = False
        self._context = ActorContext(
            self._store,
            clock,
            self._subscriptions,
            Ticker(),
            blocked,
            lambda: self._worker_is_alive,
            self._drain,
            self._remove,
        )
        self._shards: list[dict[str, Actor]] = [{} for _ in range(keys.SHARDS)]
        self._tasks = BackgroundTasks()

    async def __aenter__(self) -> Self:
        await self._check_worker()
        self._tasks.start(self._check_for_ever())
        self._tasks.start(self._repairs.sweep_for_ever())
        return self

    async def __aexit__(self, *_: object) -> None:
        if actors := [actor.task for shard in self._shards for actor in shard.values()]:
            await asyncio.wait(actors, timeout=_DRAIN_SECONDS)
        await self._tasks.cancel(*actors)
        await self._subscriptions.close()

    def enter(self, room_id: str, client: Client) -> Actor:
        """The caller must `leave` the actor when the client has gone."""
        shard = self._shards[keys.shard_of(room_id)]
        if room_id not in shard:
            shard[room_id] = Actor(room_id, self._context, client.caller)
            metrics.ROOMS.inc()
        actor = shard[room_id]
        actor.enter(client)
        return actor

    def _remove(self, room_id: str) -> None:
        del self._shards[keys.shard_of(room_id)][room_id]
        metrics.ROOMS.dec()

    def _drain(self, shard: int) -> None:
        self._tasks.start(self._outbox.drain(shard))

    async def _check_for_ever(self) -> None:
        """Each check is a task of its own, so that one stalled Redis server delays no other."""
        pause = CHECK_SECONDS / _CHECK_STEPS
        for step, outbox_shard in zip(cycle(range(_CHECK_STEPS)), cycle(range(keys.SHARDS))):
            due = monotonic() + pause
            await asyncio.sleep(pause)
            metrics.LOOP_LAG_SECONDS.observe(max(0, monotonic() - due))
            self._tasks.start(self._check_worker())
            # Workers poll the outbox far more often. This is for a site that runs none.
            self._drain(outbox_shard)
            for shard in self._shards[step::_CHECK_STEPS]:
                if actors := [actor for actor in shard.values() if actor.is_open]:
                    self._tasks.start(self._check_rooms(actors))

    async def _check_worker(self) -> None:
        with suppress(Unavailable):
            self._worker_is_alive = await self._jobs.worker_is_alive()

    async def _check_rooms(self, actors: list[Actor]) -> None:
        for actor in actors:
            actor.refresh_presence()
            actor.stay_in_use()
        with suppress(Unavailable):
            etags = await self._store.check_in(
                [actor.channel for actor in actors],
                [actor.audience.counts_message for actor in actors],
            )
            for actor, etag in zip(actors, etags, strict=True):
                actor.notice_etag(etag)
            # Those who are in a room do not wait for the slow sweep of all rooms to reach it.
            now = await self._clock.now()
            for actor in actors:
                if may_be_stuck(actor.position, now):
                    await self._repairs.repair(actor.id, actor.room.keys, actor.position)
