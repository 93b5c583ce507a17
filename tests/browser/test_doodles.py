"""Reactions, and the other thing that a page says of itself: whether it is in view."""

import msgpack
from playwright.async_api import expect

from tests.browser.test_pages import inspect
from tests.support.client import eventually
from tests.support.friends import friends
from tests.support.maps import DUEL, pull_towards
from tests.support.shortcuts import set_hidden


async def test_doodles_neither_cover_the_sheet_nor_take_a_gesture(phone, api):
    room, _, guest = await friends(api, map=DUEL, timing="off", clock=120)
    await phone.enter(room, room.token)
    await phone.press("React")
    await inspect(phone)
    await phone.press("Wow!")
    assert await guest.next("reaction") == {"t": "reaction", "what": "wow", "side": 0}

    await phone.select((10, 15), "Strike")
    stage = await phone.page.locator(".stage").bounding_box()
    await phone.press("React")
    doodles = await phone.page.get_by_role("group", name="Send a doodle").bounding_box()
    assert doodles["y"] + doodles["height"] <= stage["y"]
    pull = await phone.begin_pull(pull_towards(*await phone.on_screen((10, 15), (18, 15)), 112))
    await expect(phone.button("Wow!")).to_be_hidden()
    async with phone.briefly_sees(".banner .reaction", "Oops!"):
        await guest.send("react", what="oops")
    assert await phone.page.locator(".tallies").get_attribute("data-cramped") is None
    assert await phone.page.locator(".stage").bounding_box() == stage
    await phone.let_go(*pull)
    await phone.headline("You win!")


async def test_doodles_are_sent_by_keyboard_and_stay_muted(desktop, api):
    room, _, guest = await friends(api, "paperballs")
    await desktop.enter(room, room.token)
    await desktop.button("React").press("Enter")
    await expect(desktop.button("Hello!")).to_be_focused()
    await desktop.keys("Escape")
    await expect(desktop.button("React")).to_be_focused()
    await guest.send("react", what="think")
    await desktop.heard("Bo says: Hmm…")

    await desktop.press("React")
    await desktop.press("Mute")
    await desktop.page.reload()
    await desktop.button("React").press("Enter")
    await guest.send("react", what="nice")
    while (await guest.next("reaction"))["what"] != "nice":
        pass
    await desktop.button("Thanks!").press("Enter")
    await desktop.heard("You say: Thanks!")
    await expect(desktop.page.get_by_role("log")).not_to_contain_text("Bo says")
    await desktop.press("Menu")
    await desktop.press("Reactions are off")
    await guest.send("react", what="hello")
    await desktop.press("Close")
    await desktop.heard("Bo says: Hello!")


async def test_a_seat_says_when_it_is_out_of_view_on_each_socket(flaky, api):
    relay, person = flaky
    room, _, _ = await friends(api, "paperballs")
    frames = []
    person.page.on("websocket", lambda ws: ws.on("framesent", lambda data: frames.append(data)))

    def said():
        return [each["on"] for each in map(msgpack.unpackb, frames) if each["t"] == "visible"]

    await person.enter(room, room.token)
    await set_hidden(person, True)
    await eventually(lambda: said() == [False])
    relay.cut()
    await eventually(lambda: said() == [False, False])
    await set_hidden(person, False)
    await eventually(lambda: said() == [False, False, True])
