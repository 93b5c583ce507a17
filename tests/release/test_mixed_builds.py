"""Every page load opens while nodes of two builds stand behind one balancer."""

import asyncio
import re
from contextlib import AsyncExitStack
from types import SimpleNamespace

import httpx
import pytest
from playwright.async_api import expect

from punball.settings import BUILT_CLIENT
from tests.support.browser import PHONE
from tests.support.builds import next_build, plain_balancer
from tests.support.processes import ProcessPool
from tests.support.relay import Relay

NAMED_FILES = r'<(?:script|link)\b[^>]* (?:src|href)="([^"]+)"'
BUILD_OF_PAGE = "document.documentElement.dataset.build"


@pytest.fixture(scope="module")
def nodes(release, site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("builds")
    with ProcessPool(folder) as pool:
        released = pool.web(site.redis.url, program=release.program)
        later = pool.web(site.redis.url, "--client-dir", next_build(folder / "next"))
        yield SimpleNamespace(released=released, today=site.nodes[0], later=later)


@pytest.fixture
async def balance(pool):
    async with AsyncExitStack() as stack:

        async def balance(by, first, second):
            if by == "request":
                return SimpleNamespace(url=plain_balancer(pool, [first, second]), cut=lambda: None)
            relay = await stack.enter_async_context(Relay(first.port))
            relay.target_ports.append(second.port)
            return SimpleNamespace(url=f"http://127.0.0.1:{relay.port}", cut=relay.cut)

        yield balance


def build_at(url):
    return httpx.get(f"{url}/healthz", trust_env=False).headers.get("punball-build")


async def open_home_from(node, person, balancer):
    """Load Home until this node is the one that sends the HTML. Every load must open."""
    while True:
        await person.page.goto("about:blank")
        balancer.cut()
        # Bring the round robin to just before that node.
        while await asyncio.to_thread(build_at, person.url) == build_at(node.url):
            pass
        await person.visit()
        await person.sees("Play the bot")
        await expect(person.page.locator("html")).to_have_css("font-family", re.compile("Patrick"))
        assert await person.page.evaluate("document.fonts.load('1em \"Patrick Hand\"', 'a')")
        if await person.page.evaluate(BUILD_OF_PAGE) == build_at(node.url):
            return


def test_todays_node_has_the_releases_files_and_the_release_has_todays_fonts(release, nodes):
    for file in (release.page / "assets").iterdir():
        assert nodes.today.get(f"/assets/{file.name}").content == file.read_bytes()
    for file in (BUILT_CLIENT / "assets").iterdir():
        # The loader asks again for a script or a stylesheet, but nothing does for any other file.
        if file.suffix not in (".js", ".css", ".br"):
            assert nodes.released.get(f"/assets/{file.name}").content == file.read_bytes()


def test_any_node_serves_every_file_that_any_nodes_html_names(nodes):
    for maker in vars(nodes).values():
        for name in re.findall(NAMED_FILES, maker.get("/").text):
            for asked in (nodes.released, nodes.today):
                assert asked.get(name.removeprefix(".")).status_code == 200, name


@pytest.mark.parametrize(
    ("other", "by"), [("released", "request"), ("released", "connection"), ("later", "request")]
)
async def test_either_builds_page_opens_whole_with_no_cache(nodes, balance, new_person, other, by):
    pair = getattr(nodes, other), nodes.today
    balancer = await balance(by, *pair)
    person = await new_person(PHONE, balancer.url)
    await person.devtools.send("Network.enable")
    await person.devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})
    for node in pair:
        await open_home_from(node, person, balancer)

    # Chunks with their styles, and a list that the release would answer with other maps.
    await person.activate(person.page.get_by_role("link", name="Missions"))
    await person.sees("First shot")
    await person.page.go_back()
    # An option that the release would ignore, and then a room that it cannot read.
    await person.activate(person.page.locator("a[href='new/paperballs']"))
    await person.activate(person.page.get_by_role("radio", name="By link"))
    await person.activate(person.page.get_by_role("radio", name="30 seconds"))
    await person.press("Start")
    await expect(person.page.get_by_label("Invite link")).to_be_visible()
    assert nodes.today.get(f"/api/rooms/{person.room_id}").json()["state"]["options"]["clock"] == 30
    await person.context.close()
    person.ignore_errors("status of (40[045]|503)|MIME type")
