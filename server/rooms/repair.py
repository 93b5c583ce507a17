"""Finds rooms that wait for something which will never happen, and sets it going again.

A commit stores a position together with its bot's job, its timers and its outbox entry. Redis can
still come to hold the first without the rest: if its AOF ends inside a commit, the second restart
after that may replay just the part that is there. And if the clock steps back, all that was due
soon is left in the future.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic
from typing import get_args

from ..engine.clock import is_too_far_off
from ..engine.state import BOT_SIDE
from ..protocol import limits
from ..protocol.frames import encode
from ..storage import keys
from ..storage.clock import RedisClock
from ..storage.errors import NewerFormat, Unavailable
from ..storage.jobs import QUEUES, Jobs
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from ..storage.timers import RETRY_AFTER_BUG_MS
from .errors import NoSuchRoom
from .room import AnyPosition
from .store import RoomStore

log = logging.getLogger(__name__)

_ROOMS_A_STEP = 1000
_STEP_SECONDS = 1.0
_LEAST_REST_SECONDS = 4.0
_REST_RATIO = 4
"""A process rests this many times as long as its last pass took."""

_SUSPECTS = Script(
    __package__, "suspects", LIFE_MS=limits.ROOM_LIFE_MS, UNPLAYED_MS=limits.UNPLAYED_ROOM_MS
)
_REPAIR = Script(
    __package__, "repair", LIFE_MS=limits.ROOM_LIFE_MS, LATEST_RETRY_MS=RETRY_AFTER_BUG_MS + 1000
)
_DEADLINE_FIELD = encode("deadline")
_BOT_TO_MOVE = [
    encode(field) + encode(value)
    for field, value in {"mode": "bot", "status": "playing", "turn": BOT_SIDE}.items()
]


def may_be_stuck(position: AnyPosition, now: int) -> bool:
    """Whether it is the server that should make the room's next commit."""
    state = position.state
    timed_out = state.deadline is not None and state.deadline < now
    return position.bot_to_move or timed_out or is_too_far_off(state, now)


class Repairs:
    def __init__(self, redis: RedisClient, clock: RedisClock) -> None:
        self._redis, self._clock = redis, clock
        self._store, self._jobs = RoomStore(redis), Jobs(redis)

    async def repair(self, room_id: str, room_keys: keys.RoomKeys, position: AnyPosition) -> None:
        """Changes nothing in a sound room, or one that has moved on. Raises `Unavailable`."""
        now, shard = await self._clock.now(), keys.shard_of(room_id)
        # A deadline that is too far off is corrected when its timer fires.
        deadline = now if is_too_far_off(position.state, now) else position.state.deadline
        names = (*room_keys, *(keys.outbox(shard, to) for to in get_args(keys.Destination)))
        arguments = (room_id, position.etag, int(position.bot_to_move), deadline or b"")
        if repaired := await self._redis.run(_REPAIR, names, *arguments):
            what = b", ".join(repaired).decode()
            log.warning("Restored a room's %s", what, extra={"room": room_id})

    async def sweep_for_ever(self) -> None:
        while True:
            started = monotonic()
            try:
                await self.sweep()
            except Unavailable:
                started = monotonic()
            await asyncio.sleep(max(_LEAST_REST_SECONDS, _REST_RATIO * (monotonic() - started)))

    async def sweep(self) -> None:
        """One pass over every room that is in use. Raises `Unavailable`."""
        with suppress(Unavailable):
            await self._jobs.longest_wait()  # For its correction of jobs' dates.
        cursor = b"0"
        while True:
            cursor, ids_and_scores = await self._redis.call(
                "ZSCAN", keys.ROOM_QUOTA, cursor, "COUNT", _ROOMS_A_STEP
            )
            shards = defaultdict(list)
            for room_id in map(bytes.decode, ids_and_scores[::2]):
                shards[keys.shard_of(room_id)].append(room_id)
            await asyncio.gather(*(self._sweep_shard(*each) for each in shards.items()))
            if cursor == b"0":
                return

    async def _sweep_shard(self, shard: int, room_ids: Iterable[str]) -> None:
        # Spread over the step, so that no player's commit waits behind a thousand rooms.
        await asyncio.sleep(_STEP_SECONDS * (shard + 1) / keys.SHARDS)
        queues = (keys.due(shard, queue) for queue in QUEUES)
        names = [keys.timers(shard), *queues, *map(keys.room_hash, room_ids)]
        fields = (_DEADLINE_FIELD, *_BOT_TO_MOVE)
        with suppress(Unavailable):
            for suspect in await self._redis.run(_SUSPECTS, names, len(QUEUES), *fields):
                await self._load_and_repair(suspect.decode())

    async def _load_and_repair(self, room_id: str) -> None:
        try:
            config, position = await self._store.load(room_id)
            await self.repair(room_id, keys.RoomKeys.of(room_id, config.job_queue), position)
        except Unavailable:
            raise
        except (NoSuchRoom, NewerFormat):
            pass  # It has just gone, or is for a later release to repair.
        except Exception:
            log.exception("A room cannot be read", extra={"room": room_id})
