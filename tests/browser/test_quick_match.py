"""Quick match on the page: a whole game, waiting, being interrupted, and every way of leaving."""

import asyncio
import re
import secrets
import time
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.browser.test_missions import RED_TANK, TANK
from tests.browser.test_pages import inspect
from tests.browser.test_paperballs import point
from tests.support.browser import DESKTOP, PHONE
from tests.support.client import eventually
from tests.support.maps import pull_towards
from tests.support.shortcuts import block_storage, set_hidden

LOOKING = "Looking for a player"


class Queue:
    """The queue, as other people see it."""

    def __init__(self, api):
        self.api = api

    async def post(self, route, **body):
        return (await self.api.http.post(f"/api/{route}", json=body)).raise_for_status().json()

    async def length(self):
        return sum((await self.api.get("/api/live"))["waiting"].values())

    async def holds(self, count):
        """It must empty sooner than a ticket would lapse by itself."""

        async def is_so():
            return await self.length() == count

        await eventually(is_so, 30 if count else 7)

    async def stranger(self, game="paperballs"):
        """Joins the one who is waiting, and returns the room."""
        await self.holds(1)
        token = secrets.token_hex(16)
        for _ in range(5):
            if found := await self.post("queue", game=game, token=token):
                return SimpleNamespace(token=token, **found)
        raise AssertionError("The stranger was not paired")


@pytest.fixture(scope="module")
def lone_node(module_pool):
    """Behind `empty_site`. Its clock is so long that no turn runs out on a slow machine."""
    redis = module_pool.redis()
    return SimpleNamespace(redis=redis, url=module_pool.web(redis.url, "--queue-clock", "600").url)


@pytest.fixture
def queue(empty_site, client_of):
    return Queue(client_of(empty_site.url))


@pytest.fixture
def player(empty_site, new_person):
    """Makes a person who knows both games, at Home."""

    async def player(device=PHONE):
        person = await new_person(device, empty_site.url)
        await person.context.add_init_script(
            """for (const game of location.host ? ["punball", "paperballs"] : [])
                localStorage[`punball:/taught/${game}`] = '{"format": 1, "value": true}'"""
        )
        await person.visit()
        return person

    return player


def link(person, name):
    return person.page.get_by_role("link", name=re.compile(f"^{name}"))


def sign(person):
    return person.page.get_by_role("complementary", name="Quick match")


async def search(person, game="Paperballs"):
    card = person.page.get_by_role("region", name=game)
    await person.activate(card.get_by_role("link", name="Quick match"))
    await expect(person.button("Cancel")).to_be_visible()


async def go_home(person):
    await person.activate(link(person, "Home"))
    await expect(sign(person)).to_contain_text(LOOKING)


async def is_in(person, room):
    await expect(person.page).to_have_url(f"{person.url}/r/{room.room}")
    await expect(person.page.locator(".banner")).to_be_visible()


async def lose_news_of_a_match(person):
    """The queue's answers reach the page, unless they name a room."""

    async def handle(route):
        response = await route.fetch()
        if "room" not in await response.json():
            await route.fulfill(response=response)

    await person.page.route("**/api/queue", handle)


async def test_two_strangers_play_to_the_end_and_a_third_watches(
    empty_site, new_person, player, queue
):
    ann = await player(DESKTOP)
    await expect(link(ann, "Quick match").last).to_contain_text("Anyone can watch")
    await expect(link(ann, "Watch")).to_be_hidden()
    await search(ann)
    await ann.sees("Nobody else is waiting")
    await ann.sees("10 minutes a turn")
    await queue.holds(1)

    watcher, newcomer = await player(), await new_person(PHONE, empty_site.url)
    await newcomer.visit()
    await newcomer.activate(link(newcomer, "Quick match 1 waiting"))
    await newcomer.press("Learn first")
    await expect(newcomer.page.locator(".lesson-banner")).to_be_visible()
    assert await queue.length() == 1
    await newcomer.press("Skip")
    for person in (ann, newcomer):
        await expect(person.page.locator(".banner")).to_be_visible()
    assert ann.room_id == newcomer.room_id

    await watcher.visit()
    await watcher.activate(link(watcher, "Watch"))
    first, second = (ann, newcomer) if "Your turn" in await ann.page.title() else (newcomer, ann)
    size = len((await queue.api.get(f"/api/rooms/{ann.room_id}"))["state"]["board"])
    for column in range(size):
        for row, person in enumerate((first, second)):
            if (column, row) != (size - 1, 1):
                await person.headline("Your turn")
                await person.activate(point(person, column, row))
    await first.sees("You win")
    await watcher.sees("wins!")

    for person in (first, second):
        await person.press("Rematch")
    await expect(second.button("Rematch")).to_be_hidden()
    await second.press("Menu")
    await second.press("Resign")
    await second.press("Yes, resign")

    # A request for a rematch must not put a player who has moved on into two games.
    await second.press("Rematch")
    await first.sees("has asked for a rematch")
    await second.activate(link(second, "New opponent"))
    await expect(first.page.locator(".card").get_by_text("has asked")).to_be_hidden()
    await queue.holds(1)


