"""What one address stores, reads and has worked out is charged first, by its size."""

import asyncio
import json
from contextlib import suppress
from itertools import count, cycle
from random import Random
from time import monotonic
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from punball.app import rate_limits
from punball.app.rate_limits import AddressLimiter
from punball.engine.errors import Failure
from punball.engine.punball.state import Unit
from punball.protocol import limits
from punball.settings import Settings
from punball.storage import keys
from tests.support.client import replayed
from tests.support.maps import DUEL, disc, reeds, sketch, strike
from tests.support.pairing import REASONS, Party, refusal
from tests.support.shortcuts import force_state, pad_log

REQUESTS, STORED = limits.REQUESTS_PER_ADDRESS, limits.STORED_BYTES_PER_ADDRESS
OUT_OF_REQUESTS = (429, "too_many_requests")
_hosts = count(1)


@pytest.fixture(scope="module")
def node(lone_node, module_pool):
    return module_pool.web(lone_node.redis.url, "--trusted-proxies", "127.0.0.1", limits="on")


@pytest.fixture
def redis(lone_node):
    return lone_node.redis


@pytest.fixture
def new_address(node, client_of):
    """Makes a client that the node takes for one at an address of its own."""

    def new_address():
        api = client_of(node.url)
        api.address = {"X-Forwarded-For": f"192.0.2.{next(_hosts)}"}
        api.http.headers.update(REASONS | api.address)
        return api

    return new_address


@pytest.fixture
def unlimited(lone_node, client_of):
    return client_of(lone_node.url)


async def until_refused(attempt, cost, rate):
    """Returns the first true result. Each attempt before it must have cost at least `cost`."""
    began = monotonic()
    for taken in count():
        assert taken * cost <= rate.burst + rate.per_second * (monotonic() - began)
        if refused := await attempt():
            assert taken
            return refused


async def refusal_of(api, path, body=None):
    response = await api.http.request("POST" if body else "GET", path, json=body)
    return response.is_error and refusal(response)


def bulky_map():
    """It compresses badly: to over 70 KB."""
    chance = Random(1)
    shore = [[1 + (n + chance.random()) / 200, 5 + chance.random()] for n in range(4990)]
    lake = {"kind": "water", "polygon": [*shore, [26, 9], [1, 9]]}
    return sketch(lake, t1=(15, 25), T1=(20, 25))


async def large_position(redis, api):
    room = await api.create()
    await force_state(redis.url, room, run="x" * 28 * limits.READ_BYTES)
    return room


async def test_a_log_is_charged_by_its_bytes_and_not_read_when_refused(
    redis, unlimited, new_address
):
    room, api = await unlimited.create(), new_address()
    pad_log(redis.client, room, diffs=40)
    path, cost = f"/api/rooms/{room.room}/log", 40 * 48_000 / limits.READ_BYTES
    sent = []

    async def read():
        sent.append(redis.client.info("stats")["total_net_output_bytes"])
        return await refusal_of(api, path)

    assert await until_refused(read, cost, REQUESTS) == OUT_OF_REQUESTS
    assert redis.client.info("stats")["total_net_output_bytes"] - sent[-1] < 48_000 * 10


async def test_a_log_that_costs_more_than_a_burst_can_still_be_read(redis, unlimited, new_address):
    room, api = await unlimited.create(), new_address()
    pad_log(redis.client, room, diffs=400)
    assert replayed(await api.get(f"/api/rooms/{room.room}/log")) == await unlimited.position(room)
    assert await refusal_of(api, "/api/site") == OUT_OF_REQUESTS


async def test_readers_who_stall_hold_little_of_a_log(redis, unlimited, lone_node):
    room, port = await unlimited.create(), lone_node.nodes[0].port
    pad_log(redis.client, room, diffs=400)
    sent_before = redis.client.info("stats")["total_net_output_bytes"]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET /api/rooms/{room.room}/log HTTP/1.1\r\nHost: a\r\n\r\n".encode())
    assert b"200" in await reader.readline()
    for _ in range(50):
        await unlimited.get("/healthz")
    # Of 19 MB, it has fetched only what the kernel's buffers take.
    assert redis.client.info("stats")["total_net_output_bytes"] - sent_before < 12_000_000
    writer.transport.abort()


async def test_a_long_log_is_not_sent_in_chunks_over_http_1_0(redis, unlimited, lone_node):
    room, port = await unlimited.create(), lone_node.nodes[0].port
    pad_log(redis.client, room, diffs=8)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET /api/rooms/{room.room}/log HTTP/1.0\r\n\r\n".encode())
    _, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert replayed(json.loads(body)) == await unlimited.position(room)


@pytest.mark.parametrize("route", ["position", "poll", "hello"])
async def test_a_position_is_charged_by_its_size(redis, unlimited, new_address, route):
    room, api = await large_position(redis, unlimited), new_address()

    async def hello():
        socket = await api.connect(room.room, additional_headers=api.address)
        await socket.send("hello", v=1)
        try:
            await socket.next("snapshot")
        except ConnectionClosed as closed:
            return closed.rcvd.code

    read, refused = {
        "position": (lambda: refusal_of(api, f"/api/rooms/{room.room}"), OUT_OF_REQUESTS),
        "poll": (
            lambda: refusal_of(api, "/api/rooms/changes", {"rooms": {room.room: 0}}),
            OUT_OF_REQUESTS,
        ),
        "hello": (hello, 1013),
    }[route]
    assert await until_refused(read, 28, REQUESTS) == refused


