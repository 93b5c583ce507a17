"""Kills, freezes and cuts, chosen at random. Each fault is undone again before it returns."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager
from functools import partial

from tests.faults.record import now_ms

SECONDS = [0.1, 0.1, 0.1, 0.3, 0.3, 0.3, 1, 1, 4.5]
"""How long a fault lasts."""


class FaultInjector:
    def __init__(self, rng, verdict, store, nodes, workers, relays):
        self.done = Counter()
        self._rng, self._verdict, self._store, self._nodes = rng, verdict, store, nodes
        self._busy = set()
        kinds = [
            ("a web node", nodes, (self.kill, self.freeze, self.drain)),
            ("a worker", workers, (self.kill, self.freeze)),
            ("a link", relays, (self.cut, self.stall, self.delay)),
        ]
        self._faults = [
            (f"{fault.__name__} {what}", target, partial(fault, target))
            for what, targets, faults in kinds
            for target in targets
            for fault in faults
        ]
        self._faults *= 2  # The store's stop all play, and a fault proves little on an idle site.
        self._faults += [(f.name, store, partial(self._break_store, f)) for f in store.faults]

    async def inject(self):
        await asyncio.sleep(self._rng.uniform(0.1, 0.5))
        name, target, fault = self._rng.choice([f for f in self._faults if f[1] not in self._busy])
        self.done[name] += 1
        self._busy.add(target)
        await fault(self._rng.choice(SECONDS))
        self._busy.remove(target)

    @asynccontextmanager
    async def during(self, fault):
        """One of the store's faults."""
        began, lasting = time.monotonic(), fault.lasting()
        await asyncio.to_thread(lasting.__enter__)
        last_seen = time.monotonic() + max(SECONDS)  # A stalled link shows a lost write late.
        yield
        await asyncio.to_thread(lasting.__exit__, None, None, None)
        if fault.may_lose:
            self._verdict.failovers.append((began - 1, max(last_seen, time.monotonic())))

    async def outage(self, seconds):
        """Kill every web node at once, and Redis too unless it is a cluster."""
        processes = self._nodes + self._store.killed_in_an_outage()
        for process in processes:
            process.kill()
        began_ms = now_ms()
        await asyncio.sleep(seconds)
        self._verdict.outages.append((began_ms, now_ms()))
        await asyncio.gather(*(asyncio.to_thread(each.start) for each in processes))

    async def kill(self, process, seconds):
        process.kill()
        await asyncio.sleep(seconds)
        await asyncio.to_thread(process.start)

    async def drain(self, process, _):
        await asyncio.to_thread(process.stop)
        await asyncio.to_thread(process.start)

    async def freeze(self, process, seconds):
        process.freeze()
        await asyncio.sleep(seconds)
        process.thaw()

    async def cut(self, relay, _):
        relay.cut()

    async def stall(self, relay, seconds):
        relay.flowing.clear()
        await asyncio.sleep(seconds)
        relay.flowing.set()

    async def delay(self, relay, seconds):
        relay.delay = 0.1
        await asyncio.sleep(seconds)
        relay.delay = 0

    async def _break_store(self, fault, seconds):
        async with self.during(fault):
            await asyncio.sleep(seconds)
