"""The gesture and the camera, with the things that real hands and browsers do."""

import asyncio
import time
from math import dist

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.maps import sketch

FIELD = sketch(bases=((15, 28), (15, 2)), t1=(15, 20), s1=(15, 17), t2=(0.5, 29.5), T1=(25, 5))
TANK = (15, 20)


@pytest.fixture
def aiming(seat):
    async def aiming(person, at=TANK, verb="Strike"):
        _, socket = await seat(person, "bot", map=FIELD)
        await person.select(at, verb)
        return socket

    return aiming


async def next_stroke(socket):
    diff = await socket.next("diff")
    assert diff["seq"] == 1
    return diff["events"][0]


async def is_unspent(person, socket):
    """After a cancelled pull the unit and the action are kept, and the next pull is the turn."""
    await expect(person.page.locator(".wind-up")).to_be_hidden()
    await person.let_go(*await person.begin_pull((-112, 0)))
    stroke = await next_stroke(socket)
    return stroke["grade"] == "perfect" and dist(stroke["to"], (25, 20)) < 0.01


@pytest.mark.parametrize(
    ("hold_ms", "told"),
    [(703, "Early"), (704, "Perfect!"), (816, "Perfect!"), (817, "Late"), (2280, "Perfect!")],
)
async def test_the_player_is_told_the_grade_that_the_server_gives(phone, aiming, hold_ms, told):
    socket = await aiming(phone)
    async with phone.briefly_sees(".label", told):
        await phone.let_go(*await phone.begin_pull((-112, 0)), hold_ms)
    assert (await next_stroke(socket))["grade"] == told.lower().rstrip("!")


@pytest.mark.animated
async def test_the_meter_runs_on_the_events_clock_and_the_camera_holds_still(desktop, aiming):
    await aiming(desktop)
    await desktop.page.evaluate("addEventListener('pointerdown', e => { window.at = e.timeStamp })")
    view = await desktop.on_screen(TANK, (0, 0))
    await desktop.begin_pull((55, 0))
    await desktop.sees("Power 50%")
    lag = "() => document.getAnimations().filter(a => a.effect.getTiming().duration == 1520).map(a => a.startTime - at)"
    assert await desktop.page.evaluate(lag) == pytest.approx([0, 0, 0], abs=0.2)
    await desktop.page.mouse.wheel(0, 300)
    assert await desktop.on_screen(TANK, (0, 0)) == view


async def test_letting_go_inside_the_ring_cancels(person, aiming):
    socket = await aiming(person)
    began, (x, y) = await person.begin_pull((0, 80))
    assert (await person.page.locator(".ring.cancel").bounding_box())["width"] == 24
    await person.pointer("move", (x, y - 69))
    await person.let_go(began, (x, y - 69))
    await person.sees("No turn spent")
    assert await is_unspent(person, socket)


async def test_a_touch_that_the_browser_cancels_spends_nothing(phone, aiming):
    socket = await aiming(phone)
    await phone.begin_pull((0, 80))
    await phone.pointer("cancel")
    assert await is_unspent(phone, socket)


@pytest.mark.parametrize("how", ["blur", "Escape"])
async def test_lost_focus_or_escape_spends_nothing(desktop, aiming, how):
    socket = await aiming(desktop)
    pulling = await desktop.begin_pull((0, 80))
    await (
        desktop.keys(how)
        if how == "Escape"
        else desktop.page.evaluate("dispatchEvent(new Event('blur'))")
    )
    await desktop.let_go(*pulling)
    assert await is_unspent(desktop, socket)


async def test_a_second_finger_cancels_the_pull_and_a_pinch_never_fires(phone, aiming):
    socket = await aiming(phone)
    scale = await phone.scale()
    _, (x, y) = await phone.begin_pull((0, 60))
    await phone.pointer("down", (x, y), (x, y - 100))
    for spread in (20, 40, 60):
        await phone.pointer("move", (x, y + spread), (x, y - 100 - spread))
    await phone.pointer("up")
    assert await phone.scale() == pytest.approx(scale * 2.2, rel=0.02)
    assert await is_unspent(phone, socket)


