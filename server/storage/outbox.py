"""The outbox, by which a room's commit reaches a record that outlives the room.

In a cluster the two are in different slots, so one script cannot write both. The commit therefore
leaves an entry in its own shard, in a hash for that entry's destination. The process that committed
then delivers it, and nodes and workers poll for any that a crash left behind. An entry may be
delivered twice, so a destination must take the second as a repeat.
"""

import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

import msgspec

from ..engine.game import Record, RunRecord
from . import keys
from .errors import Unavailable
from .keys import Destination
from .redis_client import RedisClient
from .rows import encode_row
from .script import Script

log = logging.getLogger(__name__)

_DELIVERED = Script(__package__, "delivered")

Receiver = Callable[[str, bytes], Awaitable[None]]
"""Takes an entry's name and body."""


class Entry(NamedTuple):
    destination: Destination
    name: str
    """A later entry with this name replaces one that is still waiting."""
    body: bytes


def entry_for(record: Record, room_id: str, seq: int) -> Entry:
    if isinstance(record, RunRecord):
        return Entry("leaderboard", record.run, encode_row(record, seq))
    return Entry("daily", room_id, msgspec.json.encode(record._asdict()))


class Outbox:
    def __init__(self, redis: RedisClient, receivers: Mapping[Destination, Receiver]) -> None:
        self._redis, self._receivers = redis, receivers
        self._reported: set[bytes] = set()
        """The outboxes that hold an entry whose failure has been logged."""

    async def drain(self, shard: int) -> None:
        """Deliver a shard's entries. One that cannot be delivered stays, and stops no other."""
        for destination, receive in self._receivers.items():
            with suppress(Unavailable):
                await self._drain(keys.outbox(shard, destination), receive)

    async def _drain(self, outbox: bytes, receive: Receiver) -> None:
        all_delivered = True
        for name, body in (await self._redis.read_hash(outbox)).items():
            try:
                await receive(name.decode(), body)
            except Unavailable:
                raise
            except Exception as error:
                all_delivered = False
                if outbox not in self._reported:
                    self._reported.add(outbox)
                    log.warning("An entry stays in %s: %r", outbox.decode(), error)
            else:
                await self._redis.run(_DELIVERED, (outbox,), name, body)
        if all_delivered:
            self._reported.discard(outbox)
