"""What Punball's sheet shows: every unit, true sizes and reaches, and the unit to use again."""

import pytest
from playwright.async_api import expect

from punball.engine.punball.state import Unit
from tests.support.browser import PHONE
from tests.support.maps import DUEL, EAST, NORTH, box, sketch, strike
from tests.support.shortcuts import force_state

TANK = (15, 20)
SIDEWAYS = PHONE | {"viewport": {"width": 568, "height": 320}}
LAKE = box("water", 10, 0, 24, 30)


async def patch_at(person, point, half):
    """The pixels of a small square of the screen."""
    x, y = point
    clip = {"x": round(x - half), "y": round(y - half), "width": 2 * half, "height": 2 * half}
    return await person.page.screenshot(clip=clip)


def covers(box, point, margin=0):
    x, y = point[0] - box["x"], point[1] - box["y"]
    return -margin < x < box["width"] + margin and -margin < y < box["height"] + margin


async def test_neither_the_verbs_nor_a_pull_hide_a_unit(phone, seat):
    ahead, behind = (15, 17.1), (15, 23)
    await seat(phone, map=sketch(t1=TANK, t2=ahead, t3=behind, s1=(12, 22.5), T1=(25, 5)))
    await phone.select(TANK)
    spots, scale = await phone.on_screen(ahead, behind, (12, 22.5)), await phone.scale()
    verbs = await phone.page.locator(".verbs").bounding_box()
    assert not any(covers(verbs, spot, 0.3 * scale) for spot in spots)
    await phone.press("Strike")
    # The green of the wind-up is over one tank, and the pencil over the other.
    hulls = await phone.on_screen(ahead, behind)
    before = [await patch_at(phone, hull, 1) for hull in hulls]
    await phone.begin_pull((0, 60), start=(40, 200))
    await phone.sees("Power 55%")
    assert [await patch_at(phone, hull, 1) for hull in hulls] == before


async def test_the_meter_and_notes_are_off_the_sheet_and_a_note_goes_with_its_cause(
    new_person, seat, api
):
    phone = await new_person(SIDEWAYS)
    room, _ = await seat(phone, map=DUEL)
    await phone.select((10, 20), "Strike")
    stage = await phone.page.locator(".stage").bounding_box()
    began, (x, y) = await phone.begin_pull((0, 5))
    meter = await phone.page.locator(".meter").bounding_box()
    assert meter["y"] + meter["height"] <= stage["y"]
    async with phone.briefly_sees(".tray", "No turn spent"):
        await phone.let_go(began, (x, y), hold_ms=100)
    await (await api.enter(room, room.token)).play(strike("s1", hold_ms=0))
    await phone.headline("Red’s turn")
    assert "No turn spent" not in await phone.page.locator("main").inner_text()


async def test_every_figure_is_inside_its_target(desktop, seat):
    await seat(desktop)
    overhangs = await desktop.page.locator(".armies g:has(> circle)").evaluate_all(
        """figures => figures.map((figure) => {
            const reaches = [...figure.querySelectorAll("path")].flatMap((path) => {
                const length = path.getTotalLength();
                const points = Array.from({length: length && 60}, (_, n) => path.getPointAtLength(length * n / 59));
                return points.map(({x, y}) => Math.hypot(x, y));
            });
            return Math.max(...reaches) - figure.firstChild.r.baseVal.value;
        })"""
    )
    assert len(overhangs) == 48
    assert min(overhangs) > -0.05
    assert max(overhangs) < 0.02


async def test_reaches_are_shown_before_the_turn_is_spent(phone, seat, site):
    lake = sketch(LAKE, s1=(8.7, 15), s2=(5, 5), b1=(11, 15), b2=(14, 5), T1=(27, 15))
    room, socket = await seat(phone, map=lake)
    await phone.select((8.7, 15))
    await phone.sees("The boat is 2.3 squares away. Board within 2.")
    await expect(phone.page.locator(".reach")).to_have_count(1)
    await expect(phone.button("Board")).to_have_count(0)

    units = socket.state["units"] | {"s2": {"kind": "soldier", "side": 0, "at": (14, 5)}}
    units = {id: Unit(**unit, aboard="b2" if id == "s2" else None) for id, unit in units.items()}
    await force_state(site.redis.url, room, units=units)
    await phone.select((14, 5), "Land soldier")
    await phone.sees("No shore within 2 squares")
    reach = await phone.page.locator(".reach").evaluate("ring => ring.getBBox().width")
    assert reach == pytest.approx(4, abs=0.01)


