"""A Redis that is no cluster changes hands, and its address moves to the new primary."""

import asyncio

import pytest

from punball.notices.roll_call import RollCall
from punball.storage import keys
from punball.storage.errors import Unavailable
from punball.storage.redis_client import RedisClient
from punball.storage.subscriptions import Subscriptions
from tests.support.client import eventually
from tests.support.failover import (
    ReplicatedRedis,
    is_ready,
    outage_lines,
    play_resumes,
    subscribers,
)
from tests.support.pairing import new_token, search


def planned(redis):
    redis.fail_over()


def dead(redis):
    redis.primary.kill()
    redis.promote_replica()


def silent(redis):
    redis.primary.freeze()
    redis.promote_replica()


@pytest.mark.slow
async def test_play_and_every_subscription_follow_each_kind_of_failover(pool, client_of):
    redis = ReplicatedRedis(pool)
    worker = pool.worker(redis.url)
    nodes = [pool.web(redis.url), pool.web(redis.url)]
    one, two = (client_of(node.url) for node in nodes)
    await asyncio.gather(search(one, new_token()), search(two, new_token()))
    room, player = await one.sit("bot", "paperballs")
    watcher = await two.enter(room)
    expected = {keys.room_hash(room.room): 2, keys.PAIRED: 2, keys.due(0, "paperballs"): 1}
    await eventually(lambda: subscribers(redis.primary, expected) == expected)

    for count, fail_over in enumerate([planned, dead, silent], 1):
        await asyncio.to_thread(redis.wait_for_replica)
        await asyncio.to_thread(fail_over, redis)
        await play_resumes(player, watcher)
        await eventually(lambda: subscribers(redis.primary, expected) == expected)
        await watcher.until(lambda socket: socket.presence[0] == [True, True])
        for process in (*nodes, worker):
            lines = [("away", "begins"), ("away", "ends")] * count
            await eventually(lambda process=process, lines=lines: outage_lines(process) == lines)
        await asyncio.to_thread(redis.restore_replica)

    assert [node.get("/readyz").status_code for node in nodes] == [200, 200]
    assert nodes[0].metric('punball_redis_outages_total{kind="away"}') == 3
    placed = await player.play({"do": "place", "at": [0, 0]})
    await watcher.until(lambda socket: socket.seq > placed["seq"])
    assert pool.logged_errors() == []


async def test_a_roll_call_hears_its_own_question_on_the_new_primary(pool):
    redis = ReplicatedRedis(pool)
    async with RedisClient(redis.url) as client:
        roll_call = RollCall(client)
        assert await roll_call.is_away("room", 0)
        silent(redis)
        await eventually(lambda: is_ready(client))
        assert await roll_call.is_away("room", 0)
        await roll_call.close()


async def is_refused(client):
    try:
        await client.call("GET", b"pb:key")
    except Unavailable:
        return True
    return False


@pytest.mark.parametrize("rights", [[], ["-info", "-config"]], ids=["open", "managed"])
async def test_a_demoted_server_serves_no_reads_even_if_it_would_take_writes(pool, rights):
    old, new = pool.redis(replica_read_only="no"), pool.redis()
    old.client.execute_command("ACL SETUSER default", *rights)
    async with RedisClient(old.url) as client:
        assert not await is_refused(client)
        old.client.replicaof("127.0.0.1", new.port)
        await eventually(lambda: is_refused(client))
        assert await is_refused(client)
        with pytest.raises(Unavailable):
            await client.require_ready()


async def test_an_idle_client_leaves_an_old_primary_that_was_never_told(pool):
    redis = ReplicatedRedis(pool)
    async with RedisClient(redis.url) as client:
        subscriptions = Subscriptions(client)
        await subscriptions.add(keys.PAIRED, print)
        redis.promote_replica()
        await eventually(lambda: subscribers(redis.primary, [keys.PAIRED]) == {keys.PAIRED: 1})
        await client.call("SET", b"pb:key", 1)
        await subscriptions.close()
    assert (redis.primary.client.exists("pb:key"), redis.replica.client.exists("pb:key")) == (1, 0)
