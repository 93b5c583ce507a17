"""A stalled or unanswered game is ended with no winner."""

from playwright.async_api import expect

from tests.browser.test_inbox import hold
from tests.browser.test_pages import inspect
from tests.rooms.test_abandon import age
from tests.support.friends import friends


async def test_a_game_can_be_put_away_only_once_it_has_stalled(site, phone, api):
    room, _, guest = await friends(api, "paperballs", first=1)
    age(site, room, 7)
    await phone.enter(room, room.token)
    await phone.press("Menu")
    await phone.sees("does not move for 10 minutes, you can put the game away here.")
    await expect(phone.button("Put this game away")).to_be_hidden()

    age(site, room, 10)
    await phone.page.reload()
    await phone.sees("Stalled? Put it away from the Menu.")
    for button in ("Menu", "Put this game away", "Yes, put it away"):
        await phone.press(button)
    await phone.sees("The game had stalled. Nobody lost.")
    await guest.until(lambda socket: socket.state.get("result") == {"reason": "abandoned"})
    await inspect(phone)


async def test_dismissing_an_unanswered_invitation_offers_to_end_it(site, phone, api):
    room, host = await api.sit("friend", "paperballs")
    age(site, room, 10)
    await hold(phone, room)
    await phone.sees("10 min ago")
    await phone.press("Dismiss")
    await phone.sees("its invite link stops working")
    await inspect(phone)
    await phone.press("End the game")
    await host.until(lambda socket: socket.state.get("unjoined"))
    await expect(phone.page.locator(".unfinished a")).to_have_count(0)

    await phone.enter(room)
    await phone.sees("Nobody joined this game.")
    await expect(phone.button("Rematch")).to_be_hidden()
