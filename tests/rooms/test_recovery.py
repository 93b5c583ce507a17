"""One fault at a time, with what clients are told about it."""

import asyncio
import json

import pytest

from tests.support.client import eventually
from tests.support.maps import DUEL, NORTH, land, move, strike
from tests.support.relay import Relay
from tests.support.shortcuts import saved

pytestmark = pytest.mark.slow
RENAME = {"do": "name", "name": "Ann"}


async def resent(socket, action, id):
    async def settled():
        answer = await socket.act(action, id)
        return answer.get("code") != "unavailable" and answer

    return await eventually(settled)


async def test_play_goes_on_between_a_streak_and_its_landing_when_everything_is_killed(
    pool, client_of
):
    redis = pool.durable_redis()
    node = pool.web(redis.url)
    api = client_of(node.url)
    room, player = await api.sit(map=DUEL, timing="off")
    await player.play(move("s1"))
    for process in (node, redis):
        process.kill()
    node.start()
    assert (node.get("/healthz").status_code, node.get("/readyz").status_code) == (200, 503)
    assert await (await hello(api, room)).closing_code() == 1013
    redis.start()
    again = await api.enter(room, room.token)
    assert (again.seq, again.state) == (player.seq, player.state)
    await again.play(land(2))


async def hello(api, room):
    socket = await api.connect(room.room)
    await socket.send("hello", v=1)
    return socket


async def test_sigterm_closes_sockets_and_finishes_the_actions_in_hand(site, api, pool, client_of):
    async with Relay(site.redis.port) as relay:
        node = await asyncio.to_thread(pool.web, f"redis://127.0.0.1:{relay.port}")
        room, player = await client_of(node.url).sit(map=DUEL)
        neighbour, watcher = await client_of(node.url).enter(room), await api.enter(room)
        await watcher.until(lambda socket: socket.presence[0] == [True, True])
        relay.flowing.clear()
        await player.post({"do": "name", "name": "Sent"}, "sent to Redis")
        await player.post(RENAME, "queued")
        await player.send("press", unit="t1", do="move")
        await neighbour.next("aiming")  # So the node has read both actions.
        stopping = asyncio.create_task(asyncio.to_thread(node.stop))
        assert await player.closing_code() == 1012
        relay.flowing.set()
        assert (player.seq, await stopping) == (0, 0)
    await watcher.until(lambda socket: socket.seq == 2 and socket.presence[0] == [False, False])
    again = await api.enter(room, room.token)
    assert await again.act(RENAME, "queued") == {"t": "done", "id": "queued", "seq": 2}
    assert all(json.loads(line)["level"] == "info" for line in node.log.read_text().splitlines())


async def test_a_killed_nodes_clients_drop_out_of_presence(site, api, pool, client_of):
    node = pool.web(site.redis.url)
    room, _ = await client_of(node.url).sit()
    watcher = await api.enter(room)
    await watcher.until(lambda socket: socket.presence[0] == [True, True])
    node.kill()
    await watcher.until(lambda socket: socket.presence[0] == [False, False])


@pytest.mark.parametrize("fault", ["dead", "frozen", "full"])
async def test_while_redis_is_away_or_full_players_are_told_and_nothing_is_half_done(
    pool, client_of, fault
):
    redis = pool.durable_redis()
    api = client_of(pool.web(redis.url).url)
    room, player = await api.sit("bot", map=DUEL, timing="off")
    begin, end = {
        "dead": (redis.kill, redis.start),
        "frozen": (redis.freeze, redis.thaw),
        "full": [lambda most=most: redis.client.config_set("maxmemory", most) for most in (1, 0)],
    }[fault]
    begin()
    refusal = await player.act(strike("t1", NORTH), "shot")
    assert (refusal["code"], "Redis" in refusal["message"]) == ("unavailable", True)
    made = await api.http.post("/api/rooms", json={"game": "punball", "mode": "bot"})
    assert (made.status_code, made.json()["code"]) == (503, "unavailable")
    if fault == "full":
        assert (await api.enter(room)).seq == 0
        assert redis.client.keys("*:due:*") == []
    end()
    assert (await resent(player, strike("t1", NORTH), "shot"))["seq"] == 1
    assert len((await api.get(f"/api/rooms/{room.room}/log"))["diffs"]) == 1


async def test_clients_catch_up_when_the_subscription_drops_messages_or_dies(
    site, api, pool, client_of
):
    async with Relay(site.redis.port) as relay:
        node = await asyncio.to_thread(pool.web, f"redis://127.0.0.1:{relay.port}")
        room, player = await api.sit()
        watcher = await client_of(node.url).enter(room)
        dropped = []
        relay.drops = lambda data: b"smessage" in data and not dropped.append(data)
        receipts = [await player.play({"do": "name", "name": f"{n}"}) for n in range(3)]
        async with asyncio.timeout(5):
            assert [await watcher.next("diff") for _ in receipts] == receipts
        assert dropped
        relay.cut()
        receipt = await player.play(RENAME)
        async with asyncio.timeout(5):
            assert await watcher.next("diff") == receipt


async def test_when_redis_loses_its_last_writes_clients_converge_on_what_survived(
    site, api, other_api
):
    room, player = await api.sit(map=DUEL, timing="off")
    restore = saved(site.redis.client, room)
    await player.play(strike("t1", NORTH))
    restore()
    elsewhere = await other_api.enter(room, room.token)
    await elsewhere.play(move("s1"))
    await player.until(lambda socket: socket.state == elsewhere.state)
    assert player.seq == 1


async def test_scripts_are_sent_again_to_a_redis_that_forgot_them(site, api):
    _, player = await api.sit()
    site.redis.client.script_flush()
    assert (await player.play(RENAME))["seq"] == 1


async def test_a_guest_whose_join_was_lost_is_closed_and_the_seat_is_free_again(site, api):
    room = await api.create("friend")
    restore = saved(site.redis.client, room)
    guest = await api.enter(await api.join(room), room.guest)
    restore()
    assert await guest.closing_code() == 4403
    await api.join(room)