async def test_a_match_waits_for_a_pull_and_the_mission_is_kept(player, queue):
    person = await player()
    await search(person, "Punball")
    await person.activate(link(person, "Try a mission"))
    await person.activate(link(person, "Play"))
    await person.select(TANK, "Strike")
    strip, banner = [
        await each.bounding_box() for each in (sign(person), person.page.locator("main"))
    ]
    assert strip["y"] + strip["height"] == banner["y"]
    assert banner["y"] + banner["height"] == PHONE["viewport"]["height"]

    away_from_red = pull_towards(*await person.on_screen(RED_TANK, TANK), 60)
    _, end = await person.begin_pull(away_from_red)
    room = await queue.stranger("punball")
    await expect(sign(person)).to_contain_text("Player found!")
    await expect(person.page).to_have_title("Player found! · Punball")
    await person.heard("Your quick match opens in a moment")
    await asyncio.sleep(2.5)  # Longer than the page waits for a player whose hands are free.
    assert "/missions/" in person.page.url
    async with person.briefly_sees("html.shielded"):
        await person.pointer("up", end)
    await is_in(person, room)
    await expect(sign(person)).to_be_hidden()

    await (await queue.api.enter(room, room.token)).play({"do": "resign"})
    await person.sees("You win")
    await inspect(person)
    await person.press("Where I was")
    await person.sees("Turn 2 of 5")
    assert await queue.length() == 0


async def test_a_match_waits_for_a_hidden_tab_and_the_bots_game_is_kept(player, queue):
    person = await player(DESKTOP)
    await search(person)
    await person.press("Play the bot")
    await person.headline("Your turn")
    bots_game = person.page.url
    await set_hidden(person, True)
    room = await queue.stranger()
    await expect(person.page).to_have_title("Player found! · Punball")
    await set_hidden(person, False)
    await is_in(person, room)
    await person.page.go_back()
    await expect(person.page).to_have_url(bots_game)
    await expect(sign(person)).to_be_hidden()


async def test_a_cancelled_search_is_not_begun_again_by_back_or_a_reload(player, queue):
    person = await player()
    await search(person)
    await queue.holds(1)
    await inspect(person)
    await go_home(person)
    await inspect(person)
    await person.press("Cancel")
    await queue.holds(0)
    await expect(sign(person)).to_be_hidden()

    asks = []
    person.page.on("request", lambda request: "/api/queue" in request.url and asks.append(request))
    for arrive in (person.page.go_back, person.page.reload, lambda: person.visit("quick/punball")):
        await arrive()
        await expect(person.button("Find a player")).to_be_visible()
    await person.sees("Anyone can watch these games")
    assert asks == []


async def test_a_cancel_that_comes_too_late_says_so_and_offers_to_resign(player, queue):
    person = await player()
    await lose_news_of_a_match(person)
    await search(person)
    await go_home(person)
    room = await queue.stranger()
    stranger = await queue.api.enter(room, room.token)
    await person.press("Cancel")
    await expect(sign(person)).to_contain_text("Too late to stop")
    await person.press("Resign")
    await stranger.until(lambda it: it.state["status"] == "over")
    assert stranger.state["result"] == {"winner": room.side, "reason": "resign"}
    assert person.page.url == f"{person.url}/"


