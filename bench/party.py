"""A full party from one address, with limits on: `scripts/bench party [MINUTES [GAME]]`.

It fails if the standings do not equal the results, or the node logs an error.
"""

import asyncio
import sys
import tempfile
from bisect import bisect
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import monotonic

import psutil

from punball.protocol.parties import MOST_ENTRANTS
from tests.faults.pairing_checker import faults_of_standings
from tests.support.client import Api
from tests.support.processes import ProcessPool

from .party_pages import BigScreen, Json, Player, Tally

MINUTES, GAME = 5, "punball"
_JOINING_SECONDS = 10
_BUSIEST_SECONDS = 30


async def play_party(url: str, minutes: int, game: str, tally: Tally) -> Json:
    """Returns the whole party, once every page shows its podium."""
    rng = Random(1)
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:

        async def arrive(name: str) -> None:
            await asyncio.sleep(rng.uniform(0, _JOINING_SECONDS))
            player = Player(stack.push_async_exit(Api(url)), code, tally, Random(name))
            await player.join(name)
            tasks.create_task(player.keep_looking())
            playing.append(tasks.create_task(player.play()))

        api = stack.push_async_exit(Api(url))
        response = await api.http.post("/api/parties", json={"game": game, "minutes": minutes})
        made = response.raise_for_status().json()
        code, screen = made["code"], BigScreen(api, made["code"], made["token"], tally, rng)
        await screen.look()
        tasks.create_task(screen.keep_looking())
        playing = [tasks.create_task(screen.show_miniatures())]
        await asyncio.gather(*(arrive(f"Player {n + 1}") for n in range(MOST_ENTRANTS)))
        await screen.request(f"{screen.path}/host", token=screen.token, do="start")
        await asyncio.wait(playing)
        return await screen.request(screen.path)


def show(title: str, figure: object) -> None:
    print(f"| {title} | {figure} |", flush=True)


def spread(seconds: list[float]) -> str:
    middle, high = median(seconds), quantiles(seconds, n=100, method="inclusive")[-1]
    return f"median {middle:.2f} s, p99 {high:.2f} s, longest {max(seconds):.2f} s"


def report(party: Json, tally: Tally) -> None:
    games = [entrant["games"] for entrant in party["entrants"]]
    sent = tally.requests
    busiest = max(bisect(sent, at + _BUSIEST_SECONDS) - n for n, at in enumerate(sent))
    print(f"| {len(games)} players, {party['minutes']} minutes of {party['game']} | |\n|---|---|")
    show("matches", f"{len(party['matches'])}; each player had {min(games)} to {max(games)}")
    show(f"the wait between matches, of {len(tally.waits):,}", spread(tally.waits))
    show("of which asking, and opening the room", spread(tally.pairing))
    show("longest wait that the end of time cut short", f"{max(tally.unpaired, default=0):.1f} s")
    show(f"requests a second, in the busiest {_BUSIEST_SECONDS} s", busiest // _BUSIEST_SECONDS)
    show("refusals", "; ".join(f"{n} × {what}" for what, n in tally.refusals.items()) or 0)


def main(minutes: int, game: str) -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPool(Path(folder)) as pool:
        redis = pool.durable_redis()
        node = pool.web(redis.url, limits="on")
        servers = [psutil.Process(server.popen.pid) for server in (node, redis)]

        def cpu_seconds() -> float:
            return sum(sum(server.cpu_times()[:2]) for server in servers)

        tally, began, cpu_before = Tally(), monotonic(), cpu_seconds()
        party = asyncio.run(play_party(node.url, minutes, game, tally))
        report(party, tally)
        show("cores, node and Redis", f"{(cpu_seconds() - cpu_before) / (monotonic() - began):.2f}")
        if faults := [*faults_of_standings(party), *pool.logged_errors()]:
            sys.exit(f"The party went wrong: {faults}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else MINUTES, sys.argv[2] if sys.argv[2:] else GAME)
