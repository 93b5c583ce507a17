"""Rooms whose commit left less than it should, or left it at a time that the clock has undone."""

import asyncio

import pytest

from punball.protocol import limits
from punball.rooms.repair import Repairs
from punball.rooms.store import RoomStore
from punball.storage import keys
from punball.storage.clock import RedisClock
from punball.storage.errors import Unavailable
from punball.storage.redis_client import RedisClient
from tests.support.client import eventually
from tests.support.processes import free_port, wait_for
from tests.support.shortcuts import force_state

pytestmark = pytest.mark.slow
HOUR_MS = 3_600_000


def redis_ms(redis):
    return redis.client.time()[0] * 1000


def queue_of(room):
    return keys.due(keys.shard_of(room.room), "paperballs")


def timers_of(room):
    return keys.timers(keys.shard_of(room.room))


async def sweep(redis):
    async with RedisClient(redis.url) as client:
        await Repairs(client, RedisClock(client)).sweep()


def cut_last_commit(redis, before):
    """Kill Redis, end its AOF inside the last command with this name, and start it twice."""
    redis.kill()
    [aof] = redis.folder.glob("appendonlydir/*.incr.aof")
    content = aof.read_bytes()
    aof.write_bytes(content[: content.rindex(before)])
    redis.start()
    # Redis leaves the commit's first writes in the file. The next transaction's end completes them.
    redis.client.pipeline().set("a", 1).set("b", 1).execute()
    redis.kill()
    redis.start()


async def test_a_commit_that_was_cut_short_in_the_aof_is_finished(pool, client_of):
    redis = pool.durable_redis()
    node = pool.web(redis.url)
    api = client_of(node.url)
    room, player = await api.sit("bot", "paperballs", level="easy")
    await player.play({"do": "place", "at": [0, 0]})
    node.kill()
    cut_last_commit(redis, before=b"RPUSH")
    async with RedisClient(redis.url) as client:
        store = RoomStore(client)
        # A Redis that drops the whole commit leaves nothing to repair.
        if (await store.load(room.room))[1].seq == 1:
            assert redis.client.zcard(queue_of(room)) == 0
        pool.worker(redis.url)

        async def is_persons_turn():
            return not (await store.load(room.room))[1].bot_to_move

        await eventually(is_persons_turn)


async def test_a_room_that_is_open_does_not_wait_for_the_sweep(empty_site, client_of):
    redis, api = empty_site.redis, client_of(empty_site.url)
    owed = await api.create("bot", "paperballs", first=1)
    clocked = await api.join(await api.create("friend", "paperballs", clock=600))
    await api.enter(owed, owed.token)
    player = await api.enter(clocked, clocked.token)
    redis.client.delete(keys.ROOM_QUOTA, queue_of(owed))
    await force_state(redis.url, clocked, deadline=redis_ms(redis) + 2000)
    redis.client.delete(timers_of(clocked))
    await eventually(lambda: redis.client.zscore(queue_of(owed), owed.room))
    await player.until(lambda socket: socket.state["turn"] == 1)


async def test_after_the_clock_steps_back_nothing_waits_out_the_step(empty_site, client_of):
    redis, api = empty_site.redis, client_of(empty_site.url)
    owed = await api.create("bot", "paperballs", first=1)
    clocked = await api.join(await api.create("friend", "paperballs", clock=600))
    later = redis_ms(redis) + HOUR_MS
    redis.client.zadd(queue_of(owed), {owed.room: later})
    await force_state(redis.url, clocked, deadline=later)
    redis.client.pexpireat(keys.room_hash(clocked.room), later + limits.ROOM_LIFE_MS)
    redis.client.hset(keys.room_hash(owed.room), mapping={"notice_ms": 30_000, "notice_at": later})
    redis.client.zadd(timers_of(owed), {f"notice:{owed.room}": later})

    async def clock_is_wound():
        return (await api.position(clocked))["state"]["deadline"] < later - HOUR_MS / 2

    await eventually(clock_is_wound)
    await eventually(lambda: empty_site.nodes[0].metric("punball_bot_queue_age_seconds") > 0)
    timer = f"notice:{owed.room}"
    await eventually(lambda: redis.client.zscore(timers_of(owed), timer) < later - HOUR_MS / 2)
    assert (await api.position(clocked))["state"]["turn"] == 0


async def test_on_a_cluster_the_sweep_restores_what_is_missing_and_nothing_else(
    pool, client_of, monkeypatch, caplog
):
    redis = pool.redis(cluster_enabled="yes", cluster_port=free_port())
    redis.client.execute_command("CLUSTER ADDSLOTSRANGE 0 16383")
    node = pool.web(redis.url)
    wait_for(lambda: node.get("/readyz").status_code == 200)
    api = client_of(node.url)
    bot_rooms = [api.create("bot", "paperballs", first=n % 2) for n in range(140)]
    unexpiring, owed, newer, _, unreadable, *_ = await asyncio.gather(*bot_rooms)
    clocked, _ = [
        await api.join(await api.create("friend", "paperballs", clock=600)) for _ in range(2)
    ]
    node.stop()
    timer = redis.client.zscore(timers_of(clocked), f"clock:{clocked.room}")
    redis.client.zrem(timers_of(clocked), f"clock:{clocked.room}")
    redis.client.zrem(queue_of(owed), owed.room)
    for room in (unexpiring, newer, unreadable):
        redis.client.persist(keys.room_hash(room.room))
    redis.client.hset(keys.room_hash(newer.room), "format", 99)
    redis.client.hset(keys.room_hash(unreadable.room), "position", "?")
    monkeypatch.setattr("punball.rooms.repair._ROOMS_A_STEP", 50)
    monkeypatch.setattr("punball.rooms.repair._STEP_SECONDS", 0)
    await sweep(redis)
    assert {r.room: r.message for r in caplog.records if r.name.endswith("repair")} == {
        owed.room: "Restored a room's job",
        clocked.room: "Restored a room's clock timer",
        unexpiring.room: "Restored a room's expiry",
        unreadable.room: "A room cannot be read",
    }
    assert redis.client.zscore(queue_of(owed), owed.room)
    assert redis.client.zscore(timers_of(clocked), f"clock:{clocked.room}") == timer


async def test_the_sweep_reads_no_sound_room_in_full(empty_site, client_of, monkeypatch):
    api, loaded = client_of(empty_site.url), []
    await api.create("bot", "paperballs", first=1)
    await api.join(await api.create("friend", "paperballs", clock=86_400))

    async def note(_, room_id):
        loaded.append(room_id)

    monkeypatch.setattr(Repairs, "_load_and_repair", note)
    monkeypatch.setattr("punball.rooms.repair._STEP_SECONDS", 0)
    await sweep(empty_site.redis)
    assert loaded == []


async def test_a_result_reaches_the_leaderboard_though_its_commit_stopped_short(
    empty_site, client_of
):
    redis, api = empty_site.redis, client_of(empty_site.url)
    room = await api.create("bot")
    # A key of the wrong type stops the script after the position's write, as a cut would.
    redis.client.set(keys.room_log(room.room), "")
    with pytest.raises(Unavailable):
        await force_state(redis.url, room, banked=700, banked_round=1)
    await eventually(api.rows)
    assert await api.rows() == [(700, 1)]
    assert not redis.client.hexists(keys.room_hash(room.room), "unsent")
