"""A log is read in pages."""

import pytest

from punball.rooms.log_reader import PAGE_BYTES, LogReader
from punball.rooms.room import decode_diff
from punball.storage.redis_client import RedisClient
from tests.support.shortcuts import pad_log


@pytest.fixture
async def reading(site, api):
    """A room with a long log, and a reader that has taken its first page."""
    room = await api.create()
    pad_log(site.redis.client, room, diffs=10)
    async with RedisClient(site.redis.url) as redis:
        reader = LogReader(redis, room.room)
        yield await api.enter(room, room.token), reader, (await reader.first_page())[1]


async def test_pages_are_small_and_end_where_the_log_did_when_they_began(reading):
    player, reader, first = reading
    await player.play({"do": "resign"})
    pages = [first, *[page async for page in reader.later_pages()]]
    assert [decode_diff(diff)["seq"] for page in pages for diff in page] == list(range(1, 11))
    assert all(sum(map(len, page[:-1])) < PAGE_BYTES for page in pages)


async def test_no_page_comes_from_the_next_round(reading):
    player, reader, first = reading
    for action in ({"do": "resign"}, {"do": "rematch"}):
        await player.play(action)
    for n in range(len(first) + 2):
        await player.play({"do": "name", "name": f"{n}"})
    assert [page async for page in reader.later_pages()] == []
