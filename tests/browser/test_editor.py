"""Drawing a map, by touch, mouse and keys, and hearing what is wrong with it."""

import asyncio
import random
import re

from playwright.async_api import expect

from tests.browser.test_pages import inspect
from tests.support.editor import (
    RIVER,
    drafts,
    draw,
    from_menu,
    is_judged,
    kinds,
    saved_file,
    shows_map,
    tap,
)


async def test_the_editor_is_fetched_only_when_it_is_opened(phone, seat):
    fetched = []
    phone.page.on("request", lambda request: fetched.append(request.url))

    def editor_files():
        return [url for url in fetched if re.search("assets/editor", url, re.IGNORECASE)]

    await phone.visit()
    await phone.sees("Punball")
    await seat(phone)
    await phone.press("Menu")
    await expect(phone.page.get_by_role("link", name="Rules")).to_be_visible()
    await expect(phone.page.get_by_role("link", name="Take this map")).to_have_count(0)
    assert editor_files() == []
    await phone.visit("editor")
    await is_judged(phone, "sound")
    assert editor_files()


async def test_a_fault_is_marked_at_its_place_until_it_is_mended(phone):
    await phone.page.set_viewport_size({"width": 320, "height": 568})
    await phone.visit("editor")
    await draw(phone, *RIVER)
    assert (await phone.page.locator(".stage").bounding_box())["height"] > 568 * 2 / 3
    await phone.press("Tank")
    await tap(phone, (9, 14))
    await phone.sees("A blue tank is in the water.")
    await expect(phone.page.locator(".fault-marks > g")).to_have_attribute(
        "transform", "translate(9 14)"
    )
    await inspect(phone)
    await phone.press("Try it")
    await phone.sees("9.0 across, 14.0 down")
    await phone.activate(phone.page.get_by_role("dialog").get_by_role("button", name="blue tank"))
    await draw(phone, (9, 14), (8, 16), (7, 19))
    await is_judged(phone, "sound")
    await expect(phone.page.locator(".fault-marks > g")).to_have_count(0)
    assert (await drafts(phone))[0]["units"][-1]["at"] == [7, 19]
    phone.ignore_errors("400")


async def test_a_late_answer_is_ignored_and_no_answer_is_owned_up_to(desktop):
    await desktop.visit("editor")
    await is_judged(desktop, "sound")
    held = asyncio.get_running_loop().create_future()
    await desktop.page.route("**/api/maps/check", held.set_result, times=1)
    await desktop.press("Boat")
    await tap(desktop, (9, 14))
    late = await held
    await desktop.press("Jet")
    await desktop.press("Undo")
    await tap(desktop, (5, 14))
    await is_judged(desktop, "sound")
    async with desktop.page.expect_response(lambda response: response.status == 400) as answer:
        await late.continue_()
    await (await answer.value).finished()
    await desktop.settle()
    await is_judged(desktop, "sound")

    await desktop.context.set_offline(True)
    await tap(desktop, (5, 25.75))
    await desktop.sees("Faults are not being checked")
    await desktop.context.set_offline(False)
    await desktop.sees("A blue jet is too close to a base.")
    desktop.ignore_errors("400|DISCONNECTED")


async def test_the_server_takes_every_shape_that_scribbling_makes(desktop, api):
    chance = random.Random(1)
    await desktop.visit("editor")
    await desktop.press("Mirror")
    for tool in ["Water", "Woods", "Rocks", "Ridge", "Wall", "Bridge", "Erase"]:
        await desktop.press(tool)
        wander = [(chance.uniform(-3, 21), chance.uniform(9, 18)) for _ in range(8)]
        await draw(desktop, (9, 12), *wander)
    [drawn] = await drafts(desktop)
    assert {"water", "tree", "rock", "ridge", "ruin"} <= set(kinds(drawn["terrain"]))
    assert (await api.http.post("/api/maps/check", json=drawn)).json() == drawn


async def test_two_fingers_zoom_and_draw_nothing(phone):
    await phone.visit("editor?from=two-bridges")
    whole, (x, y) = await phone.scale(), await phone.middle()
    await phone.pointer("down", (x, y))
    await phone.pointer("move", (x - 30, y))
    await phone.pointer("down", (x - 30, y), (x + 30, y))
    await phone.pointer("move", (x - 90, y), (x + 90, y))
    await phone.pointer("up")
    await expect(phone.button("Zoom out")).to_be_visible()
    assert await phone.scale() > 2 * whole
    assert await drafts(phone) == []


