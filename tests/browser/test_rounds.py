"""Whole rounds of Punball, by touch, by mouse and by keyboard."""

import re
from math import dist

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.maps import DUEL, box, sketch

FERRY = sketch(
    box("water", 0, 12, 20, 19),
    size=(20, 30),
    bases=((3, 28), (17, 2)),
    t1=(10, 19.8),
    b1=(10, 18.2),
    S1=(10, 2.5),
)


@pytest.mark.animated
async def test_a_round_on_one_screen_with_a_watcher_who_comes_late(person, new_person, seat):
    room, socket = await seat(person, map=FERRY)

    async def red_misses():
        await person.headline("Red’s turn")
        async with person.briefly_sees(".label", "Early"):
            await person.strike((10, 2.5), (2, 2.5), hold_ms=300)
        await person.headline("Blue’s turn")

    await person.select((10, 19.8), "Board")
    await red_misses()
    await person.move((10, 18.2), (10, 10))
    await red_misses()
    watcher = await new_person(PHONE)
    await watcher.enter(room)
    await watcher.sees("You are watching")
    await person.sees("2 watching")
    await person.select((10, 12), "Land tank")
    await person.shoot((10, 12), (10, 5))
    await person.press("Move here")
    await red_misses()
    await watcher.shows_the_same_sheet_as(person)
    async with person.briefly_sees(".label", "+60"):
        await person.strike((10, 6), (10, 2.5))
    for each in (person, watcher):
        await each.headline("Blue wins!")
    await person.sees("Red has nothing left to fire")
    await socket.until(lambda s: s.state["status"] == "over")
    assert dist(socket.state["units"]["t1"]["at"], (10, 6)) < 0.05

    await person.press("Rematch")
    await watcher.headline("Red’s turn")


async def test_a_round_by_keyboard_alone(desktop, seat):
    _, socket = await seat(
        desktop, "bot", map=sketch(bases=((15, 28), (15, 2)), t1=(15, 25), s1=(20, 26), S1=(20, 3))
    )
    await desktop.heard("Your turn")
    await desktop.keys("u")
    await desktop.sees("tank t1")
    await desktop.sees("Enemy soldier: 12.8°, 22.6 away")
    await desktop.page.get_by_role("button", name="tank t1").focus()
    await desktop.keys("Enter")
    await expect(desktop.button("Move")).to_be_focused()
    await desktop.keys("ArrowRight")
    await desktop.sees("What shall your soldier do?")
    await desktop.keys(
        "ArrowLeft", "m", "ArrowRight", "ArrowRight", "Shift+ArrowLeft", "-", "-", "="
    )
    await desktop.sees("5.75°. + and −: 90%")
    await desktop.space("keyDown")
    await desktop.keys("Escape")
    await desktop.space("keyUp")
    await desktop.sees("5.75°. + and −: 90%")
    await desktop.keys("+")
    await desktop.hold_space()
    await expect(desktop.page.get_by_role("slider")).to_be_focused()
    await expect(desktop.button("Move here")).to_be_enabled()
    await desktop.keys("PageDown", "ArrowRight", "Enter")
    await desktop.heard("tank t1 moves 5.1 squares")
    await socket.until(lambda s: s.seq > 2 and s.state["turn"] == 0)
    assert dist(socket.state["units"]["t1"]["at"], (15.511, 19.926)) < 0.001
    await desktop.heard("The bot’s soldier S1")

    while "S1" in socket.state["units"] and socket.state["status"] == "playing":
        await desktop.sees("Pick a unit")
        await desktop.keys("u")
        row = await desktop.page.locator(".roster button").first.inner_text()
        bearing = float(re.search(r"soldier: ([\d.]+)°", row)[1])
        await desktop.keys("Enter", "s")
        aim = float(
            re.search(r"([\d.]+)°", await desktop.page.locator(".prompt p").inner_text())[1]
        )
        turn = round(((bearing - aim + 180) % 360 - 180) * 4)
        arrow = "ArrowRight" if turn > 0 else "ArrowLeft"
        await desktop.keys(*[arrow] * (abs(turn) // 12), *[f"Shift+{arrow}"] * (abs(turn) % 12))
        seq = socket.seq
        await desktop.hold_space()
        await socket.until(
            lambda s, seq=seq: (
                s.state["status"] != "playing" or (s.seq > seq + 1 and not s.state["turn"])
            )
        )
    await desktop.heard("You win!")
    await expect(desktop.page.locator(".card h2")).to_be_focused()
    await desktop.keys("Tab", "Enter")
    await desktop.sees("Practice, round 2")


@pytest.mark.animated
async def test_two_friends_join_see_each_others_pull_resign_and_rematch(new_person, seat):
    host, guest, third = await new_person(DESKTOP), await new_person(PHONE), await new_person(PHONE)
    await host.visit("new/punball")
    for choice in ("By link", "Eagle Pass", "Relaxed"):
        await host.page.get_by_role("radio", name=choice).check()
    await host.page.get_by_label("Your name").fill("<b>Ann</b>")
    await host.press("Start")
    await host.sees("works only on this computer")
    await host.press("QR code")
    await expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    invite = await host.page.get_by_label("Invite link", exact=True).input_value()

    await guest.page.goto(invite)
    await guest.sees("<b>Ann</b> invites you")
    await guest.page.get_by_label("Your name").fill("Bo")
    await guest.press("Join")
    await guest.headline("<b>Ann</b>’s turn")
    await expect(host.page).to_have_title("Your turn, <b>Ann</b> · Punball")
    await third.page.goto(invite)
    await third.sees("You are watching")
    for other in (guest, third):
        await expect(other.page).not_to_have_url(re.compile("#"))
    own, far = await guest.on_screen((15, 3), (15, 39))
    assert own[1] > far[1]

    await host.press("Units")
    await host.activate(host.page.locator(".roster button").first)
    await host.press("Strike")
    pulling = await host.begin_pull((0, 80))
    for other in (guest, third):
        await expect(other.page.locator(".pencil")).to_be_visible()
    await host.let_go(*pulling, 760 + 2 * 1520)
    await guest.headline("Your turn, Bo")

    for button in ("Menu", "Resign", "Keep playing", "Menu", "Resign", "Yes, resign"):
        await guest.press(button)
    await host.sees("Bo resigned")
    await host.press("Rematch")
    await guest.sees("has asked for a rematch")
    await guest.press("Rematch")
    await third.headline("Bo’s turn")


@pytest.mark.animated
async def test_the_replay_and_the_picture(person, seat):
    await seat(person, map=DUEL, timing="off")
    await person.strike((10, 20), (5, 20))
    await person.headline("Red’s turn")
    await person.strike((18, 15), (10, 15))
    await person.headline("Blue’s turn")
    for button in ("Menu", "Resign", "Yes, resign"):
        await person.press(button)
    await person.headline("Red wins!")
    finished = await person.drawing()
    async with person.page.expect_download() as saving:
        await person.press("Save picture")
    picture = (await (await saving.value).path()).read_bytes()
    assert (picture[:4], len(picture) > 50_000) == (b"\x89PNG", True)

    await person.press("Replay")
    scrubber = person.page.get_by_role("slider")
    await expect(scrubber).to_have_value("2")
    await expect(person.button("Play")).to_be_visible()
    assert await person.drawing() == finished
    await scrubber.fill("0")
    assert await person.drawing() != finished
    for button, step in [("Step on", "1"), ("Step back", "0"), ("Play", "2")]:
        await person.press(button)
        await expect(scrubber).to_have_value(step)
    await person.press("Done")
    await person.sees("Blue resigned")
