"""The limits on a socket's messages, and on what one address may do."""

import asyncio
import json
import re
import socket
from collections import Counter
from itertools import pairwise
from time import monotonic
from types import SimpleNamespace

import pytest

from punball.app import rate_limits
from punball.app.rate_limits import address_of
from punball.protocol import limits
from tests.support.maps import DUEL, NORTH, strike

NEW_ROOM = {"game": "paperballs", "mode": "local"}


@pytest.fixture(scope="module")
def behind_proxy(site, module_pool):
    """A test that uses up an address's limit here claims an address of its own."""
    return module_pool.web(site.redis.url, "--trusted-proxies", "127.0.0.0/8", limits="on")


@pytest.fixture
def api(behind_proxy, client_of):
    return client_of(behind_proxy.url)


async def test_a_flood_is_refused_and_holds_up_only_its_sender(api):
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


async def test_too_many_aims_are_dropped_and_the_shot_still_counts(api):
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


def pipelined_statuses(node, target, addresses, body=""):
    """A request from each address, sent together: they outrun a limit however busy the tests are."""
    head = (
        f"{'POST' if body else 'GET'} {target} HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}"
    )
    requests = [f"{head}\r\nX-Forwarded-For: {address}\r\n\r\n{body}" for address in addresses]
    requests[-1] = requests[-1].replace("Host:", "Connection: close\r\nHost:")
    with socket.create_connection(("127.0.0.1", node.port)) as connection:
        connection.sendall("".join(requests).encode())
        return Counter(map(int, re.findall(rb"HTTP/1.1 (\d+)", connection.makefile("rb").read())))


@pytest.mark.slow
def test_rooms_per_address_and_who_is_believed_about_addresses(site, behind_proxy, pool):
    most = int(limits.ROOMS_PER_ADDRESS.burst)
    many = [f"2001:db8:{n}::1" for n in range(most + 30)]

    def rooms_made(node, forwarded):
        statuses = pipelined_statuses(node, "/api/rooms", forwarded, json.dumps(NEW_ROOM))
        assert statuses[201] + statuses[429] == len(many)
        return statuses[201]

    assert most <= rooms_made(pool.web(site.redis.url, limits="on"), many) < len(many)
    assert rooms_made(behind_proxy, many) == len(many)
    assert rooms_made(behind_proxy, [f"{claimed}, 192.0.2.1" for claimed in many]) < len(many)


async def test_large_bodies_use_up_an_addresses_requests(api):
    api.http.headers["X-Forwarded-For"] = "192.0.2.2"
    answers = [await api.http.post("/api/maps/check", content=b" " * 500_000) for _ in range(8)]
    assert [answer.status_code for answer in answers[:4]] == [400] * 4
    refused = next(answer for answer in answers if answer.status_code == 429)
    assert (refused.json()["code"], refused.headers["retry-after"]) == ("rate_limited", "2")


async def test_small_requests_use_them_up_too_but_the_page_is_still_served(behind_proxy, api):
    api.http.headers["X-Forwarded-For"] = "192.0.2.3"
    for _ in range(4):
        await api.http.post("/api/maps/check", content=b" " * 510_000)
    assert set(pipelined_statuses(behind_proxy, "/api/site", ["192.0.2.3"] * 500)) == {200, 429}
    assert set(pipelined_statuses(behind_proxy, "/", ["192.0.2.3"] * 500)) == {200}


async def test_sockets_per_address(api):
    room = await api.create(game="paperballs")
    address = {"additional_headers": {"X-Forwarded-For": "192.0.2.4"}}
    sockets = [await api.enter(room, **address) for _ in range(limits.SOCKETS_PER_ADDRESS)]
    assert await (await api.connect(room.room, **address)).closing_code() == 1013
    await sockets[0].connection.close()
    assert (await api.enter(room, **address)).seq == 0


@pytest.mark.parametrize(
    ("host", "address"),
    [("192.0.2.1", "192.0.2.1"), ("::ffff:192.0.2.1", "192.0.2.1"), ("no:address", "no:address"),
     ("2001:db8::1:2:3:4", "2001:db8::/64")],
)  # fmt: skip
def test_an_ipv6_household_is_one_address(host, address):
    assert address_of(SimpleNamespace(client=SimpleNamespace(host=host))) == address


@pytest.mark.slow
async def test_a_log_is_charged_by_its_length(behind_proxy, other_api):
    room, player = await other_api.sit(game="paperballs")
    path = f"/api/rooms/{room.room}/log"
    assert set(pipelined_statuses(behind_proxy, path, ["192.0.2.5"] * 500)) == {200}
    for n in range(200):
        await player.play({"do": "name", "name": f"{n}"})
    assert set(pipelined_statuses(behind_proxy, path, ["192.0.2.6"] * 500)) == {200, 429}


@pytest.mark.slow
def test_a_poll_is_charged_by_its_rooms(behind_proxy):
    def statuses(rooms, address):
        body = json.dumps({"rooms": dict.fromkeys(range(rooms), 0)})
        return set(pipelined_statuses(behind_proxy, "/api/rooms/changes", [address] * 1200, body))

    assert statuses(5, "192.0.2.7") == {200}
    assert statuses(50, "192.0.2.8") == {200, 429}


async def test_a_socket_that_sends_too_many_bytes_is_read_slowly_and_loses_nothing(api):
    _, player = await api.sit()
    began = monotonic()
    for _ in range(12):
        await player.send("ping", padding="x" * 16_000)
    for _ in range(12):
        await player.next("pong")
    assert monotonic() - began > 0.8


def test_a_bucket_refills_at_its_rate_up_to_its_burst(monkeypatch):
    monkeypatch.setattr(rate_limits, "monotonic", lambda: now)
    now = 0
    bucket = rate_limits.TokenBucket(limits.Rate(per_second=2, burst=10))
    now = 3600
    assert [bucket.spend(cost) for cost in (11, 10, 1)] == [False, True, False]
    now += 1
    assert [bucket.spend(cost) for cost in (3, 2)] == [False, True]


async def test_a_throttle_in_debt_gives_turns_in_order_and_lets_nobody_push_in():
    throttle, served = rate_limits.Throttle(limits.Rate(per_second=1000, burst=10)), []

    async def work(name):
        await throttle.turn()
        served.append(name)

    throttle.charge(30)
    throttle.wait(gone := served.clear)
    throttle.cancel(gone)
    waiting = asyncio.gather(*map(work, range(30)))
    await asyncio.sleep(0.025)
    await work("late")
    await waiting
    assert served == [*range(30), "late"]


async def test_even_a_burst_is_served_a_slice_at_a_time():
    throttle = rate_limits.Throttle(limits.HTTP_WORK_PER_ADDRESS)
    turns, served_by_iteration = [], []
    for _ in range(100):
        throttle.wait(lambda: turns.append(throttle.charge(1)))
    while len(turns) < 100:
        served_by_iteration.append(len(turns))
        await asyncio.sleep(0)
    assert max(after - before for before, after in pairwise(served_by_iteration)) == 3
