"""An open tab takes up a new build by itself: once, and only when nothing would be lost."""

import asyncio
from collections import deque

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE
from tests.support.builds import next_build
from tests.support.client import eventually
from tests.support.friends import friends
from tests.support.maps import DUEL
from tests.support.paperballs import place
from tests.support.relay import Relay

HANDS_OFF_SECONDS = 2.5
"""A little more than the page waits after the player's last touch."""


@pytest.fixture(scope="module")
def next_page(tmp_path_factory):
    return next_build(tmp_path_factory.mktemp("next") / "page")


@pytest.fixture(scope="module")
def later(site, module_pool, next_page):
    return module_pool.web(site.redis.url, "--client-dir", next_page)


class Tab:
    """It counts its loads and its questions, behind a balancer whose nodes can be replaced."""

    def __init__(self, relay, person):
        self._relay, self.person = relay, person
        self.loads = self.answers = 0
        person.page.on("domcontentloaded", lambda _: setattr(self, "loads", self.loads + 1))
        person.page.on("response", self._on_response)

    def _on_response(self, response):
        self.answers += response.url.endswith("/api/ready")

    def switch_to(self, *nodes):
        self._relay.target_ports = deque(node.port for node in nodes)
        self._relay.cut()

    async def asks(self, times):
        """The page asks when its network returns, which saves waiting for its next turn to ask."""
        enough = self.answers + times

        async def has_asked():
            await self.person.page.evaluate("dispatchEvent(new Event('online'))")
            return self.answers >= enough

        await eventually(has_asked)

    async def learns_and_stays(self):
        await eventually(lambda: self.answers >= 12)
        await asyncio.sleep(HANDS_OFF_SECONDS)
        assert self.loads == 1

    async def runs(self, node):
        build = node.get("/").headers["punball-build"]
        await expect(self.person.page.locator("html")).to_have_attribute("data-build", build)
        await expect(self.person.page.locator("main")).to_be_visible()


@pytest.fixture
async def tab(site, new_person):
    async with Relay(site.nodes[0].port) as relay:
        person = await new_person(PHONE, f"http://127.0.0.1:{relay.port}")
        yield Tab(relay, person)
        await person.context.close()
        person.ignore_errors("net::|WebSocket|status of (404|503)")


async def test_home_reloads_once_all_nodes_agree_and_are_ready_and_does_not_flip_back(
    tab, site, later, pool, next_page
):
    today = site.nodes[0]
    without_store = pool.web((redis := pool.redis()).url, "--client-dir", next_page)
    redis.kill()
    await tab.person.visit()
    for nodes in ([today, later], [without_store]):
        tab.switch_to(*nodes)
        await tab.asks(20)
        assert tab.loads == 1
    tab.switch_to(later)
    await tab.asks(1)
    await tab.runs(later)
    tab.switch_to(today)
    await tab.asks(20)
    assert tab.loads == 2


async def test_a_player_keeps_their_turn_and_their_menu_and_reloads_during_the_others_turn(
    tab, later, api
):
    room, _, guest = await friends(api, "paperballs")
    person = tab.person
    await person.enter(room, room.token)
    tab.switch_to(later)
    await tab.learns_and_stays()
    await person.activate(person.page.get_by_role("button", name="column 1, row 1:"))
    await person.press("Menu")
    await tab.learns_and_stays()
    await person.press("Close")
    await tab.runs(later)
    await guest.until(lambda socket: socket.state["turn"] == 1)
    await guest.play(place(1, 1))
    await person.headline("Your turn")
    assert tab.loads == 2


async def test_on_one_screen_it_waits_for_the_streak_to_be_landed(tab, later, api):
    room = await api.create(map=DUEL, timing="off")
    person = tab.person
    await person.enter(room, room.token)
    await person.select((10, 15), "Move")
    pull = await person.begin_pull((0, 112))
    tab.switch_to(later)
    await eventually(lambda: tab.answers >= 12)
    await person.let_go(*pull)
    await tab.learns_and_stays()
    await person.press("Move here")
    await tab.runs(later)
    await person.headline("Red’s turn")


async def test_a_spectator_reloads_and_a_form_does_not(tab, later, api):
    form = await tab.person.another_tab()
    await form.visit("new/paperballs")
    await form.page.evaluate("window.isFirstLoad = true")
    await tab.person.enter(await api.create(game="paperballs"))
    tab.switch_to(later)
    await form.page.evaluate("dispatchEvent(new Event('online'))")
    await tab.runs(later)
    await asyncio.sleep(1)
    assert await form.page.evaluate("window.isFirstLoad")