async def test_a_position_that_has_not_changed_is_not_charged_to_a_poll(
    redis, unlimited, new_address
):
    room, api = await large_position(redis, unlimited), new_address()
    for _ in range(100):
        await api.changes({room.room: 1})


async def test_a_rooms_map_is_charged_by_its_size(unlimited, new_address):
    room, api = await unlimited.create(map=bulky_map()), new_address()
    path = f"/api/rooms/{room.room}/map"
    refused = await until_refused(lambda: refusal_of(api, path), 25, REQUESTS)
    assert refused == OUT_OF_REQUESTS


async def test_a_leaderboard_page_is_charged_by_the_rows_that_it_asks_for(node):
    """At one request each, all would be answered. They are pipelined, to outrun the refill."""
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    request = f"GET /api/leaderboard?limit={limits.PAGE_ROWS} HTTP/1.1\r\nHost: a\r\n"
    request += f"X-Forwarded-For: 192.0.2.{next(_hosts)}\r\n\r\n"
    writer.write(request.encode() * REQUESTS.burst)
    for _ in range(REQUESTS.burst):
        await reader.readuntil(b"HTTP/1.1 ")
        if (status := await reader.readexactly(3)) != b"200":
            break
    writer.transport.abort()
    assert status == b"429"


async def test_the_bytes_that_an_address_stores_are_limited_over_all_its_sockets(
    redis, unlimited, new_address
):
    api = new_address()

    async def rematch():
        """Its diff takes away units whose ids are very long."""
        room = await unlimited.create(map=DUEL, timing="off")
        units = {f"t{n:020000}": Unit("tank", n % 2, (9, 9)) for n in range(8)}
        await force_state(redis.url, room, status="over", units=units)
        player = await api.enter(room, room.token, additional_headers=api.address)
        return (await player.act({"do": "rematch"})).get("reason")

    refused = await until_refused(rematch, 160_000, STORED)
    assert refused == "too_much_stored"
    neighbour = new_address()
    room = await neighbour.create(map=DUEL, timing="off")
    player = await neighbour.enter(room, room.token, additional_headers=neighbour.address)
    await player.play(strike("t1"))


async def test_each_copy_of_a_map_is_charged_to_whoever_makes_its_room(unlimited, new_address):
    shared, api = await unlimited.share(bulky_map()), new_address()
    body = {"game": "punball", "mode": "local", "options": {"map": shared}}
    refused = await until_refused(lambda: refusal_of(api, "/api/rooms", body), 70_000, STORED)
    assert refused == (429, "too_much_stored")


async def test_a_party_ticket_pays_for_half_a_copy_of_the_partys_map(redis, unlimited, new_address):
    party = await Party.create(unlimited, "Ann")
    redis.client.setrange(keys.party_terms(party.code), 3 * STORED.burst, "x")
    asked = await party.through(new_address()).send("next", token=party.tokens["Ann"])
    assert refusal(asked) == (429, "too_much_stored")


async def test_a_rematch_that_opens_a_run_counts_as_a_new_room(unlimited, new_address):
    api = new_address()
    rooms = [await unlimited.create("bot") for _ in range(10)] + [await unlimited.create()]
    *runners, local = [await api.enter(r, r.token, additional_headers=api.address) for r in rooms]
    turns = cycle(runners)

    async def rematch(player=None):
        player = player or next(turns)
        await player.play({"do": "resign"})
        return (await player.act({"do": "rematch"})).get("reason")

    assert await until_refused(rematch, 1, limits.ROOMS_PER_ADDRESS) == "too_many_new_rooms"
    assert await rematch(local) is None


async def test_a_neighbours_map_does_not_wait_for_a_hogs_checks(new_address):
    hog, neighbour = new_address(), new_address()
    checks = [asyncio.create_task(hog.http.post("/api/maps/check", json=reeds())) for _ in range(8)]
    await asyncio.wait(checks, return_when=asyncio.FIRST_COMPLETED)
    trees = (disc("tree", 3 + n / 5, 9, 0.1) for n in range(100))
    await neighbour.create(map=sketch(*trees, t1=(15, 25), T1=(20, 25)))
    assert sum(check.done() for check in checks) <= 5
    await asyncio.gather(*checks)


def test_in_a_rooms_life_one_address_makes_fewer_than_max_rooms(monkeypatch):
    monkeypatch.setattr(rate_limits, "monotonic", lambda: now)
    now, made = 0, 0
    limiter, request = AddressLimiter(enabled=True), SimpleNamespace(client=None)
    for now in range(0, limits.ROOM_LIFE_MS // 1000, 600):  # noqa: B007
        for charge, rooms in ((limiter.charge_party_ticket, 0.5), (limiter.charge_room, 1)):
            with suppress(Failure):
                while True:
                    charge(request)
                    made += rooms
            assert made < Settings.max_rooms