async def look_away(person):
    """Zooms in on the middle of the sheet, where there is no unit."""
    await person.sees("Tap one of your units")
    for _ in range(4):
        await person.press("Zoom in")


async def shows(person, point):
    stage = await person.page.locator(".stage").bounding_box()
    return covers(stage, *await person.on_screen(point))


@pytest.mark.parametrize("mode", ["local", "friend"])
async def test_a_turn_begins_with_the_players_units_in_view(phone, api, mode):
    room = await api.create(mode, map=sketch(t1=(5, 25), T1=(25, 5)), timing="off")
    if mode == "friend":
        await api.join(room)
    await phone.enter(room, room.token)
    await look_away(phone)
    assert not await shows(phone, (5, 25))
    await (await api.enter(room, room.token)).play(strike("t1", NORTH))
    if mode == "friend":
        await (await api.enter(room, room.guest)).play(strike("T1", NORTH))
    await expect(phone.page.get_by_role("log")).to_contain_text(
        "T1 fires" if mode == "friend" else "t1 fires"
    )
    await phone.sees("Tap one of your units")
    assert await shows(phone, (5, 25) if mode == "friend" else (25, 5))


async def test_a_press_from_before_the_turn_began_selects_nothing(phone, api):
    room = await api.join(await api.create("friend", map=DUEL, timing="off"))
    await (await api.enter(room, room.token)).play(strike("s1", EAST))
    await phone.enter(room, room.token)
    await phone.sees("Waiting for their move")
    [tank] = await phone.on_screen((10, 15))
    await phone.pointer("down", tank)
    await (await api.enter(room, room.guest)).play(strike("T1", EAST))
    await phone.sees("Tap one of your units")
    await phone.pointer("up", tank)
    await phone.settle()
    await expect(phone.page.locator(".verbs")).to_have_count(0)


async def test_each_side_takes_its_own_unit_again_in_one_tap_even_after_a_reload(phone, api):
    room, socket = await api.sit(map=DUEL, timing="off")
    await socket.play(strike("s1"))
    await socket.play(strike("T1", NORTH))
    await phone.enter(room, room.token)
    for unit, headline in [("s1", "Blue’s turn"), ("T1", "Red’s turn")]:
        await phone.headline(headline)
        await phone.press("Same unit again")
        await phone.let_go(*await phone.begin_pull((60, 60)), hold_ms=50)
        [stroke] = (await socket.next("diff"))["events"]
        assert (stroke["unit"], stroke["do"]) == (unit, "strike")


async def test_in_forced_colours_a_pull_and_the_green_keep_their_colours(new_person, seat):
    phone = await new_person(forced_colors="active")
    await seat(phone, map=DUEL)

    async def is_painted(selector):
        return await phone.page.locator(selector).first.evaluate(
            """element => {
                const {backgroundColor, backgroundImage} = getComputedStyle(element);
                const paper = getComputedStyle(document.documentElement).backgroundColor;
                const rgb = (colour) => `${colour.match(/[\\d.]+/g).slice(0, 3)}`;
                const clear = backgroundColor.endsWith(", 0)") && backgroundColor.startsWith("rgba");
                return backgroundImage != "none" || (!clear && rgb(backgroundColor) != rgb(paper));
            }"""
        )

    await phone.select((10, 20), "Move")
    pulling = await phone.begin_pull((0, 80))
    for selector in (".direction", ".meter .green", ".band"):
        assert await is_painted(selector), selector
    await phone.let_go(*pulling, hold_ms=50)
    assert await is_painted(".greens i")


async def test_a_new_round_and_a_new_run_begin_with_the_players_units_in_view(phone, api):
    room, socket = await api.sit("bot", map=sketch(t1=(5, 25), T1=(10, 25)), timing="off")
    await phone.enter(room, room.token)
    # The rematch begins in the very position that the player looked away from.
    for ending, then in [({"do": "resign"}, "Rematch"), (strike("t1", EAST), "Continue")]:
        await look_away(phone)
        assert not await shows(phone, (5, 25))
        await socket.play(ending)
        await phone.activate(phone.page.get_by_role("button", name=then))
        await socket.until(lambda seen: seen.state["status"] == "playing")
        await phone.sees("Tap one of your units")
        assert await shows(phone, (5, 25))
