"""The daily sheet on the page: the one try that counts, the streak, and the calendar's traps."""

from datetime import UTC, datetime, time, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.test_missions import link
from tests.browser.test_pages import inspect
from tests.support.client import eventually
from tests.support.daily import store_sheet
from tests.support.maps import strike
from tests.support.relay import Relay
from tests.support.shortcuts import block_storage

TODAY = (datetime.now(UTC) + timedelta(hours=12)).date()
YESTERDAY, EARLIER = TODAY - timedelta(1), TODAY - timedelta(2)
"""At any hour the first two are each the date somewhere, and the third has ended everywhere."""
TANK, RED_TANK, WIDE = (10, 15), (18, 15), (10, 5)


async def set_clock(person, day, at):
    """Set the device's clock to this time in UTC, now and after a reload. It goes on running."""
    ahead_ms = (datetime.combine(day, at, UTC) - datetime.now(UTC)).total_seconds() * 1000
    script = f"Date.now = () => new Date().getTime() + {round(ahead_ms)}"
    await person.context.add_init_script(script)
    await person.page.evaluate(f"() => {{ {script} }}")


async def fly_to(person, zone):
    await person.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})


@pytest.fixture
def daily_api(empty_site, client_of):
    for day in (TODAY, YESTERDAY, EARLIER):
        store_sheet(empty_site.redis, day)
    return client_of(empty_site.url)


@pytest.fixture
async def player(daily_api, new_person):
    """For them it is 10:00 on `TODAY`."""
    person = await new_person(url=daily_api.url)
    await fly_to(person, "UTC")
    await set_clock(person, TODAY, time(10))
    return person


async def begin(person, path="daily"):
    await person.visit(path)
    await person.press("I know how")
    await person.sees("Your first try counts")


async def is_counted(api, day, turns):
    async def matches():
        return (await api.get(f"/api/daily/{day}"))["turns"] == turns

    await eventually(matches)


async def has_streak(person, count):
    await expect(link(person, f"{count} streak")).to_be_visible()


async def test_the_first_try_is_kept_counted_once_and_shared(player, daily_api):
    _, other = await daily_api.sit("solo", map=f"daily-{TODAY}", counted=True)
    await other.play(strike("t1"))
    await begin(player)
    await expect(player.button("Retry")).to_have_count(0)
    await player.strike(TANK, WIDE)
    await player.sees("Turn 2 of 5")
    await player.visit()
    await player.activate(link(player, "Carry on from turn 2"))
    second = await player.another_tab()
    await second.visit(f"daily/{TODAY}")
    await second.sees("Turn 2 of 5")
    await second.strike(TANK, RED_TANK)
    await second.sees("In 2 turns, 1 over par")
    await second.page.close()

    await player.press("How everyone did")
    await player.sees("You and 1 other solved it")
    await expect(player.page.get_by_role("row", name="2 1 you")).to_be_visible()
    await inspect(player)
    await player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await player.press("Share your result")
    await player.sees("Copied")
    assert await player.page.evaluate("navigator.clipboard.readText()") == (
        f"Punball {TODAY:%b} {TODAY.day} ★★☆ 2 turns, par 1\n{player.url}/daily/{TODAY}"
    )

    await player.activate(link(player, "Practise"))
    await expect(player.button("Show me")).to_have_count(0)
    await player.strike(TANK, RED_TANK)
    await player.sees("right on par")
    await player.visit()
    await player.sees("2 turns")
    await has_streak(player, 1)
    await inspect(player)
    await expect(player.page.locator("a[href^='r/']")).to_have_count(0)
    await is_counted(daily_api, TODAY, {"1": 1, "2": 1})


async def test_a_stroke_made_offline_in_the_first_try_is_sent_when_the_sheet_is_next_opened(
    empty_site, daily_api, new_person
):
    async with Relay(empty_site.nodes[0].port) as relay:
        person = await new_person(url=f"http://127.0.0.1:{relay.port}")
        await begin(person, f"daily/{TODAY}")
        await person.select(TANK, "Strike")
        relay.go_down()
        await person.shoot(TANK, RED_TANK)
        await person.sees("on its way")
        await person.page.goto("about:blank")
        relay.come_up()
        await person.visit(f"daily/{TODAY}")
        await is_counted(daily_api, TODAY, {"1": 1})
        await person.context.close()
    person.ignore_errors("net::|WebSocket")


async def test_neither_midnight_nor_travel_blocks_a_sheet_or_breaks_a_streak(player, daily_api):
    await set_clock(player, YESTERDAY, time(23, 58))
    await begin(player)
    await player.strike(TANK, WIDE)
    await player.sees("Turn 2 of 5")
    await set_clock(player, TODAY, time(0, 2))
    await player.page.reload()
    await player.strike(TANK, RED_TANK)
    await player.press("How everyone did")
    await player.sees("you are the only one")
    await is_counted(daily_api, YESTERDAY, {"2": 1})

    await player.activate(link(player, "Today’s sheet"))
    await player.sees("Your first try counts")
    await player.strike(TANK, RED_TANK)
    await is_counted(daily_api, TODAY, {"1": 1})
    await player.press("How everyone did")
    await player.page.evaluate("() => { navigator.share = async (it) => { window.shared = it } }")
    await player.press("Share your result")
    assert "★★★ 1 turn, par 1 🔥2\n" in await player.page.evaluate("shared.text")
    await fly_to(player, "Pacific/Honolulu")
    await player.visit()
    await player.sees("2 turns")
    await has_streak(player, 2)


async def test_a_try_that_is_given_up_is_not_had_again_even_without_storage(player):
    await block_storage(player)
    await begin(player)
    await player.press("Menu")
    await player.press("Give up")
    await player.press("Yes, give up")
    await player.sees("Not this time")
    await player.page.reload()
    await player.sees("Not solved at the first try")
    await player.sees("Nobody has solved it")
    await player.sees("will not store your results")


async def test_a_lost_try_leads_straight_to_practice(player):
    await begin(player)
    for button in ("Menu", "Give up", "Yes, give up", "Practise"):
        await player.press(button)
    await player.sees("Practice.")


async def test_a_solution_opens_once_its_day_has_ended_everywhere(player):
    await player.visit("daily?results")
    await player.sees("Yesterday’s solution opens today at 12:00")
    await player.visit(f"daily/{TODAY}?solution")
    await player.sees("opens tomorrow at 12:00")
    await player.activate(link(player, f"{EARLIER:%A}’s solution"))
    await player.press("Show me anyway")
    await player.sees("Watching earns no stars")
    await player.visit(f"daily/{EARLIER}")
    await player.sees("You saw the solution first")


async def test_a_date_with_no_sheet_or_a_wrong_clock_gets_a_page_and_a_way_on(player):
    for date, words in [
        ("2027-02-30", "not a date"),
        (TODAY + timedelta(9), "not out yet"),
        (TODAY - timedelta(40), "is gone"),
    ]:
        await player.visit(f"daily/{date}")
        await player.sees(words)
    await player.press("Today’s sheet")
    await expect(player.page).to_have_url(f"{player.url}/daily/{TODAY}")
    player.ignore_errors("404")

    await set_clock(player, TODAY - timedelta(5), time(10))
    await player.visit("daily")
    await player.headline("Check your clock")
    await inspect(player)
    await player.press("Today’s sheet")
    await player.press("I know how")
    await player.sees("Your first try counts")
    assert player.page.url.endswith((f"/{TODAY}", f"/{YESTERDAY}"))
