"""No client can hurt another."""

import asyncio
import socket
from collections import Counter

import msgpack
import pytest

from punball.protocol import limits
from punball.rooms import node_messages
from punball.storage import keys
from tests.support.maps import DUEL, NORTH, largest_map, strike

NEW_ROOM = {"game": "paperballs", "mode": "local"}


@pytest.fixture
def limited(site, pool, client_of):
    return lambda *options: client_of(pool.web(site.redis.url, *options, limits="on").url)


async def test_a_frame_that_is_too_large_closes_the_socket(api):
    _, player = await api.sit()
    await player.send("ping", padding="x" * (limits.FRAME_BYTES - 30))
    await player.next("pong")
    await player.connection.send(b"x" * 1_000_000)
    assert await player.closing_code() == 1009


async def test_a_message_may_come_in_fragments(api):
    _, player = await api.sit()
    ping = msgpack.packb({"t": "ping"})
    await player.connection.send([ping[:3], ping[3:]])
    assert (await player.next("pong"))["seq"] == 0


async def test_a_flood_is_refused_and_holds_up_only_its_sender(limited):
    api = limited()
    room, flooder = await api.sit(map=DUEL, timing="off")
    second_tab = await api.enter(room, room.token)
    for _ in range(2500):
        await flooder.send("ping", padding="x" * 30)
    id = await flooder.post(strike("t1"))
    await second_tab.play(strike("t1", NORTH))
    answers = Counter()
    while answers.total() < 2500:
        answers[(await flooder.next("pong", "refused")).get("code")] += 1
    assert answers.keys() == {None, "rate_limited"}
    assert answers[None] >= limits.MESSAGES.burst
    assert (await flooder.answer(id))["code"] in ("rate_limited", "stale")


async def test_a_busy_hand_is_thinned_and_still_gets_its_shot(limited):
    api = limited()
    room, player = await api.sit(map=DUEL, timing="off")
    watcher = await api.enter(room)
    await player.send("press", unit="t1", do="strike")
    for n in range(300):
        await player.send("aim", pull=[n, 0])
    await player.play(strike("t1"))
    seen = 0
    while (await watcher.next("aiming", "diff"))["t"] == "aiming":
        seen += 1
    assert 1 < seen < 100


async def test_a_crowd_is_shown_fewer_aims_but_always_the_end_of_the_pull(api):
    room, player = await api.sit(map=DUEL)
    crowd = [await api.enter(room) for _ in range(120)]
    await player.send("press", unit="t1", do="strike")
    for n in range(200):
        await player.send("aim", pull=[n, 0])
    await player.send("cancel")
    seen = 0
    while "unit" in await crowd[-1].next("aiming"):
        seen += 1
    assert 0 < seen < 100


async def rooms_made(api, tries, forwarded):
    answers = [
        await api.http.post("/api/rooms", json=NEW_ROOM, headers={"X-Forwarded-For": forwarded(n)})
        for n in range(tries)
    ]
    assert {answer.status_code for answer in answers} <= {201, 429}
    return sum(answer.is_success for answer in answers)


async def test_rooms_per_address_and_who_is_believed_about_addresses(limited):
    most = int(limits.ROOMS_AN_ADDRESS.burst)

    def many(n):
        return f"2001:db8:{n}::1"

    assert most <= await rooms_made(limited(), most + 30, many) < most + 30
    behind_proxy = limited("--trusted-proxies", "127.0.0.0/8")
    assert await rooms_made(behind_proxy, most + 30, many) == most + 30
    assert await rooms_made(behind_proxy, most + 30, lambda n: f"{many(n)}, 192.0.2.1") < most + 30


async def test_large_bodies_use_up_an_addresses_requests(limited):
    api = limited()
    answers = [await api.http.post("/api/maps/check", content=b" " * 500_000) for _ in range(8)]
    assert (answers[0].status_code, answers[-1].status_code) == (400, 429)
    assert answers[-1].headers["retry-after"]


async def test_sockets_per_address(limited):
    api = limited()
    room = await api.create(game="paperballs")
    sockets = [await api.enter(room) for _ in range(limits.SOCKETS_AN_ADDRESS)]
    assert await (await api.dial(room.room)).closing_code() == 1013
    await sockets[0].connection.close()
    assert (await api.enter(room)).seq == 0


async def test_rooms_in_all(pool, client_of):
    api = client_of(pool.web(pool.redis().url, "--max-rooms", 2).url)
    answers = [await api.http.post("/api/rooms", json=NEW_ROOM) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 503]
    assert answers[2].json()["code"] == "full"


async def test_spectators_per_room_count_every_node_and_never_keep_a_player_out(site, api):
    room, player = await api.sit()
    crowd = node_messages.encode_counts(node_messages.ConnectionCounts(watchers=limits.SPECTATORS))
    site.redis.client.spublish(keys.room_hash(room.room), crowd)
    await player.until(lambda socket: socket.presence[1] == limits.SPECTATORS)
    latecomer = await api.dial(room.room)
    await latecomer.send("hello", v=1)
    assert await latecomer.closing_code() == 1013
    assert (await api.enter(room, room.token)).sides == [0, 1]


async def test_a_full_log_takes_only_play(api):
    _, player = await api.sit(map=DUEL, timing="off")
    for n in range(limits.LOG_LENGTH):
        await player.play({"do": "name", "name": f"{n}"})
    assert "log is full" in (await player.act({"do": "name", "name": "x"}))["message"]
    await player.play(strike("t1"))


async def test_a_spectator_that_stops_reading_is_dropped_and_nobody_waits(site, pool, client_of):
    node = pool.web(site.redis.url)
    api = client_of(node.url)
    room, player = await api.sit(map=DUEL)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", node.port))
    deaf = await api.enter(room, sock=narrow)
    deaf.connection.transport.pause_reading()
    await player.send("press", unit="t1", do="move")
    for _ in range(40):
        for _ in range(500):
            await player.send("aim", pull=[0.1, 0.1])
        await player.play({"do": "name", "name": "x"})
        if node.metric("punball_sockets") == 1:
            break
    assert node.metric("punball_sockets") == 1
    deaf.connection.transport.resume_reading()
    assert await deaf.closing_code() == 4408


async def test_a_silent_peer_is_dropped_and_one_that_only_answers_pings_is_kept(api):
    room, thinking = await api.sit()
    dead = await api.enter(room)
    dead.connection.transport.pause_reading()
    await thinking.until(lambda socket: socket.presence[1] == 1)
    await asyncio.sleep(30)
    await thinking.until(lambda socket: socket.presence[1] == 0)
    dead.connection.transport.resume_reading()
    assert await dead.closing_code() == 1011
    await thinking.play({"do": "resign"})


async def test_other_rooms_play_on_while_the_largest_maps_are_checked_and_played(api):
    _, player = await api.sit()
    making = asyncio.gather(*(api.create("bot", map=largest_map(), timing="off") for _ in range(3)))
    turns = 0
    while not making.done():
        await player.send("ping")
        turns += bool(await player.next("pong"))
    assert turns > 30
    big = await api.enter(room := making.result()[0], room.token)
    await big.play(strike("t0", NORTH))
    await big.until(lambda socket: socket.state["turn"] == 0)
    assert big.seq > 1