async def test_turning_the_phone_cancels_the_pull(phone, aiming):
    socket = await aiming(phone)
    pulling = await phone.begin_pull((0, 80))
    await phone.sees("Power 73%")
    await phone.page.set_viewport_size({"width": 740, "height": 360})
    await phone.let_go(*pulling)
    await phone.page.set_viewport_size(PHONE["viewport"])
    assert await is_unspent(phone, socket)


async def test_a_palm_neither_fires_nor_cancels_a_pen(phone, aiming):
    socket = await aiming(phone)
    await phone.settle()
    x, y = await phone.middle()

    async def pen(kind, x, at, buttons):
        event = {"type": f"mouse{kind}", "x": x, "y": y, "pointerType": "pen", "timestamp": at}
        event |= {"button": "left" if buttons or kind != "Moved" else "none", "buttons": buttons}
        await phone.devtools.send("Input.dispatchMouseEvent", event | {"clickCount": 1})

    async def palm(at):
        await phone.pointer("down", (x + 60, y + 60), at=at)
        await phone.pointer("move", (x + 60, y + 140), at=at + 0.01)
        await phone.pointer("up", at=at + 0.02)

    await pen("Moved", x, hovered := time.time(), 0)
    await palm(hovered + 0.01)
    await pen("Pressed", x, began := time.time() + 0.05, 1)
    await pen("Moved", x - 112, began + 0.01, 1)
    await palm(began + 0.1)
    await asyncio.sleep(began + 0.76 - time.time())
    await pen("Released", x - 112, began + 0.76, 0)
    assert dist((await next_stroke(socket))["to"], (25, 20)) < 0.01


async def test_a_right_click_cancels_the_pull(desktop, aiming):
    socket = await aiming(desktop)
    began, (x, y) = await desktop.begin_pull((0, 80))
    for kind, buttons in [("mousePressed", 3), ("mouseReleased", 1)]:
        event = {"type": kind, "x": x, "y": y, "button": "right", "buttons": buttons}
        await desktop.devtools.send("Input.dispatchMouseEvent", event | {"clickCount": 1})
    await desktop.let_go(began, (x, y))
    assert await is_unspent(desktop, socket)


async def test_a_double_tap_selects_and_a_trackpad_pinch_in_safari_zooms(phone, seat):
    await seat(phone, map=FIELD)
    await phone.sees("Tap one of your units")
    await phone.double_tap(*await phone.on_screen(TANK), phone.sees("What shall your tank do?"))
    scale = await phone.scale()
    await expect(phone.button("Strike")).to_be_visible()
    await phone.page.locator(".stage").evaluate(
        """stage => {
            for (const [type, scale] of [["start", 1], ["change", 1.2], ["change", 1.5]]) {
                const event = new MouseEvent(`gesture${type}`, {clientX: 180, clientY: 300});
                stage.dispatchEvent(Object.assign(event, {scale}));
            }
        }"""
    )
    assert await phone.scale() == pytest.approx(1.5 * scale, rel=0.01)


async def test_a_held_pull_stays_on_other_screens_and_a_dead_one_stops(phone, api):
    room = await api.join(await api.create("friend", map=FIELD))
    await phone.enter(room, room.token)
    guest = await api.enter(room, room.guest)
    await phone.select(TANK, "Strike")
    pulling = await phone.begin_pull((-112, 0))
    for _ in range(2):
        while (await guest.next("aiming")).get("pull") != [-112, 0]:
            pass
    await phone.let_go(*pulling, hold_ms=1000 * (time.time() - pulling[0]))
    await phone.sees("Waiting for their move")
    async with phone.briefly_sees(".pull.side-1 .wind-up"):
        await guest.send("press", unit="T1", do="strike")
    await expect(phone.page.locator(".wind-up")).to_have_count(0)


