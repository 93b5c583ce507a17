"""Shares a few workers, such as threads or child processes, fairly between network addresses."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from heapq import heappop, heappush
from itertools import count

_Waiter = tuple[int, int, asyncio.Future[None]]
"""A job's size, its order of arrival, and the future that starts it."""


class FairQueue:
    """An address runs one job at a time, its smallest first, and then goes behind the others."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._running: set[str] = set()
        self._waiting: dict[str, list[_Waiter]] = {}
        """Each address's jobs as a heap. The addresses are in the order of their turns."""
        self._arrivals = count()

    @asynccontextmanager
    async def turn(self, address: str, size: int = 0) -> AsyncIterator[None]:
        started = asyncio.get_running_loop().create_future()
        heappush(self._waiting.setdefault(address, []), (size, next(self._arrivals), started))
        self._start_next()
        try:
            await started
            yield
        finally:
            # A job that was cancelled while it waited has no turn to give back.
            if not started.cancelled():
                self._running.remove(address)
                if address in self._waiting:
                    self._waiting[address] = self._waiting.pop(address)
                self._start_next()

    def _start_next(self) -> None:
        while len(self._running) < self._workers:
            address = next((each for each in self._waiting if each not in self._running), None)
            if address is None:
                return
            *_, started = heappop(self._waiting[address])
            if not self._waiting[address]:
                del self._waiting[address]
            if not started.cancelled():
                self._running.add(address)
                started.set_result(None)
