"""Kills, freezes and cuts, chosen at random. Each fault is undone again before it returns."""

import asyncio
import time
from collections import Counter

from tests.faults.record import now_ms
from tests.support.processes import cluster_is_whole, wait_for


class FaultInjector:
    def __init__(self, rng, verdict, redises, nodes, workers, relays):
        self.done = Counter()
        self._rng, self._verdict, self._redises, self._nodes = rng, verdict, redises, nodes
        self._busy = set()
        self._faults = [
            *(
                (f, "a web node", node)
                for node in nodes
                for f in (self.kill, self.freeze, self.drain)
            ),
            *((f, "a worker", worker) for worker in workers for f in (self.kill, self.freeze)),
            *((f, "Redis", redises[0]) for f in (self.kill, self.kill, self.freeze)),
            *((f, "a link", relay) for relay in relays for f in (self.cut, self.stall, self.delay)),
        ]

    async def inject(self):
        await asyncio.sleep(self._rng.uniform(0.2, 1))
        fault, what, target = self._rng.choice([f for f in self._faults if f[2] not in self._busy])
        self.done[f"{fault.__name__} {what}"] += 1
        self._busy.add(target)
        if what == "Redis" and len(self._redises) > 1:
            await self._in_cluster(fault)
        else:
            await fault(target, self._rng.choice([0.1, 0.3, 0.3, 1, 1, 4.5]))
        self._busy.remove(target)

    async def outage(self, seconds):
        """Kill every web node at once, and Redis too unless it is a cluster."""
        stores = self._redises if len(self._redises) == 1 else []
        for process in self._nodes + stores:
            process.kill()
        began_ms = now_ms()
        await asyncio.sleep(seconds)
        self._verdict.outages.append((began_ms, now_ms()))
        await asyncio.gather(*(asyncio.to_thread(each.start) for each in self._nodes + stores))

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

    async def _in_cluster(self, fault):
        """For long enough that a replica takes over."""
        began = time.monotonic()
        await fault(self._rng.choice(self._redises), 4.5)
        await asyncio.sleep(0.5)
        await asyncio.to_thread(wait_for, lambda: cluster_is_whole(self._redises), 60)
        self._verdict.failovers.append((began - 1, time.monotonic()))