async def test_a_long_slow_pull_scrolls_selects_and_opens_nothing(phone, aiming):
    socket = await aiming(phone)
    await phone.page.evaluate(
        """() => {
            window.seen = [];
            for (const type of ["contextmenu", "pointercancel", "scroll", "selectstart", "popstate"])
                addEventListener(type, (event) => event.defaultPrevented || seen.push(type));
        }"""
    )
    began, (x, y) = await phone.begin_pull((0, 0), start=(180, 120))
    await asyncio.sleep(1.2)
    for down in range(20, 400, 40):
        await phone.pointer("move", (x, y + down))
    await phone.let_go(began, (x, y + 380), 760 + 2 * 1520)
    assert (await next_stroke(socket))["grade"] == "perfect"
    assert await phone.page.evaluate("[seen, scrollY, `${getSelection()}`]") == [[], 0, ""]


async def test_a_release_outside_the_window_counts(desktop, aiming):
    socket = await aiming(desktop)
    left = (await desktop.page.locator(".stage").bounding_box())["x"]
    await desktop.let_go(*await desktop.begin_pull((-left - 300, 0), start=(left + 40, 400)))
    assert dist((await next_stroke(socket))["to"], (25, 20)) < 0.01


async def test_space_repeats_do_not_restart_the_wind_up(desktop, aiming):
    socket = await aiming(desktop)
    began = time.time()
    await desktop.space("keyDown", began)
    for _ in range(5):
        await asyncio.sleep(0.1)
        await desktop.space("keyDown", repeat=True)
    await asyncio.sleep(began + 0.76 - time.time())
    await desktop.space("keyUp", began + 0.76)
    assert (await next_stroke(socket))["grade"] == "perfect"


async def test_a_unit_in_the_corner_has_room_for_a_full_pull_and_the_thumb_hides_nothing(
    phone, aiming
):
    await aiming(phone, at=(0.5, 29.5))
    [(x, y)], stage = (
        await phone.on_screen((0.5, 29.5)),
        await phone.page.locator(".stage").bounding_box(),
    )
    assert min(x, 360 - x, y - stage["y"], stage["y"] + stage["height"] - y) > 110
    await phone.begin_pull((0, 0), start=(x, y))
    meter = await phone.page.locator(".meter").bounding_box()
    assert y - meter["y"] - meter["height"] > 110 + 40


async def test_the_thumbs_slip_as_it_lifts_does_not_change_the_aim(phone, aiming):
    socket = await aiming(phone)
    began, (x, y) = await phone.begin_pull((-112, 0))
    await asyncio.sleep(0.74)
    await phone.pointer("move", (x + 3, y + 12), at=began + 0.74)
    await phone.let_go(began, (x + 3, y + 12))
    assert dist((await next_stroke(socket))["to"], (25, 20)) < 0.01


async def test_the_ghost_snaps_to_green_and_only_move_here_commits(person, aiming):
    socket = await aiming(person, verb="Move")
    await person.shoot(TANK, (15, 10))
    slider = person.page.get_by_role("slider")

    async def ghost_is_at(distance):
        await expect(slider).to_have_attribute("aria-valuetext", f"{distance} of 6.0 squares")

    await ghost_is_at("6.0")
    await expect(person.button("Move here")).to_be_enabled()
    await person.tap(*await person.on_screen((15.5, 16.9)))
    await ghost_is_at("3.8")
    await person.drag(*await person.on_screen((15, 16.25), (15, 19)))
    await ghost_is_at("1.0")
    await slider.evaluate("s => { s.value = 2.5; s.dispatchEvent(new Event('input')) }")
    await ghost_is_at("2.3")
    await person.page.reload()
    await ghost_is_at("6.0")
    await person.press("Move here")
    await socket.until(lambda s: s.seq == 2)
    assert dist(socket.state["units"]["t1"]["at"], (15, 14)) < 0.01


