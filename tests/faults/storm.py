"""Many rooms played through the public contract while things break, and then checked."""

import asyncio
import statistics
from collections import Counter
from contextlib import AsyncExitStack, suppress
from random import Random

from tests.faults.checker import Verdict
from tests.faults.clock_checker import MOST_LATE_MS, WATCH_MS
from tests.faults.clocked_room import CLOCK
from tests.faults.clocks import Clocks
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
FAULTS_PER_BATCH = 20
"""After this many there is a pause, in which recovery is timed."""
OUTAGE_S = CLOCK + (WATCH_MS + MOST_LATE_MS) / 1000
"""Long enough that the timeout of every running clock is too late to be applied."""


async def storm(pool, redises, faults, seed, scene_types=SCENES, patience=90, play_for=120):
    """Returns the verdict, and a report in words.

    The faults, if there are any, end with an outage of the whole site. Then play goes on until all
    that must happen has, or for `play_for` seconds.
    """
    rng, verdict = Random(seed), Verdict()
    async with AsyncExitStack() as stack:

        async def relay_to(port):
            relays.append(await stack.enter_async_context(Relay(port)))
            return f"127.0.0.1:{relays[-1].port}"

        relays, nodes, workers = [], [], []
        for redis in [redises[0], redises[-1]]:
            # A cluster names its nodes itself, so no relay can stand in front of one.
            url = redis.url if len(redises) > 1 else f"redis://{await relay_to(redis.port)}"
            # The second is there to take over from the first. Only `Rooms` needs any.
            if Rooms in scene_types and (faults or not workers):
                workers.append(pool.worker(url))
            nodes.append(await asyncio.to_thread(pool.web, url, "--queue-clock", CLOCK))
        node_urls = [f"http://{await relay_to(node.port)}" for node in nodes]
        site = Site(nodes[0].url, node_urls, Random(rng.random()), patience)
        await stack.enter_async_context(site)
        scenes = {kind: kind(site, Random(rng.random())) for kind in scene_types}
        for scene in scenes.values():
            await scene.set_up()
        playing = [site.spawn(scene.play()) for scene in scenes.values()]

        injector = FaultInjector(rng, verdict, redises, nodes, workers, relays)
        recoveries = await _break_things(injector, faults, scenes[Rooms]) if Rooms in scenes else []
        if max(recoveries, default=0) >= patience:
            verdict.violations.append(f"recovery: a room stood still for {patience} s")
        if faults:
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
    return verdict, _report(seed, injector.done, happened, recoveries, verdict)


async def _break_things(injector, faults, rooms):
    """Returns the seconds that each batch of faults took to recover from."""
    for _ in range(WARM_UP_ACTIONS):
        if await rooms.every_room_moves() >= rooms.site.patience:
            break
    recoveries = []
    while (left := min(faults - injector.done.total(), FAULTS_PER_BATCH)) > 0:
        await _fault_batch(injector, left)
        recoveries.append(await rooms.every_room_moves())
    return recoveries


async def _fault_batch(injector, faults):
    turns = iter(range(faults))

    async def keep_injecting():
        for _ in turns:
            await injector.inject()

    await asyncio.gather(*(keep_injecting() for _ in range(AT_ONCE)))


def _report(seed, faults, happened, recoveries, verdict):
    lines = [f"seed {seed}: {faults.total()} faults {dict(sorted(faults.items()))}"]
    for thing in dict.fromkeys(thing for thing, _ in happened):
        counts = [happened[thing, game] for game in GAMES]
        by_game = ", ".join(f"{n} in {game}" for n, game in zip(counts, GAMES, strict=True))
        lines.append(f"{sum(counts)} {thing}: {by_game}")
    lines += [
        f"every room moved again after a median of {statistics.median(recoveries or [0]):.1f} s, "
        f"at most {max(recoveries, default=0):.1f} s",
        f"{verdict.lost_in_failovers} actions lost in {len(verdict.failovers)} cluster faults",
        f"{len(verdict.violations)} violations",
        *verdict.violations,
    ]
    return "\n".join(lines)