async def test_undo_across_a_resize_restores_all_of_the_map(desktop):
    await desktop.visit("editor")
    await draw(desktop, *RIVER)
    await is_judged(desktop, "sound")  # The check's state is part of the drawing.
    [before], drawing = await drafts(desktop), await desktop.page.locator(".sheet").inner_html()
    across = desktop.page.get_by_label("Squares across")
    await across.fill("300")
    await across.blur()
    await desktop.sees("Type a whole number from 6 to 100.")
    await across.fill("")
    await across.press_sequentially("90")
    await desktop.page.get_by_label("Squares down").fill("12")
    await desktop.press("Rocks")
    await tap(desktop, (60, 1))
    [after] = await drafts(desktop)
    assert (after["size"], kinds(after["terrain"])) == ([90, 12], ["water", "rock"])

    await desktop.keys(*["Control+z"] * 3)
    await expect(across).to_have_value("18")
    assert await drafts(desktop) == [before]
    await is_judged(desktop, "sound")
    await desktop.settle()
    assert await desktop.page.locator(".sheet").inner_html() == drawing
    await desktop.keys(*["Control+Shift+z"] * 3)
    assert await drafts(desktop) == [after]
    desktop.ignore_errors("400")


async def test_a_map_is_drawn_and_tried_with_keys_alone(desktop, api):
    readout = desktop.page.locator(".readout")
    await desktop.visit("editor")
    await expect(desktop.page.get_by_role("application")).to_be_focused()
    await desktop.keys("m", "Space", *["ArrowLeft"] * 9, "Space")
    await desktop.heard("Drawn: water.")
    await desktop.keys(*["ArrowRight"] * 4, "6", "Enter", "ArrowRight", "ArrowRight", "9", "Enter")
    await desktop.heard("Placed a blue jet at 6.0 across, 14.0 down.")
    await desktop.heard("A blue jet is in the water. And one more fault.")
    await desktop.keys("f")
    await expect(readout).to_have_text("12.0 across, 14.0 down: A red jet is in the water.")
    await desktop.keys("v", "Space", *["ArrowUp"] * 4, "Space")
    await desktop.heard("No faults.")
    await desktop.keys("n")
    await expect(readout).to_contain_text("blue base")
    await desktop.keys("Space", "ArrowUp", "Escape", "n", "n", "n", "Delete")
    await desktop.heard("Erased the blue tank.")
    await desktop.keys("z", "?")
    await inspect(desktop)
    await desktop.keys("Escape", "t")
    await desktop.headline("Your turn")

    tried = await api.get(f"/api/rooms/{desktop.room_id}/map")
    assert kinds(tried["terrain"]) == ["water", "water", "bridge", "bridge"]
    assert [unit["at"] for unit in tried["units"][6:]] == [[6, 18], [12, 10]]
    assert tried["bases"] == [[5, 24.5], [13, 3.5]]
    await desktop.page.go_back()
    await expect(desktop.page.get_by_role("application")).to_be_focused()
    await desktop.keys("y")
    assert len((await drafts(desktop))[0]["units"]) == 6
    await desktop.visit()
    await desktop.sees("Punball")
    await expect(desktop.page.locator('a[href^="r/"]')).to_have_count(0)
    desktop.ignore_errors("400")


async def test_a_remixed_mission_loses_its_par_and_is_tried_alone(phone, api):
    mission = (await api.get("/api/maps", kind="mission"))["maps"][0]
    await phone.visit("editor")
    await from_menu(phone, "Open a map")
    await phone.page.get_by_role("radio", name="Missions").check()
    await phone.activate(phone.page.locator(".map-shelf button:enabled", has_text=mission["name"]))
    await from_menu(phone, "Name, size and rules")
    settings = phone.page.get_by_role("dialog")
    await settings.get_by_label("Name").fill("Mine")
    await expect(settings.get_by_label("Par")).to_have_value(str(mission["par"]))
    await inspect(phone)
    await phone.keys("Escape")
    await from_menu(phone, "Mirror Blue’s half to Red")
    await phone.sees("its par is gone")
    assert "par" not in await saved_file(phone)
    await phone.press("Undo")
    await phone.press("Try it")
    await phone.page.wait_for_url("**/r/*")
    assert (await api.get(f"/api/rooms/{phone.room_id}"))["state"]["mode"] == "solo"
    assert (await api.get(f"/api/rooms/{phone.room_id}/map"))["par"] == mission["par"]
    await from_menu(phone, "Back to the editor")
    await shows_map(phone, "Mine")
    phone.ignore_errors("400")
