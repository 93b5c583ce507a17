"""Clocks in real rooms. Most tests bring the deadline near, so as not to wait for it."""

import asyncio

import pytest

from punball.storage import keys
from tests.support.client import eventually
from tests.support.shortcuts import force_state

PLACE = {"do": "place", "at": [2, 2]}


def redis_ms(redis):
    seconds, microseconds = redis.client.time()
    return seconds * 1000 + microseconds // 1000


def timer_of(redis, room):
    return redis.client.zscore(keys.timers(keys.shard_of(room.room)), f"clock:{room.room}")


async def clocked(api, clock=600):
    return await api.join(await api.create("friend", "paperballs", clock=clock))


async def timeouts_in(api, room):
    log = await api.get(f"/api/rooms/{room.room}/log")
    events = [event for diff in log["diffs"] for event in diff["events"]]
    return [event["side"] for event in events if event["e"] == "timeout"]


async def test_the_clock_starts_when_the_guest_joins_and_its_timer_follows_it(site, api, other_api):
    room, host = await api.sit("friend", "paperballs", clock=600)
    assert ("deadline" in host.state, timer_of(site.redis, room)) == (False, None)
    assert site.redis.client.hget(keys.room_hash(room.room), "format") == b"2"
    before = redis_ms(site.redis)
    await other_api.join(room)
    await host.next("diff")
    # A node's reading of Redis's clock lags by as much as a reply took to reach it.
    assert before - 1000 <= host.state["deadline"] - 600_000 <= redis_ms(site.redis) + 1000
    assert timer_of(site.redis, room) == host.state["deadline"]
    await host.play(PLACE)
    assert timer_of(site.redis, room) == host.state["deadline"]
    await host.play({"do": "resign"})
    assert ("deadline" in host.state, timer_of(site.redis, room)) == (False, None)


async def test_a_welcome_and_a_pong_tell_the_time(site, api):
    socket, before = await api.connect((await api.create()).room), redis_ms(site.redis)
    await socket.send("hello", v=1)
    await socket.send("ping")
    times = [(await socket.next(kind))["now"] for kind in ("welcome", "pong")]
    assert all(before - 1000 <= time <= redis_ms(site.redis) + 1000 for time in times)


async def test_a_timeout_reaches_every_node_once_and_makes_a_late_action_stale(
    site, api, other_api
):
    room = await clocked(api)
    host, guest = await api.enter(room, room.token), await other_api.enter(room, room.guest)
    deadline = redis_ms(site.redis) + 1200
    await force_state(site.redis.url, room, deadline=deadline)
    for socket in (host, guest):
        await socket.until(lambda socket: socket.state["turn"] == 1)
    assert redis_ms(site.redis) >= deadline
    assert (await host.act(PLACE, seq=host.seq - 1))["code"] == "stale"
    await guest.play(PLACE)
    assert await timeouts_in(api, room) == [0]


async def test_with_nobody_connected_the_clock_still_decides_the_match(site, api):
    room = await clocked(api)
    await force_state(
        site.redis.url, room, deadline=redis_ms(site.redis), last_chance=(True, False)
    )
    await eventually(lambda: timer_of(site.redis, room) is None)
    assert (await api.position(room))["state"]["result"] == {"reason": "time", "winner": 1}
    assert await timeouts_in(api, room) == [0]


async def test_a_timer_that_fires_early_or_for_nothing_changes_nothing(site, api):
    running, unclocked, gone = await clocked(api), await api.create(), await api.create()
    site.redis.client.delete(keys.room_hash(gone.room))
    before = await api.position(running)
    for room in (running, unclocked, gone):
        site.redis.client.zadd(keys.timers(keys.shard_of(room.room)), {f"clock:{room.room}": 1})
    expected = [before["state"]["deadline"], None, None]
    await eventually(
        lambda: [timer_of(site.redis, room) for room in (running, unclocked, gone)] == expected
    )
    assert await api.position(running) == before


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["restart", "freeze"])
async def test_an_outage_costs_no_turn(pool, client_of, fault):
    redis = pool.durable_redis()
    node = pool.web(redis.url)
    api = client_of(node.url)
    room = await clocked(api)
    if fault == "restart":
        node.kill()
        await force_state(redis.url, room, deadline=redis_ms(redis) - 5001)
        redis.kill()
        node.start()
        redis.start()
    else:
        await force_state(redis.url, room, deadline=redis_ms(redis) + 1500)
        redis.freeze()
        await asyncio.sleep(6.6)  # The outage's length is what is tested.
        redis.thaw()
    back_at = redis_ms(redis)
    await eventually(lambda: timer_of(redis, room) > back_at + 500_000)
    state = (await api.position(room))["state"]
    assert (state["turn"], state["deadline"]) == (0, timer_of(redis, room))
    assert await timeouts_in(api, room) == []
