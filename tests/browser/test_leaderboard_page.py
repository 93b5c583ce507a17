"""The leaderboard's page, on a board that no other test writes to."""

import pytest
from playwright.async_api import expect

from punball.destinations import make_outbox
from punball.engine.game import RunRecord
from punball.storage import keys
from punball.storage.redis_client import RedisClient
from punball.storage.rows import encode_row


@pytest.fixture
async def reader(empty_site, new_person):
    """A person at a site whose board has 37 rows on Old Town."""
    for place in range(1, 38):
        record = RunRecord(f"run{place}", f"Player {place}", 9000 - place, 3, "old-town")
        empty_site.redis.client.hset(
            keys.outbox(0, "leaderboard"), record.run, encode_row(record, 1)
        )
    async with RedisClient(empty_site.redis.url) as redis:
        await make_outbox(redis).drain(0)
    return await new_person(url=empty_site.url)


async def test_the_link_to_a_rank_opens_with_that_row_in_view(empty_site, reader, client_of):
    room, player = await client_of(empty_site.url).sit("bot", name="Ann")
    await player.play({"do": "resign"})
    await reader.enter(room, room.token)
    await reader.activate(reader.page.get_by_role("link", name="Rank 38"))
    await expect(reader.page.locator("tr.own")).to_be_in_viewport(ratio=1)


async def test_a_run_that_the_board_did_not_take_is_not_said_to_be_recorded(
    empty_site, reader, client_of
):
    room, player = await client_of(empty_site.url).sit("bot", name="Ann")
    tombstone = '{"format": 1, "removed": true}'
    empty_site.redis.client.hset(keys.ROWS, player.state["run"], tombstone)
    await player.play({"do": "resign"})
    await reader.enter(room, room.token)
    await expect(reader.page.get_by_text("not on the leaderboard")).to_be_visible(timeout=60_000)
    await expect(reader.page.get_by_text("Recorded.")).to_have_count(0)
    reader.ignore_errors("404")


async def test_a_page_past_the_end_is_the_last_page(reader):
    await reader.visit("leaderboard?page=9")
    await reader.sees("Page 2 of 2")
    await reader.press("Higher")
    await reader.sees("Page 1 of 2")


async def test_an_invisible_name_is_no_name(reader):
    async def as_the_last_release_answers(route):
        page = await (await route.fetch()).json()
        page["rows"][0]["name"], page["rows"][1]["name"] = "\u200b", "\u3164"
        await route.fulfill(json=page)

    await reader.page.route("**/api/leaderboard?*", as_the_last_release_answers)
    await reader.visit("leaderboard")
    await expect(reader.page.get_by_role("row").filter(has_text="No name")).to_have_count(2)


async def test_a_run_starts_on_the_map_that_the_board_shows(reader):
    await reader.visit("leaderboard")
    await reader.page.get_by_label("Map").select_option("Hedgerows")
    await reader.activate(reader.page.get_by_role("link", name="Start a run"))
    await expect(reader.page.get_by_role("radio", name="Hedgerows")).to_be_checked()
    await reader.page.get_by_role("radio", name="Old Town").check()
    await reader.page.reload()
    await expect(reader.page.get_by_role("radio", name="Old Town")).to_be_checked()
    await reader.page.go_back()
    await expect(reader.page.get_by_label("Map")).to_have_value("hedgerows")


async def test_the_board_says_that_the_server_is_down_and_comes_when_it_is_back(reader):
    await reader.page.route("**/api/**", lambda route: route.abort())
    await reader.visit("leaderboard")
    await reader.sees("cannot be reached")
    await reader.page.unroute("**/api/**")
    await reader.sees("Player 1")
    await expect(reader.page.get_by_role("alert")).to_have_count(0)
    reader.ignore_errors("ERR_FAILED")
