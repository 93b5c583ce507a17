"""What a commit sets in motion. Polls and sweeps would hide its loss from a client, by a delay."""

import asyncio

import pytest

from punball.protocol import limits
from punball.storage import keys
from punball.storage.redis_client import RedisClient
from punball.storage.subscriptions import Subscriptions
from tests.support.maps import DUEL, NORTH, strike


@pytest.fixture
def api(empty_site, client_of):
    return client_of(empty_site.url)


async def test_a_commit_tells_other_nodes_and_wakes_the_workers(empty_site, api):
    room, player = await api.sit("bot", map=DUEL, timing="off")
    due = keys.due(keys.shard_of(room.room), "punball:custom")
    nodes, workers = asyncio.Queue(), asyncio.Queue()
    async with RedisClient(empty_site.redis.url) as redis, asyncio.timeout(20):
        subscriptions = Subscriptions(redis)
        await subscriptions.add(keys.room_hash(room.room), nodes.put_nowait)
        await subscriptions.add(due, workers.put_nowait)
        await player.play(strike("t1", NORTH))
        await workers.get()
        while not (message := await nodes.get()).startswith(b"t"):
            pass
        await subscriptions.close()
    assert message[1:] == empty_site.redis.client.hget(keys.room_hash(room.room), "tag")


async def test_a_commit_gives_the_room_a_new_week(empty_site, api):
    room, player = await api.sit()
    redis, names = empty_site.redis.client, (keys.room_hash(room.room), keys.room_log(room.room))
    for name in names:
        redis.expire(name, 600)
    await player.play({"do": "resign"})
    assert all(redis.pttl(name) > limits.ROOM_LIFE_MS - 600_000 for name in names)


async def test_a_room_counts_toward_the_quota_for_a_week_after_it_is_made_or_opened(
    empty_site, api
):
    redis = empty_site.redis.client
    opened, left = await api.create(), await api.create()
    week_ago = redis.time()[0] * 1000 - limits.ROOM_LIFE_MS
    redis.zadd(keys.ROOM_QUOTA, {opened.room: week_ago, left.room: week_ago})
    await api.enter(opened)
    assert redis.zrange(keys.ROOM_QUOTA, 0, -1) == [opened.room.encode()]
