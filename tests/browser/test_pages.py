"""Every page is accessible, and fits every screen."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.maps import DUEL
from tests.support.shortcuts import LAST_STAND, force_state

AXE = Path(__file__).parent.parent.parent / "client/node_modules/axe-core/axe.min.js"
SIZES = [(320, 568), (360, 740), (568, 320), (740, 360), (768, 1024), (1920, 1080)]
LONG_NAME = "W" * 24

OVERFLOWS = """() => [...document.querySelectorAll("html, main, dialog, .card, .tray, .banner, .verbs, button, .button, h1, table")]
    .filter((e) => e.checkVisibility() && !e.closest(".unseen"))
    .filter((e) => {
        const { left, right } = e.getBoundingClientRect();
        return left < -1 || right > document.documentElement.clientWidth + 1 || e.scrollWidth > e.clientWidth + 2;
    })
    .map((e) => e.outerHTML.slice(0, 90))"""


async def inspect(person):
    if not await person.page.evaluate("'axe' in window"):
        await person.page.evaluate(AXE.read_text())
    found = await person.page.evaluate("axe.run({resultTypes: ['violations']})")
    grave = [v for v in found["violations"] if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"], v["nodes"][0]["failureSummary"]) for v in grave] == []
    usual = person.page.viewport_size
    for width, height in SIZES:
        await person.page.set_viewport_size({"width": width, "height": height})
        await person.page.evaluate(
            "new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )
        assert await person.page.evaluate(OVERFLOWS) == [], (width, height)
    await person.page.set_viewport_size(usual)


@pytest.fixture
async def reader(new_person):
    return await new_person({"viewport": {"width": 360, "height": 740}})


@pytest.mark.parametrize(
    ("path", "words"),
    [("", "Play the bot"), ("new/punball", "Smugglers"), ("new/paperballs", "Level"),
     ("rules/punball", "Keys"), ("rules/paperballs", "Line up"), ("practice", "Tap your tank"),
     ("r/gone", "thrown away"), ("privacy", "7 days")],
)  # fmt: skip
async def test_a_page(reader, path, words):
    await reader.visit(path)
    await reader.sees(words)
    await inspect(reader)


async def test_every_state_of_a_run(site, reader, seat):
    room, _ = await seat(reader, "bot", name=LONG_NAME)
    await inspect(reader)
    for dialog in ("Units", "Menu", "Share"):
        await reader.press(dialog)
        await inspect(reader)
        for target in await reader.page.locator("dialog button:visible").all():
            assert (await target.bounding_box())["height"] >= 44
        await reader.press("Close")
    await force_state(site.redis.url, room, units=LAST_STAND)
    await reader.heard("Your turn")
    await reader.select((10, 33))
    await inspect(reader)
    await reader.press("Strike")
    await reader.shoot((10, 33), (18, 33))
    await reader.press("Bank")
    await reader.sees("Rank")
    await inspect(reader)
    await reader.press("Replay")
    await inspect(reader)
    for path, words in [("leaderboard", "(you)"), ("", "Carry on")]:
        await reader.visit(path)
        await reader.sees(words)
        await inspect(reader)


async def test_inviting_joining_landing_and_paperballs(reader, seat, api):
    await seat(reader, "friend", "paperballs", name=LONG_NAME, size=7)
    await inspect(reader)
    room = await api.create("friend", "paperballs", LONG_NAME, size=7, first=1)
    await reader.visit(f"r/{room.room}#invite={room.invite}")
    await reader.sees("invites you")
    await inspect(reader)
    await reader.press("Join")
    await reader.sees("Place a ball")
    await inspect(reader)
    await seat(reader, map=DUEL)
    await reader.select((10, 20), "Move")
    await reader.shoot((10, 20), (5, 20))
    await reader.sees("Move here")
    await inspect(reader)


async def test_the_set_up_page_shows_ten_maps_and_loads_a_users_own(phone):
    await phone.visit("new/punball")
    await expect(phone.page.locator("input[type=radio] + .thumbnail svg")).to_have_count(10)

    async def load(text):
        file = {"name": "own.json", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        await phone.page.get_by_label("Load a map file").set_input_files(file)

    await load('{"size": [1, 2,]}')
    await phone.sees("line 1, column 15: a stray comma")
    await load(json.dumps({**DUEL, "name": "<u>Mine</u>"}))
    await phone.sees("<u>Mine</u>")
    await phone.sees("unranked")
    await phone.press("Start")
    await phone.strike((10, 15), (18, 15))
    await phone.headline("You win!")
    phone.ignore_errors("400")


async def test_both_sides_are_named_on_one_screen(phone, seat):
    await seat(phone, map=DUEL)
    await phone.press("Menu")
    for label, name in [("Red’s name", "Bo"), ("Blue’s name", "Ann")]:
        await phone.page.get_by_label(label).fill(name)
        await phone.keys("Enter")
    await phone.press("Close")
    await phone.headline("Ann’s turn")
    await phone.strike((10, 20), (5, 20))
    await phone.headline("Bo’s turn")


async def test_the_offer_of_turn_notices_and_its_dialogs(api, reader):
    await reader.context.grant_permissions([])  # So that no push service is ever asked.
    room = await api.join(await api.create("friend", "paperballs"))
    await reader.enter(room, room.guest)
    await reader.sees("Tell me when")
    await inspect(reader)
    for button, words in [("Tell me when it’s my turn", "blocks"), ("Nudge them", "Send this")]:
        await reader.press(button)
        await reader.sees(words)
        await inspect(reader)
