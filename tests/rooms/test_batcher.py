"""Commits that share a script stay independent of each other."""

import asyncio

import pytest

from punball.engine.state import Resign
from punball.rooms import batcher, referee, sheets
from punball.rooms.room import new_etag
from punball.rooms.store import RoomStore
from punball.storage import keys
from punball.storage.errors import Unavailable
from punball.storage.redis_client import RedisClient


@pytest.fixture
def api(empty_site, client_of):
    return client_of(empty_site.url)


async def resignations(api, store, count):
    """A room and a change for each, in both games, so that their arguments differ in number."""
    found = []
    for n in range(count):
        made = await (api.create("bot") if n % 2 else api.create(game="paperballs"))
        config, position = await store.load(made.room)
        room = await sheets.open_room(made.room, config)
        found.append((room, referee.play(room, position, 0, Resign(), new_etag())))
    return found


async def test_a_stale_or_broken_or_abandoned_commit_stops_no_other(empty_site, api, caplog):
    async with RedisClient(empty_site.redis.url) as redis:
        store = RoomStore(redis)
        broken, abandoned, *others = await resignations(api, store, 6)
        empty_site.redis.client.set(broken[0].keys.room, "not a hash")
        batch = [broken, abandoned, others[0], *others]
        results = [asyncio.ensure_future(store.commit(*each)) for each in batch]
        await asyncio.sleep(0)
        results[1].cancel()
        failure, _, *stored = await asyncio.gather(*results, return_exceptions=True)
        assert isinstance(failure, Unavailable)
        assert "WRONGTYPE" in caplog.text
        assert [bool(each) for each in stored] == [True, False, True, True, True]
        for room, change in others:
            assert await store.position(room.id) == change.after


async def test_many_rooms_share_few_scripts(empty_site, api, monkeypatch):
    async with RedisClient(empty_site.redis.url) as redis:
        store, sizes, try_run = RoomStore(redis), [], redis.try_run
        batch = await resignations(api, store, 40)
        monkeypatch.setattr(batcher, "_MOST_COMMITS", 15)
        monkeypatch.setattr(
            redis, "try_run", lambda *given: sizes.append(len(given[2]) // 2) or try_run(*given)
        )
        assert all(await asyncio.gather(*(store.commit(*each) for each in batch)))
    assert (sum(sizes), max(sizes)) == (40, 15)
    assert len(sizes) <= 4


@pytest.mark.slow
async def test_in_a_cluster_each_slot_has_its_own_script(pool, client_of, caplog):
    url = pool.cluster()[0].url
    api = client_of(pool.web(url).url)
    async with RedisClient(url) as redis:
        store = RoomStore(redis)
        batch = await resignations(api, store, 30)
        assert len({keys.shard_of(room.id) for room, _ in batch}) > 1
        assert all(await asyncio.gather(*(store.commit(*each) for each in batch)))
        for room, change in batch:
            assert await store.position(room.id) == change.after
    assert not [record for record in caplog.records if record.name.startswith("punball")]
