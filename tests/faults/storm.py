"""Many rooms played through the public contract while things break, and then checked."""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack, suppress
from random import Random

from tests.faults.checker import Verdict, waits_for_bot
from tests.faults.injector import FaultInjector
from tests.faults.players import PlayedRoom
from tests.support.client import Api, eventually
from tests.support.relay import Relay

ROOMS = 18
WARM_UP_ACTIONS = 5
AT_ONCE = 2
FAULTS_PER_BATCH = 20
"""After this many there is a pause, in which recovery is timed."""


async def storm(pool, redises, faults, seed, timeout=40):
    """Returns the verdict, and a report in words."""
    rng, verdict = Random(seed), Verdict()
    async with AsyncExitStack() as stack:

        async def relay_to(port):
            relays.append(await stack.enter_async_context(Relay(port)))
            return f"127.0.0.1:{relays[-1].port}"

        relays, nodes, workers = [], [], []
        for redis in [redises[0], redises[-1]]:
            # A cluster names its nodes itself, so no relay can stand in front of one.
            url = redis.url if len(redises) > 1 else f"redis://{await relay_to(redis.port)}"
            if faults or not workers:  # The second is there to take over from the first.
                workers.append(pool.worker(url))
            nodes.append(await asyncio.to_thread(pool.web, url))
        node_urls = [f"http://{await relay_to(node.port)}" for node in nodes]
        api = await stack.enter_async_context(Api(nodes[0].url))
        rooms = [
            await PlayedRoom.create(api, n, node_urls, Random(rng.random())) for n in range(ROOMS)
        ]
        following = [asyncio.create_task(tab.follow()) for p in rooms for tab in p.tabs]
        playing = [asyncio.create_task(played.play()) for played in rooms]
        for task in (*following, *playing):
            stack.callback(task.cancel)

        injector = FaultInjector(rng, verdict, redises, nodes, workers, relays)
        recoveries = []
        for _ in range(WARM_UP_ACTIONS):
            if await _every_room_moves(rooms, timeout) >= timeout:
                break
        with suppress(TimeoutError):  # Until a run has ended, the leaderboard has nothing to check.
            await eventually(lambda: any(played.record.rows for played in rooms))
        while (left := min(faults - injector.done.total(), FAULTS_PER_BATCH)) > 0:
            await _fault_batch(injector, left)
            recoveries.append(await _every_room_moves(rooms, timeout))

        for played in rooms:
            played.playing = False
        ended, unanswered = await asyncio.wait(playing, timeout=timeout)
        for task in (*ended, *(task for task in following if task.done())):
            if error := task.exception():
                verdict.violations.append(f"a client crashed: {error!r}")
        verdict.violations += ["answered: an action never got its answer"] * len(unanswered)
        if max(recoveries, default=0) >= timeout:
            verdict.violations.append(f"recovery: a room stood still for {timeout} s")
        rows = await _judge(api, rooms, verdict, timeout)

    records = [played.record for played in rooms]
    return verdict, (
        f"seed {seed}: {injector.done.total()} faults {dict(sorted(injector.done.items()))}; "
        f"{sum(len(r.receipted) for r in records)} receipted actions, "
        f"{sum(len(r.lost_races) for r in records)} lost races, "
        f"{sum(len(r.bot_actions) for r in records)} bot actions, {len(rows)} leaderboard rows; "
        f"every room moved again after a median of {statistics.median(recoveries or [0]):.1f} s, "
        f"at most {max(recoveries, default=0):.1f} s; {verdict.lost_in_failovers} actions lost in "
        f"{len(verdict.failovers)} cluster faults; {len(verdict.violations)} violations"
    )


async def _fault_batch(injector, faults):
    turns = iter(range(faults))

    async def keep_injecting():
        for _ in turns:
            await injector.inject()

    await asyncio.gather(*(keep_injecting() for _ in range(AT_ONCE)))


async def _every_room_moves(rooms, timeout):
    """The seconds until every tab of every room has seen a new action."""
    began, marks = time.monotonic(), [max(tab.seq for tab in p.tabs) for p in rooms]
    with suppress(TimeoutError):
        await eventually(lambda: all(p.seq > m for p, m in zip(rooms, marks, strict=True)), timeout)
    return time.monotonic() - began


async def _judge(api, rooms, verdict, timeout):
    async def final(played):
        return await api.get(f"/api/rooms/{played.record.room}")

    async def at_rest():
        for played in rooms:
            now = await final(played)
            if waits_for_bot(now["state"]) or any(tab.state != now["state"] for tab in played.tabs):
                return False
        return True

    async def all_rows():
        rows = []
        while page := (await api.get("/api/leaderboard", limit=100, offset=len(rows)))["rows"]:
            rows += page
        return rows

    async def posted():
        trial = Verdict(verdict.failovers)
        trial.check_leaderboard(records, await all_rows())
        return not trial.violations

    records = [played.record for played in rooms]
    for settled in (at_rest, posted):
        with suppress(TimeoutError):
            await eventually(settled, timeout)
    for played in rooms:
        await played.read_log(api)
        verdict.check_room(
            played.record, await final(played), [(t.seq, t.state) for t in played.tabs]
        )
    verdict.check_leaderboard(records, rows := await all_rows())
    return rows
