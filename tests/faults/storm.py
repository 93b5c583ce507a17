"""Many rooms played through the public contract while things break, and then checked."""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack, suppress
from random import Random

from tests.faults.checker import Verdict, waits_for_bot
from tests.faults.gremlin import Gremlin
from tests.faults.players import Party
from tests.support.client import Api, eventually
from tests.support.relay import Relay

ROOMS = 18
WARM_UP_ACTIONS = 15
AT_ONCE = 2
FAULTS_A_SQUALL = 20
"""After this many there is a calm, in which recovery is timed."""


async def storm(pool, redises, faults, seed, patience=40):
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
            workers.append(pool.worker(url))
            nodes.append(await asyncio.to_thread(pool.web, url))
        doors = [f"http://{await relay_to(node.port)}" for node in nodes]
        api = await stack.enter_async_context(Api(nodes[0].url))
        parties = [await Party.gather(api, n, doors, Random(rng.random())) for n in range(ROOMS)]
        following = [asyncio.create_task(tab.follow()) for p in parties for tab in p.tabs]
        playing = [asyncio.create_task(party.play()) for party in parties]
        for task in (*following, *playing):
            stack.callback(task.cancel)

        gremlin = Gremlin(rng, verdict, redises, nodes, workers, relays)
        recoveries = []
        for _ in range(WARM_UP_ACTIONS):
            if await _every_room_moves(parties, patience) >= patience:
                break
        while (left := min(faults - gremlin.done.total(), FAULTS_A_SQUALL)) > 0:
            await _squall(gremlin, left)
            recoveries.append(await _every_room_moves(parties, patience))

        for party in parties:
            party.playing = False
        ended, unanswered = await asyncio.wait(playing, timeout=patience)
        for task in (*ended, *(task for task in following if task.done())):
            if error := task.exception():
                verdict.violations.append(f"a client crashed: {error!r}")
        verdict.violations += ["answered: an action never got its answer"] * len(unanswered)
        if max(recoveries, default=0) >= patience:
            verdict.violations.append(f"recovery: a room stood still for {patience} s")
        rows = await _judge(api, parties, verdict, patience)

    records = [party.record for party in parties]
    return verdict, (
        f"seed {seed}: {gremlin.done.total()} faults {dict(sorted(gremlin.done.items()))}; "
        f"{sum(len(r.receipted) for r in records)} receipted actions, "
        f"{sum(len(r.lost_races) for r in records)} lost races, "
        f"{sum(len(r.bot_actions) for r in records)} bot actions, {len(rows)} leaderboard rows; "
        f"every room moved again after a median of {statistics.median(recoveries or [0]):.1f} s, "
        f"at most {max(recoveries, default=0):.1f} s; {verdict.lost_in_failovers} actions lost in "
        f"{len(verdict.failovers)} cluster faults; {len(verdict.violations)} violations"
    )


async def _squall(gremlin, faults):
    turns = iter(range(faults))

    async def strike_on():
        for _ in turns:
            await gremlin.strike()

    await asyncio.gather(*(strike_on() for _ in range(AT_ONCE)))


async def _every_room_moves(parties, patience):
    """The seconds until every tab of every room has seen a new action."""
    began, marks = time.monotonic(), [max(tab.seq for tab in p.tabs) for p in parties]
    with suppress(TimeoutError):
        await eventually(
            lambda: all(p.seq > m for p, m in zip(parties, marks, strict=True)), patience
        )
    return time.monotonic() - began


async def _judge(api, parties, verdict, patience):
    async def final(party):
        return await api.get(f"/api/rooms/{party.record.room}")

    async def at_rest():
        for party in parties:
            now = await final(party)
            if waits_for_bot(now["state"]) or any(tab.state != now["state"] for tab in party.tabs):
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

    records = [party.record for party in parties]
    for settled in (at_rest, posted):
        with suppress(TimeoutError):
            await eventually(settled, patience)
    for party in parties:
        await party.read_log(api)
        verdict.check_room(party.record, await final(party), [(t.seq, t.state) for t in party.tabs])
    verdict.check_leaderboard(records, rows := await all_rows())
    return rows
