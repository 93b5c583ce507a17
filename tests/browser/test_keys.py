"""Punball by keys alone."""

from math import dist

import pytest
from playwright.async_api import expect

from tests.support.maps import sketch

FIELD = sketch(bases=((15, 28), (15, 2)), t1=(15, 20), s1=(10, 24), T1=(25, 5))


async def test_keys_work_at_once_and_enter_lands_wherever_the_focus_is(desktop, seat):
    _, socket = await seat(desktop, map=FIELD, timing="off")
    stage, rows = desktop.page.locator(".stage"), desktop.page.locator(".roster button")
    await expect(stage).to_be_focused()
    await desktop.keys("u")
    await expect(rows.first).to_be_focused()
    await desktop.keys("ArrowDown")
    await expect(rows.nth(1)).to_be_focused()
    await desktop.keys("ArrowUp", "Enter")
    await desktop.sees("What shall your tank do? M moves. S strikes.")
    await desktop.keys("m", "Space")
    await desktop.sees("Arrows choose, Enter lands")
    await expect(desktop.button("Move here")).to_be_enabled()
    await desktop.press("Zoom in")
    await stage.focus()
    await desktop.keys("PageDown", "Enter")
    await socket.until(lambda s: s.seq == 2)
    assert dist(socket.state["units"]["t1"]["at"], (15, 15)) < 0.01
    await desktop.headline("Red’s turn")
    await expect(stage).to_be_focused()


async def test_letter_keys_work_on_a_russian_layout(desktop, seat):
    await seat(desktop, map=FIELD)
    await desktop.select((15, 20))
    await desktop.sees("What shall your tank do?")
    event = {"type": "keyDown", "key": "ы", "code": "KeyS", "text": "ы"}
    await desktop.devtools.send("Input.dispatchKeyEvent", event)
    await desktop.sees("Hold Space")


async def test_a_hold_is_timed_when_key_events_have_no_time_stamp(desktop, seat):
    _, socket = await seat(desktop, map=FIELD)
    await desktop.select((15, 20), "Strike")
    # The page's clock stands still between the two keys, but for the 760 ms that are added to it.
    await desktop.page.evaluate(
        """() => {
            Object.defineProperty(KeyboardEvent.prototype, "timeStamp", {get: () => 0});
            let now = performance.now();
            performance.now = () => now;
            addEventListener("keydown", () => setTimeout(() => { now += 760; window.held = true }));
        }"""
    )
    await desktop.space("keyDown")
    await desktop.page.wait_for_function("() => window.held")
    await desktop.space("keyUp")
    assert (await socket.next("diff"))["events"][0]["grade"] == "perfect"


async def test_space_on_a_button_presses_it_and_a_dialog_cancels_a_wind_up(desktop, seat):
    _, socket = await seat(desktop, map=FIELD, timing="off")
    await desktop.select((15, 20), "Strike")
    await desktop.button("Back").focus()
    await desktop.keys("Space")
    await desktop.sees("What shall your tank do?")
    await desktop.keys("s")
    await desktop.space("keyDown")
    await desktop.sees("Power 100%")
    await desktop.keys("u")
    await desktop.sees("Blue’s units")
    await desktop.space("keyUp")
    await desktop.keys("Escape")
    await expect(desktop.page.get_by_role("dialog")).to_be_hidden()
    await desktop.keys("m", "Space")
    assert (await socket.next("diff"))["events"][0]["do"] == "move"


async def test_the_aim_line_follows_the_power_and_a_unit_keeps_its_direction(desktop, seat):
    _, socket = await seat(desktop, map=FIELD, timing="off")
    await desktop.select((15, 20), "Strike")
    await desktop.keys("ArrowRight", *"-" * 7)
    await desktop.sees("3°. + and −: 30%")
    line = await desktop.page.locator(".direction").evaluate("line => line.offsetWidth")
    assert line / await desktop.scale() == pytest.approx(3 / 2, abs=0.1)
    await desktop.keys("Space")
    await socket.until(lambda s: s.seq == 1)
    await desktop.headline("Red’s turn")
    await desktop.sees("Pick a unit")
    await desktop.keys("ArrowUp", "s")
    await desktop.sees("0°. + and −: 100%")
    await desktop.keys("Space")
    await desktop.sees("The same again: A")
    await desktop.keys("a")
    await desktop.sees("3°. + and −: 100%")
