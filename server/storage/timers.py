"""Timers: what must happen at a certain time, even if nobody is connected.

Each shard has a sorted set of names, `KIND:ID`, scored by when they are due in whole Unix ms. A
script sets a timer with ZADD, in the same step as the change that calls for it. Every web node
polls every set, leases the timers that are due, and calls the handler of each one's kind.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from math import inf
from time import monotonic
from typing import Self

from ..tasks import BackgroundTasks
from . import keys
from .clock import RedisClock
from .errors import StorageError
from .redis_client import RedisClient
from .script import Script

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
"""A timer that is set at least this far ahead fires on time. A nearer one may be this late."""
LEASE_MS = 2000
"""A timer fires again after this long, if its handler has not finished or could not reach Redis."""
RETRY_AFTER_BUG_MS = 60_000
_BATCH = 20
_BATCH_SECONDS = 0.25
"""How long a shard's next batch waits for the last one's slow handlers."""

_CLAIM, _FINISH, _RELEASE = (
    Script(__package__, name) for name in ("claim_timers", "finish_timer", "release_timers")
)

Handler = Callable[[str], Awaitable[int | None]]
"""Takes a timer's id, and returns when to fire again, or `None`. Firing twice must be harmless."""


class Timers:
    """Fires timers for as long as its context is open."""

    def __init__(
        self, redis: RedisClient, clock: RedisClock, handlers: Mapping[str, Handler]
    ) -> None:
        self._redis, self._clock, self._handlers = redis, clock, handlers
        self._tasks = BackgroundTasks()
        self._polled_at: dict[bytes, int] = {}

    async def __aenter__(self) -> Self:
        # A task for each shard, so that one stalled Redis server delays no other's timers.
        for shard in range(keys.SHARDS):
            self._tasks.start(self._poll(keys.timers(shard)))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()

    async def _poll(self, timers: bytes) -> None:
        while True:
            try:
                until_next = await self._fire_due(timers)
            except StorageError:
                until_next = POLL_SECONDS
            # Idle shards all wake on the same beat, and so share one round trip.
            await asyncio.sleep(min(until_next, POLL_SECONDS - monotonic() % POLL_SECONDS))

    async def _fire_due(self, timers: bytes) -> float:
        """Returns the seconds until this shard should be looked at again."""
        now = await self._clock.now()
        if now < self._polled_at.get(timers, inf) - LEASE_MS:
            # The clock has stepped back, or may have before this node started. A dead node's lease
            # would then last for the whole of that step.
            await self._redis.run(_RELEASE, (timers,), now, now + 2 * LEASE_MS)
        self._polled_at[timers] = now
        # Timers are set to whole ms, so the half tells this lease from one that is set meanwhile.
        lease = f"{now + LEASE_MS}.5"
        names, earliest = await self._redis.run(_CLAIM, (timers,), now, lease, _BATCH)
        if names:
            batch = [self._tasks.start(self._fire(timers, name.decode(), lease)) for name in names]
            await asyncio.wait(batch, timeout=_BATCH_SECONDS)
            return 0
        return (float(earliest) + 1 - await self._clock.now()) / 1000 if earliest else POLL_SECONDS

    async def _fire(self, timers: bytes, name: str, lease: str) -> None:
        kind, _, subject = name.partition(":")
        if kind not in self._handlers:
            return  # A later release set it, and one of that release's nodes will fire it.
        try:
            try:
                again = await self._handlers[kind](subject)
            except StorageError:
                raise
            except Exception:
                log.exception("A timer of kind %s failed", kind)
                again = await self._clock.now() + RETRY_AFTER_BUG_MS
            await self._redis.run(_FINISH, (timers,), name, lease, *filter(None, [again]))
        except StorageError:
            pass  # The lease lapses, and the timer fires again.
