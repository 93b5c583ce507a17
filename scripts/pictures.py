"""Remake the README's pictures, the icons and the link preview, by playing in Chromium.

After scripts/test has set things up: PATH=.venv/programs:$PATH .venv/bin/python -m scripts.pictures
"""

import asyncio
import tempfile
from base64 import b64encode
from math import dist
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from punball.bot_worker.punball.ladder import skill
from punball.bot_worker.punball.player import choose_with
from punball.engine.punball.sheet import Sheet
from punball.engine.punball.state import PunballState
from punball.maps.catalog import battlefields, skirmishes
from tests.support.browser import PHONE, Person, chromium
from tests.support.client import Api
from tests.support.maps import pull_towards
from tests.support.processes import ProcessPool
from tests.support.table import plain

ROOT = Path(__file__).resolve().parent.parent
IMAGES, PUBLIC = ROOT / "docs/img", ROOT / "client/public"
DESK = "#d3b68b"
UPRIGHT_TABLET = {"viewport": {"width": 600, "height": 1100}}


async def battle(api: Api, map_id: str, turns: int) -> tuple[Any, dict[str, Any]]:
    """A room in mid-round, with blue to move and about to strike."""
    room = await api.join(await api.create("friend", name="Blue", map=map_id, timing="relaxed"))
    players, rng = [await api.enter(room, room.token), await api.enter(room, room.guest)], Random(3)
    sheet = (battlefields() | skirmishes())[map_id]
    while True:
        state = players[0].state
        action = plain(choose_with(skill(99), msgspec.convert(state, PunballState), sheet, rng))
        if players[0].seq > turns and (state["turn"], action["do"]) == (0, "strike"):
            return room, state | {"shooter": state["units"][action["unit"]]["at"]}
        mover, other = players[state["turn"]], players[1 - state["turn"]]
        if "hold_ms" in action:
            await mover.send("press", unit=action["unit"], do=action["do"])
            await asyncio.sleep(0.22)
            action["hold_ms"] = 600
        await mover.act(action)
        await other.next("diff")


async def phones(person: Person, api: Api) -> list[bytes]:
    async def shot() -> bytes:
        await asyncio.sleep(0.6)
        png: bytes = await person.page.screenshot()
        return png

    await person.visit()
    await person.page.locator(".todays-sheet .stamp svg").wait_for()
    shots = [await shot()]
    room, state = await battle(api, "mill-race", 7)
    await person.enter(room, room.token)
    shots.append(await shot())

    room, state = await battle(api, "castle-moat", 24)
    await person.enter(room, room.token)
    at = state["shooter"]
    enemies = (unit["at"] for unit in state["units"].values() if unit["side"])
    await person.select(at, "Strike")
    pull = pull_towards(*await person.on_screen(at, min(enemies, key=lambda e: dist(at, e))), 100)
    await person.begin_pull(pull, start=(230, 470))
    await person.page.evaluate(
        "document.getAnimations().forEach(a => { a.pause(); a.currentTime = 520 })"
    )
    shots.append(await shot())
    await person.pointer("cancel")

    room, player = await api.sit("local", "paperballs")
    for spot in [(2, 2), (1, 1), (2, 1), (2, 3), (3, 2), (1, 2), (1, 3), (3, 1), (0, 4)]:
        await player.play({"do": "place", "at": spot})
    await person.enter(room, room.token)
    return [*shots, await shot()]


async def sheets(person: Person, api: Api, maps: dict[str, Sheet]) -> list[bytes]:
    """Each map, as a watcher sees it before the first turn."""
    shots = []
    for map_id, sheet in maps.items():
        await person.enter(await api.create(map=map_id))
        corners = await person.on_screen((0, 0), sheet.size)
        (left, top), (right, bottom) = corners
        clip = {"x": left, "y": top, "width": right - left, "height": bottom - top}
        shots.append(await person.page.screenshot(clip=clip))
    return shots


async def compose(browser: Any, target: Path, size: tuple[int, int], body: str) -> None:
    page = await browser.new_page(viewport={"width": size[0], "height": size[1]})
    layout = "margin:0;height:100vh;display:flex;align-items:center;justify-content:space-evenly"
    await page.set_content(f'<body style="{layout};background:{DESK}">{body}')
    await page.screenshot(path=target)


def image(png: bytes, style: str = "") -> str:
    look = f"border-radius:12px;box-shadow:0 4px 14px #0006;{style}"
    return f'<img style="{look}" src="data:image/png;base64,{b64encode(png).decode()}">'


async def main(pool: ProcessPool) -> None:
    url = pool.web(pool.redis().url).url
    async with chromium() as browser, Api(url) as api:
        shots = await phones(await Person.at(browser, url, PHONE, device_scale_factor=2), api)
        row = [image(shot, "height:92%") for shot in shots]
        await compose(browser, IMAGES / "phones.png", (1500, 760), "".join(row))
        await compose(browser, PUBLIC / "preview.png", (1200, 630), "".join(row[:3]))

        watcher = await Person.at(browser, url, UPRIGHT_TABLET)
        for name, maps, height in ("maps", battlefields(), 660), ("skirmishes", skirmishes(), 860):
            shots = await sheets(watcher, api, maps)
            grid = "".join(image(png, "width:100%;border-radius:2px") for png in shots)
            columns = f"grid-template-columns:repeat({len(maps) // 2},1fr)"
            body = f'<div style="display:grid;{columns};gap:14px;margin:14px">{grid}</div>'
            await compose(browser, IMAGES / f"{name}.png", (1200, height), body)

        icon = (PUBLIC / "icon.svg").read_text().replace('rx="10"', "")
        for side in (180, 512):
            await compose(browser, PUBLIC / f"icon-{side}.png", (side, side), icon)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ProcessPool(Path(folder)) as pool:
        asyncio.run(main(pool))
