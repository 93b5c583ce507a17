"""Checks Redis for as long as a process runs, so that even an idle one follows a failover."""

import asyncio
from time import monotonic

from .connection import TIMEOUT_SECONDS
from .outages import Kind, Outages
from .topology import Topology

_CHECK_SECONDS = 1.0
_QUICK_CHECK_SECONDS = 0.25
"""The time between checks during an outage, and the most often that readiness causes one."""
_LOOK_SECONDS = 2.0
"""Also how long an old primary that was never told may go on taking writes, which are lost."""
_STOPS_COMMITS: tuple[Kind, ...] = ("unfit", "away", "full")


class Monitor:
    def __init__(self, topology: Topology, outages: Outages) -> None:
        self._topology, self._outages = topology, outages
        self._loops: list[asyncio.Task[None]] = []
        self._checking: asyncio.Task[None] | None = None
        self._checked_at = self._asked_at = -float("inf")

    async def start(self) -> None:
        """Waits for the first check, so that a cluster is known before any command is sent."""
        self._loops = [asyncio.create_task(loop()) for loop in (self._watch, self._look_around)]
        await asyncio.wait([self._check()], timeout=TIMEOUT_SECONDS)

    async def stop(self) -> None:
        tasks = [*self._loops, *filter(None, [self._checking])]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def obstacle(self) -> Kind | None:
        """What would stop a commit now. Callers share a check, however many they are."""
        if monotonic() - self._asked_at > _QUICK_CHECK_SECONDS:
            self._asked_at = monotonic()
            self._check()
        if self._checking and not self._checking.done():
            done, _ = await asyncio.wait([self._checking], timeout=TIMEOUT_SECONDS)
            if not done:
                return "away"
        return self._known_obstacle()

    def _known_obstacle(self) -> Kind | None:
        return next((kind for kind in _STOPS_COMMITS if kind in self._outages.current), None)

    async def _watch(self) -> None:
        """It awaits no check, because one that waits for a silent server must not delay slots."""
        while True:
            await asyncio.sleep(_QUICK_CHECK_SECONDS)
            if "away" in self._outages.current:
                self._topology.suspect_change()
            if self._known_obstacle() or monotonic() - self._checked_at >= _CHECK_SECONDS:
                self._check()

    async def _look_around(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            await self._topology.look_for_changes()

    def _check(self) -> asyncio.Task[None]:
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._run_check())
        return self._checking

    async def _run_check(self) -> None:
        self._checked_at = monotonic()
        self._outages.note_check(await self._topology.check(), self._checked_at)