@pytest.mark.animated
async def test_the_camera(person, seat):
    await seat(person, "bot", map=FIELD)
    whole, [centre] = await person.scale(), await person.on_screen((15, 15))
    await person.press("Zoom in")
    assert await person.scale() == pytest.approx(1.5 * whole)
    await person.drag(centre, (centre[0] + 50, centre[1] - 40))
    assert dist(*await person.on_screen((15, 15)), (centre[0] + 50, centre[1] - 40)) < 1
    await person.press("Zoom out")
    assert await person.scale() == pytest.approx(whole)
    if not person.finger:
        await person.page.mouse.move(*centre)
        await person.page.mouse.wheel(0, -300)
        assert await person.scale() > 1.3 * whole
    await person.press("Whole sheet")
    assert (await person.scale(), await person.on_screen((15, 15))) == (whole, [centre])

    [(x, y)] = await person.on_screen(TANK)
    await person.tap((x + 25, y))
    await person.sees("What shall your tank do?")
    assert await person.scale() > whole
    stage = await person.page.locator(".stage").bounding_box()
    for x, y in await person.on_screen((5, 20), (25, 20), (15, 10), (15, 30)):
        assert 0 <= x - stage["x"] <= stage["width"]
        assert 0 <= y - stage["y"] <= stage["height"]
    await person.press("Back")
    assert await person.scale() == whole
    await person.tap(*await person.on_screen((25, 5)))
    await person.sees("That is the other side’s")


@pytest.mark.animated
async def test_the_bots_turn_is_shown_a_tap_skips_it_and_the_view_returns(phone, seat):
    await seat(phone, "bot", map=FIELD)
    whole = await phone.scale()
    async with phone.briefly_sees("main:has(.pull.side-1 .wind-up) h1", "The bot’s turn"):
        await phone.strike(TANK, (25, 20))
    await phone.tap((20, 200))
    assert await phone.page.locator(".pull").count() == 0
    await phone.sees("Tap one of your units")
    assert await phone.scale() == whole


async def test_sound_follows_a_mute_that_is_remembered(new_person, seat):
    person = await new_person(DESKTOP)
    await person.page.add_init_script(
        """window.sounds = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...a) { sounds++; start.apply(this, a) };"""
    )
    await seat(person, map=FIELD)
    await person.strike(TANK, (25, 20))
    await person.headline("Red’s turn")
    assert await person.page.evaluate("sounds") >= 2
    await person.press("Mute")
    await person.page.reload()
    await expect(person.button("Mute")).to_have_attribute("aria-pressed", "true")
    await person.strike((25, 5), (20, 5))
    await person.headline("Blue’s turn")
    assert await person.page.evaluate("sounds") == 0


async def test_with_reduced_motion_the_camera_cuts_and_a_drawing_never_jitters(new_person, seat):
    person = await new_person()
    await seat(person, "bot")
    drawing = await person.page.locator(".sheet").inner_html()
    await person.page.reload()
    assert await person.page.locator(".sheet").inner_html() == drawing
    await person.page.locator(".sheet").evaluate(
        """sheet => {
            window.views = new Set();
            new MutationObserver(() => views.add(sheet.style.transform)).observe(sheet, {attributes: true});
        }"""
    )
    await person.press("Zoom in")
    await person.settle()
    assert await person.page.evaluate("views.size") == 1


async def test_a_click_that_the_browser_aims_is_not_taken_for_a_second_tap(phone, seat):
    await seat(phone, map=FIELD)
    units, dialog = phone.button("Units"), phone.page.get_by_role("dialog")
    # Safari gives the click of a near miss to the nearest button.
    await units.evaluate(
        """button => {
            const {x, y} = button.getBoundingClientRect();
            const event = {bubbles: true, cancelable: true, detail: 1, clientX: x - 2, clientY: y};
            for (const type of ["pointerdown", "pointerup"])
                button.parentElement.dispatchEvent(new PointerEvent(type, event));
            button.dispatchEvent(new MouseEvent("click", event));
        }"""
    )
    await expect(dialog).to_be_visible()
    # Some screen readers send a mouse's click, with no press before it.
    await phone.button("Close").dispatch_event("click", {"detail": 1})
    await expect(dialog).to_be_hidden()
