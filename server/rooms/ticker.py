"""Gathers a busy node's work into ticks.

Actions that are judged one after another cost far less CPU each than scattered ones, and their
commits then share one script and one write to Redis's disk.
"""

import asyncio
from collections.abc import Callable
from time import monotonic

TICK_SECONDS = 0.016
"""One frame of a screen."""
FEW = 10
"""Fewer rooms than this in a tick gain too little from waiting for each other."""


class Ticker:
    """Work is done at once until `FEW` rooms have had some within a tick's time.

    From then on it waits for the next tick, until a tick has had fewer.
    """

    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []
        self._rooms: set[bytes] = set()
        """Those that have had work since the last tick."""
        self._next_tick_at = 0.0
        self._is_busy = False

    def submit(self, room: bytes, work: Callable[[], None]) -> None:
        """`work` must not raise."""
        if not self._waiting:
            wait = self._next_tick_at - monotonic()
            if wait <= 0:
                self._begin_interval(is_busy=False)
            if not self._is_busy and len(self._rooms) < FEW:
                self._rooms.add(room)
                return work()
            asyncio.get_running_loop().call_later(wait, self._tick)
        self._rooms.add(room)
        self._waiting.append(work)

    def _tick(self) -> None:
        self._begin_interval(is_busy=len(self._rooms) >= FEW)
        due, self._waiting = self._waiting, []
        for work in due:
            work()

    def _begin_interval(self, *, is_busy: bool) -> None:
        self._next_tick_at, self._is_busy = monotonic() + TICK_SECONDS, is_busy
        self._rooms.clear()
