"""Removing a room before its time, at the operator's word."""

from ..storage import keys
from ..storage.jobs import Jobs
from ..storage.outbox import MatchReport, Outbox, entry_for
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from .store import RoomStore

_REMOVE = Script(__package__, "remove")
_AFTER_EVERY_SEQ = 2**32
"""The live list ignores news older than what it has, so nothing can list the room again."""


async def remove_room(redis: RedisClient, outbox: Outbox, room_id: str) -> None:
    """A party counts its match as a draw, unless it had ended. Raises `NoSuchRoom`."""
    store = RoomStore(redis)
    config, position = await store.load(room_id)
    shard, state = keys.shard_of(room_id), position.state
    names: tuple[bytes, ...] = keys.room_hash(room_id), keys.room_log(room_id), keys.timers(shard)
    body = b""
    if state.mode == "paired":
        report = MatchReport(_AFTER_EVERY_SEQ, config.party, config.game, state.names, True, None)
        destination, _, body = entry_for(report, room_id, report.seq)
        names += (keys.outbox(shard, destination),)
    # A result that is on its way to a party must not be replaced.
    await redis.run(_REMOVE, names, room_id, body, int(not config.party))
    await Jobs(redis).dismiss(room_id, config.job_queue)
    await store.quota.free_place(room_id)
    await outbox.drain(shard)
