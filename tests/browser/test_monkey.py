"""A monkey takes a guest's seat in each game. It must lose no seat, send no action that it did not
mean, meet no dead end, and cause no console error.

For a long run: `scripts/test tests/browser/test_monkey.py --monkey-steps 600 --monkey-seed 7`.
"""

import asyncio
import re
from contextlib import suppress
from itertools import product
from math import cos, sin, tau
from random import Random

import msgspec
import pytest
from playwright.async_api import TimeoutError as NotThere

from punball.engine.paperballs.rules import legal_actions
from punball.engine.paperballs.state import PaperballsState
from tests.support.browser import DESKTOP, PHONE
from tests.support.client import eventually
from tests.support.maps import NORTH, box, sketch, strike
from tests.support.monkey import Monkey
from tests.support.relay import Relay
from tests.support.table import plain

STEPS_BETWEEN_TURNS = 20
HOST, GUEST = 0, 1
MIDDLES = """(selectors) => selectors.map((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
})"""


class Game:
    def __init__(self, rng):
        self.rng, self.state = rng, None

    async def grip(self, tab):
        if await tab.page.locator("dialog[open], .replay").count():
            return None
        return await self._grip(tab)


class Punball(Game):
    name, held = "punball", ".ring"
    options = {  # noqa: RUF012
        "map": sketch(box("water", 0, 9, 6, 13), size=(16, 22), bases=((14, 20), (2, 2)),
                      t1=(15, 14), s1=(3, 20), T1=(5, 7.8), S1=(10, 6), B1=(5, 9.6)),
        "timing": "off",
    }  # fmt: skip

    def host_action(self):
        unit = next(id for id, unit in self.state["units"].items() if unit["side"] == HOST)
        return strike(unit, [part / 5 for part in NORTH])

    async def _grip(self, tab):
        if not await tab.page.locator(".stage.aiming").count():
            await tab.keys(self.rng.choice(["ArrowUp", "ArrowLeft"]), self.rng.choice("ms"))
        [start] = await tab.page.evaluate(MIDDLES, [".stage.aiming"])
        angle = self.rng.uniform(0, tau)
        return start and (start, (start[0] + 70 * cos(angle), start[1] + 70 * sin(angle)))


class Skirmish(Punball):
    """The sheet holds still, and the limit is so near that the monkey meets it and its card."""

    options = Punball.options | {
        "map": Punball.options["map"] | {"format": 2, "base_hits": 1, "turn_limit": 4}
    }


class Paperballs(Game):
    name, held = "paperballs", ".dragged"
    options = {"size": 3}  # noqa: RUF012

    def host_action(self):
        return plain(self.rng.choice(legal_actions(msgspec.convert(self.state, PaperballsState))))

    async def _grip(self, tab):
        if self.state["status"] != "playing":
            return None
        action = self.host_action()
        ends = [action.get("from"), action.get("to") or action["at"]]
        selectors = [
            f"[aria-label^='column {at[0] + 1}, row {at[1] + 1}:']" if at else ".pile.side-1"
            for at in ends
        ]
        middles = await tab.page.evaluate(MIDDLES, selectors)
        return all(middles) and middles


async def host_plays(socket, game, commits):
    """Answers each turn and each rematch at once, and notes the guest's commits."""
    answered = None
    while True:
        state = game.state = socket.state
        if answered != socket.seq:
            answered = socket.seq
            if state["status"] == "playing" and state["turn"] == HOST:
                await socket.post(game.host_action())
            elif state["status"] == "over" and state.get("rematch") == [False, True]:
                await socket.post({"do": "rematch"})
        with suppress(TimeoutError):
            message = await socket.receive()
            if message["t"] == "diff" and message.get("by") == GUEST and "id" in message:
                commits.append(message["id"])


async def play_on(monkey, room, commits):
    """Play one more turn, with nothing but what the screen offers: no reload, and no link."""
    monkey.relay.come_up()
    known = set(monkey.actions)

    async def find_the_way():
        page = monkey.tab.page
        if f"/r/{room.room}" in page.url:
            ways = ["Close", "Done", "Rematch", "Move here"]
        else:
            ways = ["Close", "Show all.*", "Home.*", "Back", "Skip", "Menu"]
        row = page.locator(f".unfinished a[href='r/{room.room}']")
        top = page.locator("dialog[open]") if await page.locator("dialog[open]").count() else page
        if top != page and f"/r/{room.room}" not in page.url:
            ways.insert(0, "Home.*")
        controls = [row]
        for name in map(re.compile, (f"^{way}$" for way in ways)):
            controls += [top.get_by_role("button", name=name, disabled=False)]
            controls += [top.get_by_role("link", name=name)]
        for control in controls:
            if await control.count():
                with suppress(NotThere):  # The host's move, or a late answer, took it away.
                    await asyncio.wait_for(control.first.evaluate("e => e.click()"), 5)
                return {"rematch", "land"}
        return await monkey.finished_drag() if f"/r/{room.room}" in page.url else set()

    async def has_played():
        await monkey.do(find_the_way)
        return any(
            id not in known and monkey.actions[id]["action"]["do"] not in ("rematch", "name")
            for id in commits
        )

    try:
        await eventually(has_played, seconds=60)
    except TimeoutError:
        screen = await monkey.tab.page.locator("body").aria_snapshot()
        pytest.fail(f"A dead end at {monkey.tab.page.url}:\n{screen}")


@pytest.mark.timeout(3600)
@pytest.mark.parametrize(
    ("kind", "device"),
    [*product([Punball, Paperballs], [PHONE, DESKTOP]), (Skirmish, PHONE)],
    ids=lambda each: "touch" if each is PHONE else "mouse" if each is DESKTOP else None,
)
async def test_a_monkey(site, api, new_person, pytestconfig, kind, device):
    seed = f"{pytestconfig.getoption('monkey_seed')} {kind.__name__} {device}"
    game, commits = kind(Random(seed)), []
    room, host = await api.sit("friend", kind.name, **kind.options)
    hosting = asyncio.create_task(host_plays(host, game, commits))
    async with Relay(site.nodes[0].port) as relay:
        person = await new_person(device, f"http://127.0.0.1:{relay.port}")
        monkey = Monkey(person, relay, game, Random(seed))
        try:
            await monkey.start()
            await person.visit(f"r/{room.room}#invite={room.invite}")
            await person.press("Join")
            await person.headline("Your turn")
            # However the dice fall afterwards, one gesture is spoiled while it could have counted.
            while not monkey.counts["spoiled"]:
                await monkey.do(monkey.spoiled_drag)
                assert len(monkey.diary) < 50
            for step in range(1, pytestconfig.getoption("monkey_steps") + 1):
                await monkey.step()
                if step % STEPS_BETWEEN_TURNS == 0:
                    await play_on(monkey, room, commits)

            # A new tab has only what the browser has stored.
            relay.come_up()
            monkey.tab = await person.another_tab()
            await monkey.tab.visit()
            await play_on(monkey, room, commits)
        finally:
            hosting.cancel()
            await person.context.close()
            person.ignore_errors("net::|WebSocket")
    with suppress(asyncio.CancelledError):
        await hosting
    assert set(commits) <= set(monkey.actions)
    print(dict(monkey.counts))
