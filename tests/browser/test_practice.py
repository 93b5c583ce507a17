"""The practice lessons."""

from playwright.async_api import expect


async def test_the_practice_sheet_teaches_by_doing(phone):
    await phone.visit()
    await phone.activate(phone.page.get_by_role("link", name="New here?"))
    await phone.headline("Move")
    await phone.move((6.5, 12), (6.5, 5))
    await phone.headline("Strike")
    await phone.strike((6.5, 10.5), (6.5, 7))
    await phone.headline("Timing")
    await phone.strike((6.5, 12), (6.5, 3.4), hold_ms=200)
    await phone.strike((6.5, 12), (6.5, 3.4))
    await phone.headline("Cover")
    await phone.move((6.5, 10.5), (2.9, 5.7))
    await phone.strike((2.9, 5.7), (6.5, 5.4))
    await phone.headline("Boats")
    await phone.select((6.5, 11.9), "Board")
    await phone.move((6.5, 10.2), (6.5, 5))
    await phone.select((6.5, 5.75), "Land soldier")
    await phone.shoot((6.5, 5.75), (6.5, 2))
    await phone.press("Move here")
    await phone.press("Play the bot")
    await phone.sees("Round 1")
    await phone.visit("practice")
    await phone.activate(phone.page.get_by_role("link", name="Skip"))
    await expect(phone.page.get_by_role("link", name="Practice", exact=True)).to_be_visible()
