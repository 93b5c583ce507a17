"""The home page's list of the player's games."""

import json
import re

from playwright.async_api import expect

from tests.support.maps import DUEL
from tests.support.paperballs import place
from tests.support.shortcuts import set_hidden

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
WAYS_TO_PLAY = ["Play the bot", "Two on one screen", "Invite a friend"]
THIRTY_DAYS_MS = 30 * 24 * 60 * 60 * 1000


async def hold(person, *rooms):
    """Open the home page in a browser that holds these hosts' seats, as the first release kept them."""
    seats = [{"room": room.room, "side": 0, "token": room.token} for room in rooms]
    await person.page.add_init_script(
        f"""if (!localStorage.length) {json.dumps(seats)}.forEach((seat, n) => localStorage.setItem(
            `punball:/seat/${{seat.room}}/0`,
            JSON.stringify({{format: 1, value: {{...seat, at: Date.now() + n}}}})))"""
    )
    await person.visit()


async def against(api, name, **options):
    """A game of Paperballs with a guest of this name, and the guest's socket."""
    room = await api.join(await api.create("friend", "paperballs", **options), name)
    return room, await api.enter(room, room.guest)


def rows(page):
    return page.locator(".unfinished a")


def row(person, room):
    return person.page.locator(f".unfinished a[href='r/{room.room}']")


async def come_back(person):
    """The window gets the focus, which saves waiting for the next poll."""
    await person.page.evaluate("dispatchEvent(new Event('focus'))")


async def go_home(person):
    await person.activate(person.page.get_by_role("link", name="Home"))


async def test_the_open_page_follows_a_game_to_its_result_and_through_a_rematch(phone, api):
    room, bo = await against(api, "Bo", first=1)
    await hold(phone, room)
    await expect(row(phone, room)).to_contain_text("Bo")
    await bo.play(place(0, 0))
    await expect(row(phone, room)).to_contain_text("Your turn")
    await expect(phone.page).to_have_title("(1) Punball")

    await bo.play({"do": "resign"})
    await phone.page.reload()
    await expect(row(phone, room)).to_contain_text("You won!")
    await phone.activate(row(phone, room))
    await phone.headline("You win!")
    await go_home(phone)
    await phone.sees("Earlier games")
    await expect(rows(phone.page)).to_have_count(0)

    await bo.play({"do": "rematch"})
    await come_back(phone)
    await expect(row(phone, room)).to_contain_text("Wants a rematch")
    await bo.play({"do": "rematch", "withdraw": True})
    await come_back(phone)
    await expect(rows(phone.page)).to_have_count(0)


async def test_a_result_in_a_hidden_tab_stays_listed_until_that_tab_is_shown(phone, api):
    room, bo = await against(api, "Bo")
    await phone.enter(room, room.token)
    await set_hidden(phone, True)
    await bo.play({"do": "resign"})
    await phone.headline("You win!")
    home = await phone.another_tab()
    await home.visit()
    await expect(row(home, room)).to_contain_text("You won!")
    await set_hidden(phone, False)
    await expect(rows(home.page)).to_have_count(0)


async def test_a_rematch_that_the_player_asked_for_is_listed_and_then_its_turn(phone, api):
    room, bo = await against(api, "Bo")
    await bo.play({"do": "resign"})
    await phone.enter(room, room.token)
    await phone.press("Rematch")
    await bo.until(lambda socket: "rematch" in socket.state)
    await go_home(phone)
    await expect(row(phone, room)).to_contain_text("You asked for a rematch")
    await bo.play({"do": "rematch"})
    await bo.play(place(0, 0))
    await come_back(phone)
    await expect(row(phone, room)).to_contain_text("Your turn")


async def test_a_friend_who_waits_is_first_of_many_and_the_buttons_stay_in_view(new_person, api):
    live = await api.join(await api.create("friend", map=DUEL, timing="off"), "Bo")
    others = [await api.create("local", "paperballs") for _ in range(52)]
    person = await new_person(SMALL_PHONE)
    await person.context.add_init_script(
        f"{{const now = Date.now; Date.now = () => now() + {THIRTY_DAYS_MS}}}"
    )
    await hold(person, live, *others)
    first = rows(person.page).first
    await expect(first).to_have_text(re.compile(r"Bo (just now|\d+ min ago) Your turn Punball"))
    await expect(first.locator("svg").first).to_be_visible()
    await expect(rows(person.page)).to_have_count(3)
    for size in [(568, 320), (320, 568)]:
        await person.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        for way in WAYS_TO_PLAY:
            await expect(person.button(way).first).to_be_in_viewport(ratio=1)

    await person.press("Show all 53")
    for _ in range(2):
        await person.press("Show more")
    await expect(rows(person.page)).to_have_count(53)


