"""Ends a turn whose clock has run out. It needs no actor, so it works with nobody connected."""

from dataclasses import dataclass

from ..engine.clock import is_too_far_off
from ..storage import keys
from ..storage.clock import RedisClock
from ..storage.outbox import Outbox
from ..threads import run_in_thread
from . import referee, sheets
from .errors import NoSuchRoom
from .room import new_etag
from .store import RoomStore


@dataclass(frozen=True)
class Timeouts:
    store: RoomStore
    clock: RedisClock
    outbox: Outbox

    async def on_timer(self, room_id: str) -> int | None:
        """Handles `clock` timers. Of a timeout and a late action, the first to commit counts."""
        try:
            config, position = await self.store.load(room_id)
        except NoSuchRoom:
            return None
        deadline: int | None = position.state.deadline
        now = await self.clock.now()
        if deadline is None or (now < deadline and not is_too_far_off(position.state, now)):
            return deadline
        room = await sheets.open_room(room_id, config)
        arguments = room, position, new_etag(), await self.clock.now()
        if room.heavy:
            change = await run_in_thread(referee.time_out, *arguments)
        else:
            change = referee.time_out(*arguments)
        if await self.store.commit(room, change) and change.record:
            await self.outbox.drain(keys.shard_of(room_id))
        # A commit that moved the deadline has set the timer anew, and this answer is then ignored.
        return deadline
