"""After a match: the result card, the picture, the replay and the rematch."""

import pytest
from playwright.async_api import expect

from tests.support.friends import friends
from tests.support.maps import DUEL, WEST, strike
from tests.support.paperballs import place

RESIGN = {"do": "resign"}
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


@pytest.fixture
async def finished(api):
    """Two turns, in which Bo destroys a tank, then a rename and Ann's resignation."""
    room, host, guest = await friends(api, map=DUEL, timing="off")
    await host.play(strike("s1", WEST))
    await guest.next("diff")
    await guest.play(strike("T1", WEST))
    await guest.play({"do": "name", "name": "Bob"})
    await host.play(RESIGN)
    return room, host


async def test_a_replay_faces_its_player_and_counts_turns_by_keys(desktop, finished):
    room, _ = finished
    await desktop.enter(room, room.guest)
    await desktop.press("Replay")
    slider = desktop.page.get_by_role("slider")
    await expect(slider).to_be_focused()
    await expect(slider).to_have_attribute("max", "2")
    for key, turn, score in [("End", 2, "Bob 120"), ("ArrowLeft", 1, "Bob 0")]:
        await desktop.keys(key)
        await desktop.headline(f"Turn {turn} of 2")
        await expect(desktop.page.locator(".tallies .side-1")).to_have_text(score)
    blue_base, red_base = await desktop.on_screen(*DUEL["bases"])
    assert red_base[1] > blue_base[1]
    await desktop.keys("Space")
    await desktop.headline("Turn 2 of 2")

    await desktop.keys("Escape")
    await expect(desktop.page.locator(".card h2")).to_be_focused()
    await desktop.press("Replay")
    await expect(slider).to_be_visible()
    await desktop.page.go_back()
    await desktop.sees("Ann resigned")


async def test_a_rematch_request_is_seen_in_the_replay_and_can_be_withdrawn(desktop, finished, api):
    room, host = finished
    await desktop.enter(room, room.guest)
    await desktop.press("Replay")
    await host.play({"do": "rematch"})
    await desktop.sees("Ann has asked for a rematch")
    await expect(desktop.page).to_have_title("Rematch? · Punball")
    await host.play({"do": "rematch", "withdraw": True})
    await expect(desktop.button("Rematch")).to_be_hidden()
    host.cut()

    await desktop.press("Done")
    await desktop.press("Rematch")
    await desktop.sees("Ann has left")
    await desktop.press("Withdraw request")
    await expect(desktop.button("Rematch")).to_be_enabled()
    host = await api.enter(room, room.token)
    assert not any(host.state.get("rematch", ()))

    await desktop.press("Rematch")
    await desktop.press("Replay")
    await host.next("diff")
    await host.play({"do": "rematch"})
    await desktop.headline("Your turn")
    await expect(desktop.page.locator(".stage")).to_be_focused()


async def test_the_picture_waits_for_the_strokes(phone, finished):
    room, _ = finished
    held, saved = [], []
    await phone.page.route("**/log", lambda route: held.append(route))
    phone.page.on("download", lambda download: saved.append(download))
    await phone.enter(room)
    await phone.press("Save picture")
    await phone.sees("Waiting for the game’s turns")
    assert saved == []
    async with phone.page.expect_download():
        await held[-1].continue_()


async def test_offline_a_rematch_waits_by_name_and_the_picture_is_still_saved(flaky, finished):
    (relay, person), (room, host) = flaky, finished
    await person.enter(room, room.guest)
    await expect(person.page.locator(".armies > *").first).to_be_attached()
    await person.page.wait_for_load_state("networkidle")
    relay.flowing.clear()
    await person.press("Rematch")
    async with person.page.expect_download():
        await person.press("Save picture")
    await person.sees("Your rematch request is on its way")
    relay.flowing.set()
    await host.until(lambda socket: socket.state.get("rematch") == [False, True])


async def test_a_double_tap_presses_nothing_that_appears_under_it(new_person, api):
    person = await new_person(SMALL_PHONE)
    room, socket = await api.sit("local", "paperballs", size=3)
    for spot in [(0, 2), (0, 0), (2, 2), (1, 0)]:
        await socket.play(place(*spot))
    await person.enter(room, room.token)
    won = socket.seq + 1

    async def double_tap(locator, then, x=0.5, y=0.5):
        box = await locator.bounding_box()
        point = box["x"] + x * box["width"], box["y"] + y * box["height"]
        await person.double_tap(point, between=expect(then).to_be_visible())

    winning_point = person.page.get_by_role("button", name="column 2, row 3:")
    await double_tap(winning_point, person.button("Rematch"), y=0.8)
    await person.press("Replay")
    await double_tap(person.button("Done"), person.button("Rematch"), x=0.8)
    await person.headline("Blue wins!")
    assert (await api.position(room))["seq"] == won
    await double_tap(person.button("Rematch"), person.page.locator("h1", has_text="turn"), y=0.1)

    # Actions are answered in order, so any ball that the second tap placed would be there by now.
    for button in ("Menu", "Resign", "Yes, resign"):
        await person.press(button)
    await socket.until(lambda s: s.state.get("result", {}).get("reason") == "resign")
    assert set("".join(socket.state["board"])) == {"."}