async def test_a_dismissed_game_can_be_had_back_and_returns_with_news(desktop, api):
    room, bo = await against(api, "Bo", first=1)
    await hold(desktop, room)
    other_tab = await desktop.context.new_page()
    await other_tab.goto(desktop.page.url)
    await expect(rows(other_tab)).to_contain_text("Their move")

    await desktop.press("Dismiss")
    await expect(rows(other_tab)).to_have_count(0)
    await expect(desktop.button("Undo")).to_be_focused()
    await desktop.press("Undo")
    await expect(rows(other_tab)).to_have_count(1)
    await other_tab.close()

    await desktop.press("Dismiss")
    await desktop.page.reload()
    await desktop.press("Show all 1")
    await expect(desktop.button("Bring back")).to_be_visible()
    await desktop.press("Show fewer")
    await bo.play(place(0, 0))
    await come_back(desktop)
    await desktop.activate(desktop.page.get_by_role("link", name="Your turn"))
    await desktop.headline("Your turn")


async def test_rows_keep_their_places_under_a_finger(phone, api):
    (played, al), unjoined = await against(api, "Al", first=1), await api.create("friend")
    await hold(phone, played, unjoined)
    await expect(rows(phone.page)).to_contain_text(["Waiting for a friend", "Their move"])
    box = await row(phone, unjoined).bounding_box()
    await phone.pointer("down", (box["x"] + 20, box["y"] + 20))
    await al.play(place(0, 0))
    await come_back(phone)
    await expect(row(phone, played)).to_contain_text("Your turn")
    assert await rows(phone.page).first.get_attribute("href") == f"r/{unjoined.room}"
    await phone.pointer("cancel")
    await expect(rows(phone.page)).to_contain_text(["Your turn", "Waiting for a friend"])


async def test_an_action_that_waits_for_the_network_is_listed_until_it_is_delivered(phone, api):
    room, bo = await against(api, "Bo")
    await phone.enter(room, room.token)
    await phone.headline("Your turn")
    await phone.context.set_offline(True)
    for button in ("Menu", "Resign", "Yes, resign", "Menu"):
        await phone.press(button)
    await go_home(phone)
    await phone.sees("Offline")
    await expect(row(phone, room)).to_contain_text("on its way")
    await phone.context.set_offline(False)
    await expect(row(phone, room)).to_contain_text("You lost.")
    await bo.until(lambda socket: socket.state["status"] == "over")
    phone.ignore_errors("ERR_INTERNET_DISCONNECTED")


async def test_without_the_server_the_list_is_kept_and_says_so(site, phone, api):
    (kept, bo), (expired, _) = await against(api, "Bo", first=1), await against(api, "Al")
    await hold(phone, kept, expired)
    await expect(rows(phone.page)).to_contain_text(["Al", "Bo"])
    await phone.page.route("**/api/**", lambda route: route.abort())
    await phone.page.reload()
    await phone.sees("No answer, retrying")
    await expect(rows(phone.page)).to_contain_text(["Al", "Bo"])

    await bo.play(place(0, 0))
    site.redis.client.delete(*site.redis.client.keys(f"*:{expired.room}"))
    await phone.page.unroute("**/api/**")
    await expect(rows(phone.page)).to_have_text([re.compile("Bo .* Your turn")])
    await expect(phone.page.get_by_text("retrying")).to_have_count(0)
    phone.ignore_errors("ERR_FAILED")


async def test_a_phone_held_sideways_shows_the_ways_to_play(phone):
    await phone.visit()
    for width, height in [(844, 340), (568, 320)]:
        await phone.page.set_viewport_size({"width": width, "height": height})
        for way in WAYS_TO_PLAY:
            await expect(phone.button(way)).to_have_count(2)
            for button in await phone.button(way).all():
                await expect(button).to_be_in_viewport(ratio=1)
