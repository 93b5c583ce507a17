"""The page's first load, and its frames on a slow phone: `scripts/bench page`."""

import asyncio
import tempfile
from itertools import pairwise
from math import cos, sin
from pathlib import Path
from random import Random
from typing import Any

from playwright.async_api import Browser

from punball.maps.catalog import battlefields
from tests.support.browser import HOME_SERVER, PHONE, Person, chromium
from tests.support.client import Api
from tests.support.processes import ProcessPool
from tests.support.reader import LANGUAGES, Reader
from tests.support.shortcuts import best_move

SLOWDOWN = 4
TURNS = 80
MOVES = 240
INTERVAL_MS = 1000 / 60

_RECORD = """() => {
    window.frames = [];
    const note = (time) => { frames.push(time); window.recording = requestAnimationFrame(note) };
    requestAnimationFrame(note);
}"""


async def first_load(browser: Browser, url: str, language: str) -> str:
    reader = Reader(await Person.at(browser, url, PHONE, locale=language))
    sizes: list[float] = []
    await reader.devtools.send("Network.enable")
    reader.devtools.on("Network.loadingFinished", lambda e: sizes.append(e["encodedDataLength"]))
    await reader.visit()
    await reader.page.wait_for_load_state("networkidle")
    home = f"{sum(sizes) / 1000:.1f} KB in {len(sizes)} requests"
    await reader.press("home.play.bot")
    await reader.sees("punball.prompt.pick")
    await reader.context.close()
    return f"{home}; {sum(sizes) / 1000:.1f} KB with a game begun"


async def busiest_map(person: Person, api: Api) -> str:
    """The one with the most path data."""
    sizes = {}
    for id in battlefields():
        await person.enter(await api.create(map=id))
        sizes[id] = len(await person.page.locator(".ground").inner_html())
    return max(sizes, key=sizes.__getitem__)


async def frames(person: Person, what: str, start: Any, radius: float) -> None:
    """While a finger goes round and round."""
    await person.settle()
    await person.pointer("down", start)
    await person.page.evaluate(_RECORD)
    for n in range(MOVES):
        turn = n / 12
        await person.pointer(
            "move", (start[0] + radius * sin(turn), start[1] + radius * (1 - cos(turn)))
        )
    times = await person.page.evaluate("() => (cancelAnimationFrame(recording), frames)")
    await person.pointer("cancel")
    gaps = sorted(b - a for a, b in pairwise(times))
    # A frame that is late at all is late by a whole interval.
    on_time = sum(gap < 1.5 * INTERVAL_MS for gap in gaps) / len(gaps)
    print(f"{what}: {on_time:.1%} of {len(gaps)} frames on time; the slowest {gaps[-1]:.0f} ms")


async def main(pool: ProcessPool) -> None:
    url = pool.web(pool.redis().url).url
    async with chromium() as browser, Api(url) as api:
        # Browsers ask for Brotli only from a secure origin, which loopback is.
        for coding, host in {"Brotli": "127.0.0.1", "gzip": HOME_SERVER}.items():
            for language in LANGUAGES:
                sizes = await first_load(browser, url.replace("127.0.0.1", host), language)
                print(f"The home page in {language}, by {coding}: {sizes}")
        person = await Person.at(browser, url, PHONE, device_scale_factor=2)
        room, player = await api.sit(map=(id := await busiest_map(person, api)), timing="off")
        rng = Random(1)
        for _ in range(TURNS):
            await player.play(best_move(player.state, rng))
            if "streak" in player.state:
                await player.play(best_move(player.state, rng))
        print(f"{id} after {TURNS} turns, with the CPU slowed {SLOWDOWN}×:")
        await person.enter(room, room.token)
        own = (u for u in player.state["units"].values() if u["side"] == player.state["turn"])
        await person.select(next(unit["at"] for unit in own if unit["kind"] != "boat"))
        await person.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        await frames(person, "panning", (180, 150), 90)
        await person.press("Strike")
        await frames(person, "pulling", (180, 300), 55)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ProcessPool(Path(folder)) as pool:
        asyncio.run(main(pool))
