"""The turn clock: choosing it, reading it, and running out of it."""

import time

import pytest
from playwright.async_api import expect

from tests.browser.test_pages import inspect
from tests.support.friends import friends
from tests.support.maps import DUEL, NORTH, WEST, land, move, strike
from tests.support.shortcuts import force_state

HOUR, DAY = 3600, 86_400


@pytest.fixture
def leave(site):
    """Leaves a room's turn with this many seconds."""

    async def leave(room, seconds):
        await force_state(site.redis.url, room, deadline=round((time.time() + seconds) * 1000))

    return leave


def dial(person):
    return person.page.get_by_role("timer")


async def count_vibrations(person):
    await person.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")


async def test_a_timeout_takes_a_pull_out_of_the_hand_and_a_second_loses(phone, api, leave):
    room, _, guest = await friends(api, map=DUEL, timing="off", clock=DAY)
    await count_vibrations(phone)
    await phone.enter(room, room.token)
    await phone.select((10, 15), "Strike")
    began, end = await phone.begin_pull((-110, 0))
    await leave(room, HOUR / 2)
    await phone.heard("minutes left.")
    await expect(dial(phone)).to_contain_class("low")
    assert await phone.page.evaluate("buzzes") == 1

    await leave(room, 0)
    await phone.sees("You ran out of time.")
    await phone.let_go(began, end)
    await phone.heard("Ann ran out of time.")
    await guest.until(lambda socket: socket.state["turn"] == 1)
    await guest.play(move("T1", NORTH))
    await guest.play(land(0))
    await phone.sees("Miss this turn too, and you lose.")
    await expect(dial(phone)).to_have_accessible_name(
        "You have 23 hours left. If it runs out, you lose."
    )
    await inspect(phone)

    await leave(room, 0)
    await phone.headline("Bo wins!")
    await phone.sees("Missing two turns in a row loses the game.")
    await expect(dial(phone)).to_be_hidden()
    await phone.press("Replay")
    await phone.keys("Home", "ArrowRight")
    await phone.sees("Out of time")


async def test_the_last_seconds_warn_the_mover_alone_and_quietly_if_muted(phone, api, leave):
    room, _, _ = await friends(api, "paperballs", clock=120, first=1)
    await count_vibrations(phone)
    await phone.enter(room, room.token)
    await phone.press("Menu")
    await phone.sees("change your name on your own turn")
    await phone.press("Sound is on")
    await phone.press("Close")
    async with phone.briefly_sees(".turn-clock.low:not(.urgent)"):
        await leave(room, 30)
    await leave(room, 0)
    await phone.sees("Bo ran out of time.")
    await phone.heard("Bo ran out of time. Bo places a ball")
    await expect(phone.page.get_by_role("log")).not_to_contain_text("left.")

    async with phone.briefly_sees(".turn-clock.urgent"):
        await leave(room, 10)
    await phone.heard("seconds left.")
    assert await phone.page.evaluate("buzzes") == 0


async def test_a_warning_is_read_out_over_a_dialog(phone, api, leave):
    room, _, _ = await friends(api, "paperballs", clock=DAY)
    await phone.enter(room, room.token)
    await phone.heard("Your turn")
    await phone.press("Menu")
    # A modal dialog hides the rest of the page from a screen reader.
    spoken = phone.page.locator("dialog [aria-live]")
    await expect(spoken).to_be_empty()
    await leave(room, HOUR / 2)
    await expect(spoken).to_contain_text("minutes left.")


async def test_a_move_that_the_network_held_past_the_deadline_is_reported(flaky, api, leave):
    relay, person = flaky
    room, host, _ = await friends(api, "paperballs", clock=120)
    await person.enter(room, room.token)
    await expect(dial(person)).to_be_visible()
    relay.flowing.clear()
    await person.keys("ArrowRight", "Enter")
    await person.sees("on its way")
    await leave(room, 0)
    await host.until(lambda socket: socket.state["turn"] == 1)
    relay.flowing.set()
    await person.sees("Your last move was not played. Time had run out.")
    assert (await api.position(room))["seq"] == host.seq


