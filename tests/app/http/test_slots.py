"""How many connections an address may have, and how much memory they may hold."""

from unittest.mock import Mock

import psutil

from punball.app.http.slots import Slots
from punball.protocol import limits
from tests.support.processes import wait_for
from tests.support.raw_http import head

MOST = limits.CONNECTIONS_PER_ADDRESS


def test_an_address_with_too_many_connections_loses_its_oldest_silent_ones(node, connect):
    bystander = connect(node, source="127.0.1.1")
    silent = [connect(node, source="127.0.1.2") for _ in range(MOST + 76)]
    assert connect(node, head(), "127.0.1.2").answer() == (200, None)
    assert [each.has_news() for each in silent] == [True] * 77 + [False] * (MOST - 1)
    assert bystander.offer(head()).answer() == (200, None)
    assert '"address": "127.0.1.2"' in node.log.read_text()


def test_a_trusted_proxys_connections_are_not_one_persons(node, connect):
    silent = [connect(node) for _ in range(MOST + 76)]
    assert connect(node, head()).answer() == (200, None)
    assert not any(each.has_news() for each in silent)


async def test_a_classroom_fits_and_its_sockets_count_but_are_never_evicted(
    node, connect, client_of
):
    api, school = client_of(node.url), "127.0.1.3"
    room = await api.create(game="paperballs")
    players = [await api.enter(room, room.token, local_addr=(school, 0)) for _ in range(100)]
    silent = [connect(node, source=school) for _ in range(MOST - 700)]
    browsers = [connect(node, source=school) for _ in range(600)]
    assert connect(node, head(), school).answer() == (200, None)
    assert [each for each in silent + browsers if each.has_news()] == silent[:1]
    for each in browsers:
        each.offer(head("GET /icon.svg"))
    assert {each.answer() for each in browsers} == {(200, None)}
    await players[0].play({"do": "resign"})


def test_unfinished_heads_hold_only_so_much_of_an_address(node, connect):
    size = 75 * 1024
    fit = limits.HELD_BYTES_PER_ADDRESS // size
    heads = [connect(node, b"GET / HTTP/1.1\r\nA: ".ljust(size, b"x"), "127.0.1.4") for _ in range(fit + 100)]  # fmt: skip
    wait_for(lambda: sum(each.has_news() for each in heads) > 50, 20)
    assert {each.answer() for each in heads if each.has_news()} == {(503, "unavailable")}
    assert connect(node, head(), "127.0.1.4").answer() == (200, None)
    assert connect(node, head("GET /", "A: " + "x" * size), "127.0.1.5").answer() == (200, None)


def test_unfinished_bodies_hold_only_so_much_in_all_even_with_limits_off(site, pool, connect):
    node = pool.web(site.redis.url)
    upload = head("POST /api/maps/check", "Content-Length: 500001") + b" " * 500_000
    uploads = [connect(node, upload) for _ in range(limits.HELD_BYTES // 500_000 + 40)]
    wait_for(lambda: sum(each.has_news() for each in uploads) > 20, 15)
    assert {each.answer() for each in uploads if each.has_news()} == {(503, "unavailable")}
    assert node.get("/readyz").status_code == 200
    for each in uploads:
        each.close()
    wait_for(lambda: connect(node, upload + b" ").answer() == (400, "bad_map"))


def test_a_node_that_is_short_of_files_says_so_and_serves_newcomers(site, pool, connect):
    node = pool.web(site.redis.url, limits="on")
    psutil.Process(node.popen.pid).rlimit(psutil.RLIMIT_NOFILE, (256, 256))
    unfinished = head("POST /api/rooms", "Content-Length: 9")
    for n in range(400):
        connect(node, unfinished if n % 2 else b"", f"127.0.2.{n % 8 + 1}")
        if n % 40 == 0:
            assert connect(node, head("GET /readyz"), "127.0.2.9").answer() == (200, None)
    assert "ulimit -n" in node.log.read_text()
    assert pool.logged_errors() == []


async def test_nothing_is_remembered_of_a_closed_connection():
    slots = Slots()
    slot = slots.open(Mock(), "192.0.2.1")
    slot.start_waiting(60, Mock())
    assert slot.hold(limits.HELD_BYTES_PER_ADDRESS, "192.0.2.1")
    assert not slot.hold(2 * limits.HELD_BYTES_PER_ADDRESS, "192.0.2.2")
    slot.release()
    assert (slots._open.size, slots._held) == (0, 0)
    assert slots._open.waiting == slots._open_by_address == slots._held_by_address == {}
