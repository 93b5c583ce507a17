"""The practice lessons, and the one lesson that an invited newcomer is offered."""

from types import SimpleNamespace

from playwright.async_api import expect

from tests.support.browser import PHONE
from tests.support.relay import Relay
from tests.support.shortcuts import force_state


async def test_the_practice_sheet_teaches_by_doing(phone):
    await phone.visit()
    await phone.activate(phone.page.get_by_role("link", name="New here?"))
    await phone.headline("Move")
    await phone.move((6.5, 12), (6.5, 5))
    await phone.headline("Strike")
    await phone.strike((6.5, 10.5), (6.5, 7))
    await phone.headline("Timing")
    await phone.page.evaluate(
        """new MutationObserver(() => { window.waited ||= /Waiting for/.test(document.body.textContent) })
            .observe(document.body, {subtree: true, childList: true, characterData: true})"""
    )
    await phone.strike((6.5, 12), (6.5, 3.4), hold_ms=620)
    await phone.sees("A hit, but you let go early")
    await phone.strike((6.5, 12), (5.5, 3.4))
    await phone.headline("Cover")
    assert not await phone.page.evaluate("window.waited")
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
    await phone.sees("Round 1")
    await phone.page.go_back()
    await phone.headline("You are ready")


async def test_a_lost_lesson_says_why_and_leaves_no_game_at_home(site, phone):
    async with phone.page.expect_response("**/api/rooms") as created:
        await phone.visit("practice")
    room = SimpleNamespace(**await (await created.value).json())
    await force_state(site.redis.url, room, bases=(3, 0))
    await phone.strike((6.5, 12), (1.4, 14))
    await phone.sees("You knocked down your own base")
    await phone.press("Try again")
    await phone.sees("Tap your tank")
    await phone.activate(phone.page.get_by_role("link", name="Skip"))
    await expect(phone.page.get_by_role("link", name="Practice", exact=True)).to_be_visible()
    await expect(phone.page.locator("a[href*='r/']")).to_have_count(0)


async def test_a_server_that_is_down_is_said_and_tried_again(site, new_person):
    async with Relay(site.nodes[0].port) as relay:
        phone = await new_person(PHONE, f"http://127.0.0.1:{relay.port}")
        await phone.page.route("**/api/rooms", lambda route: route.abort())
        await phone.visit("practice")
        await phone.sees("cannot be reached")
        await phone.page.unroute("**/api/rooms")
        await phone.sees("Tap your tank")
        relay.flowing.clear()
        relay.cut()
        await phone.sees("cannot be reached")
        relay.flowing.set()
        await phone.sees("Tap your tank")
        await phone.context.close()
        phone.ignore_errors("net::|WebSocket")