async def test_a_timeout_that_was_missed_is_shown_on_return(desktop, api, leave):
    room, host, _ = await friends(api, map=DUEL, timing="off", clock=DAY)
    await host.play(strike("s1", WEST))
    await desktop.enter(room, room.token)
    await desktop.headline("Bo’s turn")
    await desktop.press("Menu")
    await desktop.activate(desktop.page.get_by_role("link", name="Home (the clock runs on)"))
    await leave(room, 0)
    await host.until(lambda socket: socket.state["turn"] == 0)
    async with desktop.briefly_sees(".notice", "Out of time"):
        await desktop.page.go_back()
    await desktop.heard("While you were away:Bo ran out of time.")
    await desktop.headline("Your turn")


async def test_a_wrong_device_clock_changes_nothing_in_the_room_or_the_inbox(flaky, api, leave):
    relay, person = flaky
    room, _, _ = await friends(api, "paperballs", clock=DAY)
    await leave(room, 5.5 * HOUR)
    await person.page.add_init_script(
        f"{{ const {{now}} = Date; window.skew = -{400 * DAY}; Date.now = () => now() + skew * 1000 }}"
    )
    await person.enter(room, room.token)
    await expect(dial(person)).to_have_text("5h")

    # To the page, a clock that is put forward looks like a sleep, until the server is heard.
    relay.flowing.clear()
    await person.page.evaluate(f"skew += {2 * HOUR}")
    await expect(dial(person)).to_have_text("3h")
    relay.flowing.set()
    await expect(dial(person)).to_have_text("5h")

    await person.visit()
    await person.sees("5 hours left")


async def test_a_host_adds_a_clock_and_a_newcomer_learns_before_it_starts(phone, new_person, api):
    room = await api.create("friend", "punball", "Ann", map=DUEL, timing="off")
    await phone.visit(f"r/{room.room}#seat={room.token}&invite={room.invite}")
    await phone.press("Add a clock")
    choices = phone.page.get_by_role("group", name="Time for each turn").locator("label")
    await expect(choices).to_have_text(["No clock", "30 seconds", "2 minutes", "1 day", "3 days"])
    await phone.page.get_by_label("2 minutes").check()
    await inspect(phone)
    await phone.press("Make the new link")
    await phone.sees("2 minutes a turn")
    link = await phone.page.get_by_label("Invite link").input_value()
    await phone.press("New? Try a quick lesson")

    guest = await new_person()
    await guest.visit(f"r/{room.room}#invite={room.invite}")
    await guest.sees("Your friend has put this game away")
    await guest.page.goto(link)
    await guest.sees("A clock: 2 minutes a turn.")
    await guest.press("Learn, then join")
    await guest.press("Skip")
    await expect(guest.button("Join")).to_be_visible()
    state = (await api.get(f"/api/rooms/{guest.room_id}"))["state"]
    assert (state["status"], "deadline" in state) == ("waiting", False)
    assert (state["options"]["map"], state["options"]["timing"]) == ("custom", "off")

    # The host's own lesson gives way, since the clock would not wait for it.
    await guest.press("Join")
    await phone.headline("Your turn")
    for person in (phone, guest):
        await expect(dial(person)).to_be_visible()


async def test_the_set_up_page_offers_a_clock_only_by_link(phone, api):
    await phone.visit("new/paperballs?mode=friend")
    await phone.page.get_by_label("3 days").check()
    await phone.page.get_by_label("Two here").check()
    await expect(phone.page.get_by_label("3 days")).to_be_hidden()
    await phone.page.get_by_label("By link").check()
    await phone.press("Start")
    await phone.sees("3 days a turn")
    assert (await api.get(f"/api/rooms/{phone.room_id}"))["state"]["options"]["clock"] == 3 * DAY


async def test_a_paired_room_has_no_names_and_no_second_chance_at_first(site, phone, api, leave):
    room, _, guest = await friends(api, "paperballs", clock=120)
    paired = {"mode": "paired", "paired_by": "queue", "last_chance": (True, True)}
    await force_state(site.redis.url, room, **paired)
    await phone.enter(room, room.token)
    await phone.sees("Move in time, or you lose.")
    await phone.press("Menu")
    await expect(phone.button("Resign")).to_be_visible()
    await expect(phone.page.get_by_label("Your name")).to_be_hidden()
    await phone.press("Close")
    await leave(room, 0)
    await phone.sees("missing the first turn loses")
    await phone.press("Rematch")
    await guest.until(lambda socket: socket.state.get("rematch"))
    assert guest.state["status"] == "over"
