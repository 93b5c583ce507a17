"""The mission book, a mission's screen, and a solo room at its own link."""

from types import SimpleNamespace

from playwright.async_api import expect

from tests.browser.test_pages import inspect
from tests.support.maps import DUEL, small

TANK, RED_TANK, WIDE = (6.2, 13.4), (5.6, 6.6), (1, 8)
"""In the first mission, whose par is 1 and whose limit is 5."""


def link(person, name):
    return person.page.get_by_role("link", name=name)


async def has_stars(locator, words):
    await expect(locator.get_by_role("img", name=words)).to_be_visible()


async def open_first_mission(person):
    """With timing off, so that a strike need not be held."""
    await person.visit("missions")
    await person.activate(person.page.get_by_role("radio", name="Off"))
    await person.activate(link(person, "1. First Shot"))
    await person.press("I know how")
    await person.sees("Turn 1 of 5")


async def test_a_newcomer_learns_the_gesture_and_earns_stars_by_touch(phone):
    await phone.visit()
    await phone.activate(link(phone, "Missions"))
    await phone.activate(link(phone, "Play"))
    await phone.press("Try a quick lesson")
    await phone.strike((4.5, 9), (4.5, 2))
    await phone.headline("1. First Shot")
    await phone.strike(TANK, RED_TANK, hold_ms=50)
    await phone.sees("Turn 2 of 5")
    await phone.page.reload()
    await phone.sees("Turn 2 of 5")
    await phone.strike(TANK, RED_TANK)
    await phone.sees("In 2 turns, 1 over par")
    await has_stars(phone.page.locator(".card"), "2 stars of 3")
    await inspect(phone)

    await phone.press("Next mission")
    await phone.headline("2. ")
    await phone.press("Back")
    await has_stars(link(phone, "1. First Shot"), "2 stars of 3")
    await phone.sees("Best 2, par 1")
    await expect(phone.page.locator(".next-up h2")).to_contain_text("2. ")
    await inspect(phone)
    await phone.visit()
    await has_stars(link(phone, "Missions"), "2 stars earned")
    await expect(phone.page.locator("a[href^='r/']")).to_have_count(0)


async def test_a_retry_waits_for_no_network(flaky, api):
    relay, phone = flaky
    await open_first_mission(phone)
    await phone.press("Menu")
    await phone.press("Let someone watch")
    address = await phone.page.get_by_role("textbox").input_value()
    watcher = await api.enter(SimpleNamespace(room=address.rpartition("/r/")[2]))
    await phone.press("Close")
    opening = await phone.drawing()
    await phone.move(TANK, (9, 15))
    await phone.sees("Turn 2 of 5")

    relay.go_down()
    await phone.press("Retry")
    await phone.sees("Turn 1 of 5")
    assert await phone.drawing() == opening
    await phone.strike(TANK, RED_TANK, hold_ms=50)
    relay.come_up()
    await phone.sees("In 1 turn, right on par")
    await watcher.until(lambda it: it.state.get("result", {}).get("winner") == 0)
    assert watcher.state["turns"] == 1


async def test_show_me_plays_the_solution_with_its_pull_and_earns_nothing(phone):
    await open_first_mission(phone)
    await phone.strike(TANK, WIDE, hold_ms=50)
    await phone.sees("Turn 2 of 5")
    await phone.press("Show me")
    await phone.sees("Watching earns no stars")
    await phone.page.reload()
    await phone.sees("Tank destroys a tank")
    await phone.press("Step back")
    await phone.sees("Next, a strike at 100% power")
    await expect(phone.page.locator(".pull.strike .pencil")).to_be_visible()
    await inspect(phone)

    await phone.page.go_back()
    await phone.sees("Turn 2 of 5")
    await phone.press("Show me")
    await phone.press("Try it")
    await phone.sees("Tap one of your units")
    await phone.sees("Turn 1 of 5")
    await phone.press("Back")
    await has_stars(link(phone, "1. First Shot"), "No stars yet")


async def test_a_solo_room_reads_well_to_its_player_a_watcher_and_the_inbox(phone, desktop, seat):
    puzzle = small(DUEL, still=True, turn_limit=2, par=1)
    room, _ = await seat(phone, "solo", map=puzzle, timing="off")
    await desktop.enter(room)
    await phone.strike((10, 15), (10, 5), hold_ms=50)
    for person in (phone, desktop):
        await person.sees("Last turn!")
    await expect(desktop.button("Retry")).to_have_count(0)
    await inspect(desktop)

    await phone.visit()
    await phone.activate(link(phone, "A puzzle for one"))
    await phone.strike((10, 15), (10, 5), hold_ms=50)
    for person in (phone, desktop):
        await person.sees("The turns ran out")
    await expect(desktop.page.locator(".notepad li")).to_have_count(2)
    await expect(desktop.button("Try again")).to_have_count(0)
    await phone.press("Try again")
    await desktop.sees("Turn 1 of 2")


async def test_a_mission_that_cannot_be_opened_says_why(pool, new_person):
    node = pool.web(pool.redis().url, "--max-rooms", "1")
    phone = await new_person(url=node.url)
    await phone.visit("missions/two-bridges")
    await phone.headline("No such mission")
    await open_first_mission(phone)

    await phone.visit("missions/long-arm")
    await phone.headline("The sheet will not open")
    await expect(phone.page.get_by_role("alert")).to_contain_text("no room for another game")
    await inspect(phone)
    await phone.page.route("**/api/**", lambda route: route.abort())
    await phone.press("Try again")
    await phone.sees("cannot be reached")
    await expect(link(phone, "Home").last).to_be_visible()
    await phone.context.close()
    phone.ignore_errors("503|net::")
