"""One queue of bot turns, with thinkers of its own: a slow lane delays no other."""

import asyncio
import logging
import os
from contextlib import suppress

from ..rooms.errors import Unavailable
from ..rooms.jobs import Jobs
from ..rooms.store import Store
from .thinker import Thinker
from .turn import take_turn

log = logging.getLogger(__name__)

THINKERS = max(2, min(os.cpu_count() or 1, 8))


class Lane:
    def __init__(self, store: Store, name: str) -> None:
        self.name = name
        self._store, self._jobs = store, Jobs(store)
        self._awake: dict[int, None] = {}
        """The shards that may have a job due, in the order that they were woken."""
        self._stirred = asyncio.Event()
        self._thinkers = [Thinker() for _ in range(THINKERS)]
        self._idle = self._thinkers.copy()
        """Taken from the end, so that a quiet lane keeps to one process."""

    def wake(self, shard: int) -> None:
        self._awake[shard] = None
        self._stirred.set()

    async def warm_up(self) -> None:
        await self._idle[-1].start()

    async def serve(self) -> None:
        """Runs until cancelled."""
        try:
            async with asyncio.TaskGroup() as turns:
                while await self._stirred.wait():
                    self._stirred.clear()
                    while self._awake and self._idle:
                        if room_id := await self._claim():
                            turns.create_task(self._play(room_id, self._idle.pop()))
        finally:
            await asyncio.gather(*(thinker.stop() for thinker in self._thinkers))

    async def _claim(self) -> str | None:
        shard = next(iter(self._awake))
        del self._awake[shard]
        with suppress(Unavailable):
            if room_id := await self._jobs.claim(shard, self.name):
                self.wake(shard)
                return room_id
        return None

    async def _play(self, room_id: str, thinker: Thinker) -> None:
        """A turn that fails here is not lost: its claim runs out, and it comes due again."""
        try:
            await take_turn(self._store, self.name, room_id, thinker)
        except Unavailable as error:
            log.warning("A bot's turn must wait: %s", error, extra={"room": room_id})
        except Exception:
            log.exception("A bot's turn failed", extra={"room": room_id})
        finally:
            self._idle.append(thinker)
            self._stirred.set()
