"""Many rooms played through the public contract while things break, and then checked."""

import asyncio
import math
import statistics
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import cycle, islice
from random import Random

from tests.faults.checker import Verdict
from tests.faults.clock_checker import MOST_LATE_MS, WATCH_MS
from tests.faults.clocked_room import CLOCK
from tests.faults.clocks import Clocks
from tests.faults.drills import Drills
from tests.faults.injector import FaultInjector
from tests.faults.parties import Parties
from tests.faults.quick_match import QuickMatch
from tests.faults.rooms import Rooms
from tests.faults.scene import GAMES
from tests.faults.site import Site
from tests.support.client import eventually
from tests.support.relay import Relay

SCENES = (Rooms, Clocks, QuickMatch, Parties)
WARM_UP_ACTIONS = 5
AT_ONCE = 2
FAULTS_PER_DRILL = 40
OUTAGE_S = CLOCK + (WATCH_MS + MOST_LATE_MS) / 1000
"""Long enough that the timeout of every running clock is too late to be applied."""


async def storm(pool, store, faults, seed, scene_types=SCENES, patience=90, play_for=120):
    """Returns the verdict, and a report in words.

    The faults, if there are any, end with an outage of the whole site if clocks are playing. Then
    play goes on until all that must happen has, or for `play_for` seconds.
    """
    rng, verdict, began = Random(seed), Verdict(), time.monotonic()
    async with AsyncExitStack() as stack:

        async def relay_to(port):
            relays.append(await stack.enter_async_context(Relay(port)))
            return relays[-1]

        relays, nodes, workers = [], [], []
        for number in range(2):
            url = await store.url(number, relay_to)
            # The second takes over when a random fault stops the first. Only `Rooms` needs any.
            if Rooms in scene_types and (faults > len(store.drills) + 1 or not workers):
                workers.append(pool.worker(url))
            nodes.append(await asyncio.to_thread(pool.web, url, "--queue-clock", CLOCK))
        node_urls = [f"http://127.0.0.1:{(await relay_to(node.port)).port}" for node in nodes]
        site = Site(nodes[0].url, node_urls, Random(rng.random()), patience)
        await stack.enter_async_context(site)
        scenes = {kind: kind(site, Random(rng.random())) for kind in scene_types}
        for scene in scenes.values():
            await scene.set_up()
        playing = [site.spawn(scene.play()) for scene in scenes.values()]

        injector = FaultInjector(rng, verdict, store, nodes, workers, relays)
        drills = Drills(verdict, injector, store, scenes.get(Rooms), nodes, workers)
        if Rooms in scenes:
            await _break_things(verdict, injector, drills, faults, scenes[Rooms])
        if faults and Clocks in scenes:
            await injector.outage(OUTAGE_S)
            await scenes[Clocks].expect_restarts()
        with suppress(TimeoutError):
            await eventually(lambda: not any(s.missing() for s in scenes.values()), play_for)

        for scene in scenes.values():
            scene.playing = False
        await asyncio.wait(playing, timeout=patience)
        for scene, task in zip(scenes.values(), playing, strict=True):
            if not task.done():
                verdict.broken("answered", type(scene).__name__, "a client is still waiting")
            for thing, game in scene.missing():
                verdict.broken("too little happened", type(scene).__name__, f"no {thing} in {game}")
        await asyncio.gather(*(scene.judge(verdict) for scene in scenes.values()))
        verdict.violations += [f"a client crashed: {error!r}" for error in site.crashes()]

    happened = sum((scene.happened() for scene in scenes.values()), Counter())
    title = f"{store.describe()}, seed {seed}, {time.monotonic() - began:.0f} s"
    return verdict, _report(title, injector.done, happened, drills.resumed_after, verdict)


async def _break_things(verdict, injector, drills, faults, rooms):
    """Batches of random faults, each followed by a drill. It gives up once a promise is broken."""
    await drills.expect_play("the start")
    for _ in range(0 if verdict.violations else WARM_UP_ACTIONS):
        await rooms.every_room_moves()
    rounds = min(faults, max(len(drills.kinds), math.ceil(faults / FAULTS_PER_DRILL)))
    for number, kind in enumerate(islice(cycle(drills.kinds), rounds), 1):
        drills_left = rounds - number + 1
        batch = min(faults - injector.done.total() - drills_left, FAULTS_PER_DRILL - 1)
        if batch:
            await _fault_batch(injector, batch)
            await drills.expect_play("a batch")
        await drills.run(kind)
        if number % len(drills.kinds) == 0:
            print(f"{time.strftime('%X')} {injector.done.total()} faults", flush=True)
            if verdict.violations:
                return


async def _fault_batch(injector, faults):
    turns = iter(range(faults))

    async def keep_injecting():
        for _ in turns:
            await injector.inject()

    await asyncio.gather(*(keep_injecting() for _ in range(AT_ONCE)))


def _report(title, faults, happened, resumed_after, verdict):
    lines = [f"{title}: {faults.total()} faults {dict(sorted(faults.items()))}"]
    for thing in dict.fromkeys(thing for thing, _ in happened):
        counts = [happened[thing, game] for game in GAMES]
        by_game = ", ".join(f"{n} in {game}" for n, game in zip(counts, GAMES, strict=True))
        lines.append(f"{sum(counts)} {thing}: {by_game}")
    lines += [
        f"after {name}, all was in play in a median of {statistics.median(seconds):.1f} s, "
        f"at most {max(seconds):.1f} s, of {len(seconds)}"
        for name, seconds in resumed_after.items()
    ]
    lines += [
        f"{len(verdict.failovers)} unplanned failovers lost {verdict.lost_in_failovers} actions, "
        f"and excused {verdict.excuses} checks",
        f"{len(verdict.violations)} violations",
        *verdict.violations,
    ]
    return "\n".join(lines)
