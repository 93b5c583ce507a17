"""The practice lessons, and the one lesson that an invited newcomer is offered."""

from types import SimpleNamespace

from playwright.async_api import expect

from tests.browser.test_pages import inspect
from tests.support.maps import DUEL
from tests.support.shortcuts import force_state


async def test_the_practice_sheet_teaches_by_doing(phone):
    await phone.visit()
    await phone.activate(phone.page.get_by_role("link", name="New here?"))
    await phone.headline("Move")
    await phone.move((6.5, 12), (6.5, 5))
    await phone.headline("Strike")
    await phone.strike((6.5, 10.5), (6.5, 7))
    await phone.headline("Timing")
    await phone.visit()
    await phone.activate(phone.page.get_by_role("link", name="New here?"))
    await phone.headline("Timing")
    await phone.strike((6.5, 12), (6.5, 3.4), hold_ms=620)
    await phone.sees("A hit, but you let go early")
    await phone.strike((6.5, 12), (5.5, 3.4))
    await phone.headline("Cover")
    await phone.move((6.5, 10.5), (2.9, 5.7))
    await phone.sees("Nothing is in the way")
    await phone.page.reload()
    await phone.strike((2.9, 5.7), (6.5, 5.4))
    await phone.headline("Boats")
    await phone.move((6.5, 10.2), (12, 10.2))
    await phone.sees("Move it back")
    await phone.press("Start this lesson again")
    await phone.sees("then Board")
    await phone.select((6.5, 11.9), "Board")
    await phone.move((6.5, 10.2), (6.5, 5))
    await phone.select((6.5, 5.75), "Land soldier")
    await phone.shoot((6.5, 5.75), (6.5, 2))
    await phone.press("Move here")
    await phone.press("Play the bot")
    await phone.sees("20 turns left · Mill Race")
    await phone.page.go_back()
    await phone.headline("You are ready")
    await phone.activate(phone.page.get_by_role("link", name="Open the mission book"))
    await phone.headline("Missions")
    await phone.visit()
    await phone.activate(phone.page.get_by_role("link", name="Practice", exact=True))
    await phone.headline("Move")


async def test_a_lost_lesson_says_why_and_leaves_no_game_at_home(site, phone):
    async with phone.page.expect_response("**/api/rooms") as created:
        await phone.visit("practice")
    room = SimpleNamespace(**await (await created.value).json())
    await force_state(site.redis.url, room, bases=(3, 0))
    await phone.page.reload()
    await phone.strike((6.5, 12), (1.4, 14))
    await phone.sees("You knocked down your own base")
    await phone.press("Try again")
    await phone.sees("Tap your tank")
    await phone.activate(phone.page.get_by_role("link", name="Skip"))
    await expect(phone.page.get_by_role("link", name="Practice", exact=True)).to_be_visible()
    await expect(phone.page.locator("a[href*='r/']")).to_have_count(0)


async def test_red_never_takes_a_turn_in_a_lesson(phone):
    await phone.visit("practice")
    await phone.strike((6.5, 12), (1.4, 14))
    await phone.sees("That hit your own base")
    await phone.sees("Tap one of your units")
    await expect(phone.page.get_by_text("Waiting")).to_have_count(0)


async def test_a_server_that_is_down_is_said_and_tried_again(flaky):
    relay, phone = flaky
    await phone.page.route("**/api/rooms", lambda route: route.abort())
    await phone.visit("practice")
    await phone.sees("cannot be reached")
    await phone.page.unroute("**/api/rooms")
    await phone.sees("Tap your tank")
    relay.go_down()
    await phone.sees("cannot be reached")
    relay.come_up()
    await phone.sees("Tap your tank")


async def open_the_invitations_lesson(person, api, game):
    room = await api.create("friend", game, "Ann")
    await person.visit(f"r/{room.room}#invite={room.invite}")
    await person.press("New? Try a quick lesson")


async def is_invited_with_no_lesson(person):
    await person.sees("invites you")
    await person.page.reload()
    await expect(person.button("Join")).to_be_visible()
    await expect(person.button("New? Try a quick lesson")).to_be_hidden()


async def test_an_invited_newcomer_learns_punball_in_one_timed_strike(phone, api):
    await open_the_invitations_lesson(phone, api, "punball")
    await phone.strike((4.5, 9), (4.5, 2), hold_ms=100)
    await phone.sees("You let go early")
    await phone.strike((4.5, 9), (4.5, 2))
    await is_invited_with_no_lesson(phone)


async def test_an_invited_newcomer_learns_paperballs_in_two_moves(desktop, api):
    await open_the_invitations_lesson(desktop, api, "paperballs")
    await desktop.sees("Tap the green point")
    await desktop.keys("ArrowRight", "Enter")
    await desktop.sees("Red would win along the top")
    await inspect(desktop)
    await desktop.keys("ArrowUp", "Enter")
    await desktop.sees("Slide a ball")
    await desktop.keys("ArrowDown", "ArrowLeft", "Enter", "ArrowRight", "Enter")
    await is_invited_with_no_lesson(desktop)


async def test_somebody_who_has_played_is_offered_no_lesson(phone, seat, api):
    await seat(phone, map=DUEL, timing="off")
    await phone.strike((10, 20), (5, 20), hold_ms=50)
    await phone.headline("Red’s turn")
    room = await api.create("friend", "punball", "Ann")
    await phone.visit(f"r/{room.room}#invite={room.invite}")
    await is_invited_with_no_lesson(phone)
