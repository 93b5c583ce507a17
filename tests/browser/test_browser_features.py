"""What browsers and their settings do to any page: translation, age, Back and the silent switch."""

import pytest
from playwright.async_api import expect

from tests.support.maps import DUEL, NORTH, strike

# As Chrome does it: each text node, present or added later, is swapped for a <font>.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!text.data.trim() || text.parentElement.closest("font, svg, [translate=no]")) continue;
            const font = document.createElement("font");
            font.textContent = text.data.toUpperCase();
            text.before(font);
            text.remove();
        }
    };
    new MutationObserver(() => setTimeout(translate)).observe(document.body, {childList: true, subtree: true});
    translate();
}"""


async def test_a_translated_page_keeps_changing_and_leaves_names_alone(phone, api):
    room = await api.join(await api.create("friend", name="Ann", map=DUEL, timing="off"), "Bo")
    guest = await api.enter(room, room.guest)
    await phone.enter(room, room.token)
    await phone.page.evaluate(TRANSLATE)
    await expect(phone.page.locator(".prompt")).to_contain_text("TAP ONE OF YOUR UNITS")
    await phone.tap(*await phone.on_screen((10, 15)))
    await expect(phone.page.locator(".prompt")).to_contain_text("WHAT SHALL YOUR TANK DO?")
    await phone.keys("s")
    await phone.shoot((10, 15), (10, 5))
    await phone.headline("Bo’S TURN")
    await guest.until(lambda socket: socket.state["turn"] == 1)
    await guest.play(strike("T1", NORTH))
    await phone.headline("YOUR TURN, Ann")
    await phone.tap(*await phone.on_screen((10, 15)))
    await expect(phone.page.locator(".prompt")).to_contain_text("WHAT SHALL YOUR TANK DO?")
    await phone.keys("s")
    await phone.shoot((10, 15), (18, 15))
    await phone.headline("YOU WIN!")
    score = (await api.get(f"/api/rooms/{room.room}"))["state"]["scores"][0]
    await expect(phone.page.locator(".tallies .side-0")).to_have_text(f"Ann {score}")


@pytest.mark.parametrize("missing", ["Array.prototype.at", "window.HTMLDialogElement"])
async def test_a_browser_that_is_too_old_is_told_so(phone, missing):
    await phone.page.add_init_script(f"delete {missing}")
    await phone.visit()
    text = await phone.page.evaluate("document.body.innerText")
    assert text.startswith("This browser is too old")
    assert "Play the bot" not in text


async def test_a_page_that_breaks_says_so_and_offers_a_reload(phone):
    nonsense = {"total": 1, "rows": [None]}
    await phone.page.route("**/leaderboard?*", lambda route: route.fulfill(json=nonsense), times=1)
    await phone.visit("leaderboard")
    await phone.press("Reload")
    await phone.headline("Leaderboard")
    phone.ignore_errors("null")


async def test_a_pages_arrow_leads_to_where_the_player_came_from(phone):
    await phone.visit("leaderboard")
    await phone.activate(phone.page.get_by_role("link", name="Start a run"))
    # The map choice tidies the address as it appears. Chromium drops the state of a history entry
    # whose address changes in the middle of a reload.
    await phone.sees("Battlefield")
    await phone.page.reload()
    await phone.press("Back")
    await phone.headline("Leaderboard")
    await phone.activate(phone.page.get_by_role("link", name="Home"))
    await phone.sees("Play the bot")


async def test_selecting_text_past_a_dialogs_edge_leaves_it_open(desktop, seat):
    await seat(desktop, "bot", map=DUEL)
    await desktop.press("Menu")
    field = desktop.page.get_by_label("Your name")
    await field.fill("Annabel")
    box = await field.bounding_box()
    await desktop.drag((box["x"] + 200, box["y"] + 20), (5, box["y"] + 20))
    await desktop.keys("B")
    await expect(field).to_have_value("B")
    await desktop.tap((5, 5))
    await expect(field).to_be_hidden()


async def test_only_asking_for_sound_overrides_an_iphones_silent_switch(phone, seat):
    await phone.page.add_init_script("navigator.audioSession = {type: 'auto'}")
    await seat(phone, map=DUEL)
    kinds = []
    for button in ("Menu", "Sound is on", "Sound is off"):
        await phone.press(button)
        kinds.append(await phone.page.evaluate("navigator.audioSession.type"))
    assert kinds == ["auto", "auto", "playback"]
