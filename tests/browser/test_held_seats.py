"""A browser keeps a seat until the server says that it is gone."""

from playwright.async_api import expect

from tests.support.client import eventually

SEATS = "Object.keys(localStorage).filter((key) => key.includes('/seat/')).length"


async def test_only_the_server_can_make_the_browser_forget_a_seat(phone, seat, site):
    room, _ = await seat(phone, game="paperballs")
    await phone.page.add_init_script("const now = Date.now; Date.now = () => now() + 40 * 864e5")
    await phone.page.route(
        "**/api/rooms/**", lambda route: route.fulfill(status=404, json={"message": "No route"})
    )
    async with phone.page.expect_response("**/api/rooms/**"):
        await phone.visit()
    await phone.page.wait_for_load_state("networkidle")
    await phone.page.unroute("**/api/rooms/**")
    await phone.enter(room)
    await phone.sees("Place a ball")

    site.redis.client.delete(*site.redis.client.keys(f"*{room.room}*"))
    await phone.visit()

    async def forgotten():
        return await phone.page.evaluate(SEATS) == 0

    await eventually(forgotten)
    phone.ignore_errors("404")


async def test_a_cut_off_private_link_opens_the_seat_that_is_held(phone, api):
    room = await api.join(await api.create("friend", "paperballs"))
    await phone.enter(room, room.token)
    await phone.visit("rules/paperballs")
    await phone.enter(room, room.token[:-4])
    await phone.headline("Your turn")
    await phone.sees("Place a ball")
    assert "watching" not in await phone.page.locator("main").inner_text()


async def test_a_slow_new_game_keeps_its_seat_and_leaves_the_player_where_they_went(phone):
    held = []
    await phone.page.route("**/api/rooms", lambda route: held.append(route))
    await phone.visit()
    await phone.activate(phone.button("Play the bot").last)
    await phone.activate(phone.page.get_by_role("link", name="Rules").last)
    await (await eventually(lambda: held))[0].continue_()
    await eventually(lambda: phone.page.evaluate(SEATS))
    await expect(phone.page).to_have_url(f"{phone.url}/rules/paperballs")


async def test_a_page_on_the_home_screen_shares_the_browsers_storage(api):
    """An iPhone gives a standalone page storage of its own, and ignores `display_override`."""
    assert (await api.get("/manifest.webmanifest"))["display"] == "browser"


async def test_a_browser_that_holds_a_seat_is_asked_to_keep_its_storage(phone, seat):
    await phone.page.add_init_script(
        "navigator.storage.persist = async () => (window.asked = true)"
    )
    await seat(phone, game="paperballs")
    assert await phone.page.evaluate("window.asked")
