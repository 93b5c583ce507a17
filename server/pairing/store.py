"""Reading and changing pools in Redis, by compare-and-set."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

import msgspec

from ..engine.errors import Failure
from ..protocol.blocked_words import NO_WORDS, BlockedWords
from ..rooms.room import new_etag
from ..storage import formats, keys
from ..storage.clock import RedisClock
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from .pool import Archive, Pairing, Player, Pool

P = TypeVar("P", bound=Pool)

_READ, _COMMIT = (Script(__package__, name) for name in ("read", "commit"))


@dataclass(frozen=True)
class Snapshot(Generic[P]):
    pool: P
    archive: Archive
    now: int
    etag: bytes = b""
    decided: tuple[Pairing, ...] = ()
    """New pairings, which it falls to the receiver of this snapshot to carry out."""

    @property
    def wake_at(self) -> int | None:
        return min(self.pool.wake_times(self.now), default=None)


Change = Callable[[Snapshot[P]], object]
"""Alters a snapshot's pool and archive, or raises `Failure` and alters nothing. It is run again on
a fresh snapshot if another process commits first."""


@dataclass(eq=False)
class _Request(Generic[P]):
    change: Change[P]
    player: Player | None
    outcome: Snapshot[P] | Failure | None = None


@dataclass
class _Backlog(Generic[P]):
    """The changes to one pool that wait in this process."""

    requests: list[_Request[P]] = field(default_factory=list)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class PoolStore(Generic[P]):
    """The pools of one kind. Every method may raise `StorageError`."""

    def __init__(
        self,
        redis: RedisClient,
        clock: RedisClock,
        kind: keys.PoolKind,
        pool_type: type[P],
        when_missing: Callable[[], P],
        blocked: BlockedWords = NO_WORDS,
    ) -> None:
        """`when_missing` gives the pool for an id that has none stored, or raises `Failure`."""
        self._redis, self._clock, self._kind = redis, clock, kind
        self._decode = msgspec.msgpack.Decoder(pool_type).decode
        self._when_missing, self._blocked = when_missing, blocked
        self._backlogs: WeakValueDictionary[str, _Backlog[P]] = WeakValueDictionary()

    async def read(
        self, pool_id: str, players: Iterable[Player] = (), *, whole_archive: bool = False
    ) -> Snapshot[P]:
        """The pool, with the archive's entries for these players."""
        names, now = keys.pool(self._kind, pool_id)[:3], await self._clock.now()
        (stored_format, etag, record), size, flat = await self._redis.run(
            _READ, names, now, int(whole_archive), *players
        )
        if record is None:
            pool = self._when_missing()
        else:
            pool = self._decode(formats.POOL.migrate(int(stored_format), record))
        archive = Archive(dict(zip(flat[::2], flat[1::2], strict=True)), size)
        return Snapshot(pool, archive, await self._clock.now(), etag or b"")

    async def insert(self, pool_id: str, pool: P, now: int) -> bool:
        """Whether it was stored, which it is unless the id is taken."""
        return await self._write(pool_id, Snapshot(pool, Archive({}, 0), now))

    async def update(
        self, pool_id: str, change: Change[P], player: Player | None = None
    ) -> Snapshot[P]:
        """Commit the change and the pairings that follow. The result is shared, so only read it.

        Changes that arrive during a commit all go into the next one. A crowd therefore costs few
        commits, and only whole processes compete for the etag.
        """
        request = _Request(change, player)
        backlog = self._backlogs.setdefault(pool_id, _Backlog())
        backlog.requests.append(request)
        decided: tuple[Pairing, ...] = ()
        async with backlog.lock:
            if request.outcome is None:
                batch = backlog.requests.copy()
                try:
                    decided = await self._commit(pool_id, batch)
                except Failure as failure:
                    for each in batch:
                        each.outcome = failure
                finally:
                    # After a cancellation or a bug, the others' changes wait for the next commit.
                    backlog.requests = [
                        each for each in backlog.requests if not (each.outcome or each is request)
                    ]
        assert request.outcome
        if isinstance(request.outcome, Failure):
            raise request.outcome
        return replace(request.outcome, decided=decided)

    async def _commit(self, pool_id: str, batch: list[_Request[P]]) -> tuple[Pairing, ...]:
        """Give each request its outcome, and return the new pairings."""
        while True:
            snapshot = await self.read(pool_id, {each.player for each in batch if each.player})
            pool, archive = snapshot.pool, snapshot.archive
            before, known = msgspec.msgpack.encode(pool), set(pool.unmade)
            pool.advance(snapshot.now)
            outcomes = [_attempt(each.change, snapshot) for each in batch]
            pool.settle(archive, snapshot.now, self._blocked)
            unchanged = msgspec.msgpack.encode(pool) == before and not archive.added
            if unchanged or await self._write(pool_id, snapshot):
                for request, outcome in zip(batch, outcomes, strict=True):
                    request.outcome = outcome
                return tuple(each for room, each in pool.unmade.items() if room not in known)

    async def _write(self, pool_id: str, snapshot: Snapshot[P]) -> bool:
        stored = await self._redis.run(
            _COMMIT,
            keys.pool(self._kind, pool_id),
            snapshot.etag,
            new_etag(),
            formats.POOL.newest,
            msgspec.msgpack.encode(snapshot.pool),
            snapshot.now,
            snapshot.pool.keep_until(snapshot.now),
            f"{self._kind}:{pool_id}",
            snapshot.wake_at or "",
            *chain.from_iterable(snapshot.archive.added.items()),
        )
        return bool(stored)


def _attempt(change: Change[P], snapshot: Snapshot[P]) -> Snapshot[P] | Failure:
    try:
        change(snapshot)
    except Failure as failure:
        return failure
    return snapshot
