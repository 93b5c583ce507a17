"""The outbox, by which a room's commit reaches a record that outlives the room.

In a cluster the two are in different slots, so one script cannot write both. The commit therefore
leaves an entry in its own shard, in a hash for that entry's destination. The process that committed
then delivers it. In case that process dies, the commit also sets a timer; and nodes and workers
poll, for entries that were refused or that an older release left. An entry may be delivered twice,
so a destination must take the second as a repeat.
"""

import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

import msgspec

from .. import metrics
from ..engine.game import Record, RunRecord
from ..engine.state import Side
from . import keys
from .errors import Unavailable
from .keys import Destination
from .redis_client import RedisClient
from .rows import encode_row
from .script import Script

log = logging.getLogger(__name__)

_OUTBOXES, _DELIVERED = (Script(__package__, name) for name in ("outboxes", "delivered"))

Receiver = Callable[[str, bytes], Awaitable[None]]
"""Takes an entry's name and body."""


class MatchReport(msgspec.Struct, frozen=True):
    """A `paired` room's match has ended, or a rematch has begun. Its entry is named by the room."""

    seq: int
    party: str | None
    """The party's code. A room that the queue made has none."""
    game: str
    names: tuple[str, str]
    over: bool
    winner: Side | None

    @classmethod
    def decode(cls, body: bytes) -> "MatchReport":
        return msgspec.json.decode(body, type=cls)


class Entry(NamedTuple):
    destination: Destination
    name: str
    """A later entry with this name replaces one that is still waiting."""
    body: bytes


def entry_for(record: Record | MatchReport, room_id: str, seq: int) -> Entry:
    if isinstance(record, MatchReport):
        return Entry("party" if record.party else "live", room_id, msgspec.json.encode(record))
    if isinstance(record, RunRecord):
        return Entry("leaderboard", record.run, encode_row(record, seq))
    return Entry("daily", room_id, msgspec.json.encode(record._asdict()))


class Outbox:
    def __init__(self, redis: RedisClient, receivers: Mapping[Destination, Receiver]) -> None:
        self._redis, self._receivers = redis, receivers
        self._stuck: dict[bytes, set[bytes]] = {}
        """By outbox, the names of the entries that have been logged as undeliverable."""

    async def drain(self, shard: int) -> None:
        """Deliver a shard's entries. One that cannot be delivered stays, and stops no other."""
        with suppress(Unavailable):
            await self._drain(shard)

    async def on_timer(self, room_id: str) -> None:
        """Handles `outbox` timers. It raises `Unavailable`, so that the timer fires again."""
        await self._drain(keys.shard_of(room_id))

    async def _drain(self, shard: int) -> None:
        outboxes = [keys.outbox(shard, destination) for destination in self._receivers]
        contents = await self._redis.run(_OUTBOXES, outboxes)
        failure: Unavailable | None = None
        for outbox, flat, receive in zip(outboxes, contents, self._receivers.values(), strict=True):
            try:
                await self._deliver(outbox, zip(flat[::2], flat[1::2], strict=True), receive)
            except Unavailable as error:
                failure = error
        if failure:
            raise failure

    async def _deliver(
        self, outbox: bytes, entries: Iterable[tuple[bytes, bytes]], receive: Receiver
    ) -> None:
        errors: dict[bytes, Exception] = {}
        for name, body in entries:
            try:
                await receive(name.decode(), body)
            except Exception as error:
                errors[name] = error
            else:
                await self._redis.run(_DELIVERED, (outbox,), name, body)
        self._report(outbox, errors)
        for failure in errors.values():
            if isinstance(failure, Unavailable):
                raise failure

    def _report(self, outbox: bytes, errors: Mapping[bytes, Exception]) -> None:
        """Log and count, once each, the entries that this process will never be able to deliver."""
        known = self._stuck.pop(outbox, set())
        new = [
            name
            for name, error in errors.items()
            if name not in known and not isinstance(error, Unavailable)
        ]
        if new:
            message = "Entries that cannot be delivered stay in %s: %d more, such as %r. %s"
            log.warning(message, outbox.decode(), len(new), new[0], errors[new[0]])
        if stuck := known.intersection(errors).union(new):
            self._stuck[outbox] = stuck
        metrics.STUCK_OUTBOX_ENTRIES.inc(len(stuck) - len(known))
