"""One fault at a time, with nothing else broken, while the site is watched closely."""

import asyncio
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress

from punball.storage import keys
from tests.faults.outage_checker import Probe, faults_of_log, faults_of_readiness, has_start
from tests.faults.record import now_ms
from tests.faults.stores import frozen
from tests.support.failover import outage_lines

SPOIL_JOBS = "lose and postdate bots' jobs"
JOBS_SPOILT = 2
"""At least: one in each way."""
HOUR_MS = 3_600_000
PROBE_EVERY_S = 0.2


class Drills:
    def __init__(self, verdict, injector, store, rooms, nodes, workers):
        self.kinds = [*store.drills, SPOIL_JOBS]
        self.resumed_after = defaultdict(list)
        """By the name of a fault, the seconds until each was over for the players."""
        self._verdict, self._injector, self._store, self._rooms = verdict, injector, store, rooms
        self._nodes, self._workers = nodes, workers

    async def run(self, kind):
        self._injector.done[getattr(kind, "name", kind)] += 1
        await (self._spoil_jobs() if kind is SPOIL_JOBS else self._break_store(kind))

    async def expect_play(self, name):
        """Every node is ready and commits, every room moves, and every subscription is in place."""
        with self._probing() as probes:
            await self._expect_play(name, probes)

    async def _break_store(self, fault):
        """Play must resume while a fault lasts, unless that stops all play."""
        name = fault.name
        log_sizes = {each: each.log.stat().st_size for each in self._nodes + self._workers}

        def logged(process):
            return outage_lines(process, log_sizes[process])

        def all_have_noticed():
            return all(has_start(logged(process)) for process in log_sizes)

        def log_faults():
            for process in log_sizes:
                was_unready = not all(probe.ready for probe in probes.get(process, []))
                for found in faults_of_log(logged(process), fault.stops_play or was_unready):
                    yield f"{process.log.name}: {found}"

        with self._probing() as probes:
            async with self._injector.during(fault):
                if not fault.stops_play:
                    await self._expect_play(name, probes)
                elif await self._until_every_node_says(False, probes):
                    await self._rooms.settle(all_have_noticed)
                else:
                    self._verdict.broken("readiness", name, "a node stayed ready, or committed")
            if fault.stops_play:
                await self._expect_play(name, probes)

        await self._rooms.settle(lambda: not any(log_faults()))
        for found in log_faults():
            self._verdict.broken("outages are logged", name, found)
        for node, of_node in probes.items():
            for found in faults_of_readiness(of_node):
                self._verdict.broken("readiness", name, f"{node.log.name}: {found}")

    async def _expect_play(self, name, probes):
        rooms, began = self._rooms, time.monotonic()

        async def subscriptions_follow():
            return not await asyncio.to_thread(self._lack_subscribers, rooms.nodes_by_room())

        if not await self._until_every_node_says(True, probes):
            self._verdict.broken("play resumes", name, "a node is not ready, or commits nothing")
        elif not await rooms.every_room_moves():
            self._verdict.broken("play resumes", name, "a room stands still")
        if not await rooms.settle(subscriptions_follow):
            self._verdict.broken("subscriptions follow", name, "a primary lacks a subscriber")
        self.resumed_after[name].append(time.monotonic() - began)

    async def _until_every_node_says(self, works, probes):
        since = time.monotonic()

        def says_so(of_node):
            return any(p.at > since and p.ready == p.committed == works for p in of_node)

        return await self._rooms.settle(lambda: all(map(says_so, probes.values())))

    def _lack_subscribers(self, nodes_by_room):
        """Polls hide a lost subscription from players, but for the delay. So Redis is asked."""
        wanted = {}
        for room, nodes in nodes_by_room.items():
            wanted[keys.room_hash(room)] = nodes
            wanted[keys.due(keys.shard_of(room), "paperballs")] = len(self._workers)
        return any(
            primary.client.pubsub_shardnumsub(channel)[0][1] < wanted[channel]
            for channel, primary in self._store.primaries_of(wanted).items()
        )

    @contextmanager
    def _probing(self):
        """Yields each node's list of probes, which grows until the block ends."""
        site, probes = self._rooms.site, {node: [] for node in self._nodes}
        tasks = [site.spawn(_keep_probing(site, *each)) for each in probes.items()]
        yield probes
        for task in tasks:
            task.cancel()

    async def _spoil_jobs(self):
        """As a cut AOF would, and a clock that steps back."""
        rooms, spoilt = self._rooms, []

        def spoil():
            queues = {
                room: keys.due(keys.shard_of(room), game)
                for room, game in rooms.waiting_for_bots().items()
            }
            primaries = self._store.primaries_of(queues.values())
            for room, queue in queues.items():
                client = primaries[queue].client
                due = client.zscore(queue, room)
                if room not in spoilt and due and due <= now_ms():  # Or it has been claimed.
                    spoilt.append(room)
                    if len(spoilt) % 2:
                        client.zrem(queue, room)
                    else:
                        client.zadd(queue, {room: due + HOUR_MS})
            return len(spoilt) >= JOBS_SPOILT

        rooms.may_resign = False  # That would cancel the turn which the bot owes.
        with ExitStack() as stack:
            for worker in self._workers:
                stack.enter_context(frozen(worker))
            if not await rooms.settle(spoil):
                self._verdict.broken("too little happened", SPOIL_JOBS, "no job was waiting")
        began = time.monotonic()
        if not await rooms.every_room_moves():
            self._verdict.broken("bot turns", SPOIL_JOBS, "a turn was never played")
        self.resumed_after[SPOIL_JOBS].append(time.monotonic() - began)
        rooms.may_resign = True


async def _keep_probing(site, node, probes):
    while True:
        at = time.monotonic()
        with suppress(OSError):  # A connection that was kept from before the node's restart.
            ready = await site.ask_once(f"{node.url}/readyz")
            made = await site.ask_once(f"{node.url}/api/rooms", game="paperballs", mode="local")
            probes.append(Probe(at, ready.is_success, made.is_success))
        await asyncio.sleep(PROBE_EVERY_S)