async def test_a_match_made_just_before_a_reload_opens_even_without_storage(
    empty_site, new_person, queue
):
    person = await new_person(PHONE, empty_site.url)
    await block_storage(person)
    await lose_news_of_a_match(person)
    await person.visit("quick/paperballs")
    await person.press("Skip")
    room = await queue.stranger()
    await person.page.reload()
    await is_in(person, room)


async def test_two_tabs_share_one_ticket_and_one_match(player, queue):
    first = await player(DESKTOP)
    await search(first)
    second = await first.another_tab()
    await second.visit()
    await expect(sign(second)).to_contain_text(LOOKING)
    await search(second)
    room = await queue.stranger()
    await is_in(second, room)
    await expect(first.button("Find a player")).to_be_visible()

    await first.press("Find a player")
    await first.sees("You are in a match")
    live = await queue.api.get("/api/live")
    assert ([each["room"] for each in live["rooms"]], await queue.length()) == ([room.room], 0)


async def test_a_game_with_a_person_or_a_party_ends_the_search(player, queue):
    person = await player()
    invited = await queue.api.create("friend", "paperballs")
    party = await queue.post("parties", game="paperballs")

    async def invite():
        await person.activate(person.button("Invite a friend").last)

    async def join():
        await person.visit(f"r/{invited.room}#invite={invited.invite}")
        await expect(person.button("Join")).to_be_visible()
        await queue.holds(1)
        await person.press("Join")

    for begin in (invite, join, lambda: person.visit(f"p/{party['code']}")):
        await person.visit()
        await search(person)
        await go_home(person)
        await queue.holds(1)
        await begin()
        await expect(sign(person)).to_contain_text("stopped looking")
        await queue.holds(0)


async def test_a_locked_offline_or_closed_phone_is_not_left_in_the_queue(player, queue):
    person = await player()
    await search(person)
    await queue.holds(1)
    await set_hidden(person, True)
    await queue.holds(0)
    await set_hidden(person, False)
    await queue.holds(1)

    await person.context.set_offline(True)
    await person.sees("Offline, retrying")
    await person.press("Cancel")
    async with person.page.expect_response("**/api/queue/leave"):
        await person.context.set_offline(False)
    await queue.holds(0)

    await person.press("Find a player")
    await queue.holds(1)
    await person.page.close(run_before_unload=True)
    await queue.holds(0)
    person.ignore_errors("ERR_INTERNET_DISCONNECTED")


async def test_a_phone_that_was_locked_for_long_does_not_search_again(player, queue):
    person = await player()
    await search(person)
    await queue.holds(1)
    await set_hidden(person, True)
    await queue.holds(0)
    await person.page.clock.set_system_time(time.time() + 3600)
    await set_hidden(person, False)
    await person.sees("you seemed to be away")
    assert await queue.length() == 0


async def test_a_busy_server_is_named_and_asked_again(player, queue):
    person = await player()
    refusal = {}
    await person.page.route("**/api/queue", lambda route: route.fulfill(**refusal))
    refusal.update(status=429, json={"code": "rate_limited", "reason": "too_many_new_rooms"})
    await search(person)
    await person.sees("Server busy, retrying")
    await person.sees("started from your network")
    refusal.update(status=503, json={"code": "full", "reason": "queue_full"})
    await person.sees("no room for another game")
    await person.page.unroute("**/api/queue")
    await is_in(person, await queue.stranger())
    person.ignore_errors("429|503")


TRIES_FOR_ANOTHER_NODE = 40


async def test_home_asks_who_is_playing_only_in_view_and_only_where_it_can(new_person):
    person, asked = await new_person(), []

    async def lacks_the_route(route):
        asked.append(route)
        await route.fulfill(status=404, json={"code": "not_found", "message": ""})

    await person.page.clock.install()
    async with person.page.expect_response("**/api/live"):
        await person.visit()
    await person.page.route("**/api/live", lacks_the_route)
    await set_hidden(person, True)
    await person.page.clock.run_for(60_000)
    async with person.page.expect_response("**/api/live"):
        await set_hidden(person, False)
    await eventually(lambda: len(asked) >= TRIES_FOR_ANOTHER_NODE)
    await person.page.wait_for_load_state("networkidle")
    await person.page.clock.run_for(60_000)
    await expect(person.page.get_by_role("alert")).to_have_count(0)
    assert len(asked) == TRIES_FOR_ANOTHER_NODE
    person.ignore_errors("40[04]")
