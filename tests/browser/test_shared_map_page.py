"""A map goes from one browser to another: by its link, or from a room that is played on it."""

import json
from pathlib import Path

from playwright.async_api import expect

from punball.bot_worker.punball.ladder import STRENGTHS
from tests.browser.test_pages import inspect
from tests.support.editor import RIVER, drafts, draw, kinds, saved_file, shows_map, tap
from tests.support.maps import DUEL

NAME = "<img src=x> & " + "W" * 66


async def test_a_map_drawn_by_touch_is_shared_and_played_in_another_browser(phone, new_person, api):
    await phone.visit("editor")
    await draw(phone, *RIVER)
    await phone.press("Bridge")
    await tap(phone, (4, 13))
    await phone.press("Move")
    await draw(phone, (10, 22), (10, 20), (9, 18))
    await draw(phone, (13, 3.5), (11, 8), (9, 10.5))
    await phone.activate(phone.page.locator(".map-name"))
    await phone.page.get_by_role("dialog").get_by_label("Name").fill(NAME)
    await phone.page.get_by_role("radio", name="1").check()
    await phone.press("Close")
    await phone.press("Share")
    link = await phone.page.get_by_role("textbox", name="Map link").input_value()
    await inspect(phone)
    [drawn] = await drafts(phone)
    assert kinds(drawn["terrain"]) == ["water", "bridge"]

    friend, code = await new_person(), link.rpartition("/m/")[2]
    await friend.visit(f"M/{code.upper()}.?fbclid=IwAR0")
    await expect(friend.page.get_by_role("heading", name=NAME)).to_be_visible()
    await expect(friend.page).to_have_url(link)
    await inspect(friend)
    async with friend.page.expect_download() as download:
        await friend.press("Save file")
    assert json.loads(Path(await (await download.value).path()).read_bytes()) == drawn
    await friend.page.get_by_role("radio", name="Veteran").check()
    await friend.press("Play the bot")
    await friend.strike((9, 18), (9, 10.5))
    await friend.sees("base fell")
    state = (await api.get(f"/api/rooms/{friend.room_id}"))["state"]
    assert (state["options"]["map"], state["result"]["winner"]) == (f"shared-{code}", 0)
    assert state["options"]["round"] == STRENGTHS["veteran"]

    await friend.page.go_back()
    await friend.activate(friend.page.get_by_role("link", name="Remix"))
    await shows_map(friend, NAME)
    assert await saved_file(friend) == drawn


async def test_a_shared_map_is_played_in_each_way_that_suits_it(desktop, api):
    duel, puzzle = await api.share(DUEL), await api.share({**DUEL, "format": 2, "still": True})
    for map_id, button, mode in [
        (duel, "Invite a friend", "friend"),
        (duel, "Two on one screen", "local"),
        (puzzle, "Solve it", "solo"),
    ]:
        await desktop.visit(map_id.replace("shared-", "m/"))
        await desktop.press(button)
        await desktop.page.wait_for_url("**/r/*")
        state = (await api.get(f"/api/rooms/{desktop.room_id}"))["state"]
        assert (state["mode"], state["options"]["map"]) == (mode, map_id)


async def test_an_expired_link_says_so(phone):
    await phone.visit("m/aaaaaaaaaaaaaa")
    await phone.sees("kept for 90 days")
    await inspect(phone)
    phone.ignore_errors("404")


async def test_a_watcher_takes_the_map_of_a_custom_room(phone, api):
    await phone.enter(await api.create(map=DUEL))
    await phone.press("Menu")
    await phone.activate(phone.page.get_by_role("link", name="Take this map"))
    await shows_map(phone, "Sketch")
    assert await saved_file(phone) == DUEL
