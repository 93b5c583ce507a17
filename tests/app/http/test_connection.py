"""Heads, pipelines, upgrades and stalls on one connection."""

import re
import socket
import time

import pytest

from punball.protocol import limits
from tests.support.client import cookies
from tests.support.processes import wait_for
from tests.support.raw_http import NEW_ROOM, head

CHUNKED = head("POST /api/rooms", "Transfer-Encoding: chunked")
POST = head("POST /api/rooms", f"Content-Length: {len(NEW_ROOM)}") + NEW_ROOM
IN_CHUNKS = CHUNKED + b"".join(b"1\r\n%c\r\n" % byte for byte in NEW_ROOM) + b"0\r\nA: b\r\n\r\n"
H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\nHost:"


@pytest.fixture(scope="module")
def node(site, module_pool):
    return module_pool.web(site.redis.url)


def statuses(received):
    return [int(status) for status in re.findall(rb"HTTP/1.1 (\d+)", received)]


@pytest.mark.parametrize(
    ("start", "filler"),
    [(b"GET / HTTP/1.1\r\nA: ", b"x"), (b"GET / HTTP/1.1\r\n", b"a:b\r\n"), (b"GET /", b"x"),
     (b"", b"\r\n"), (CHUNKED + b"0\r\nA: ", b"x"), (CHUNKED + b"0\r\n", b"a:b\r\n"),
     (CHUNKED + b"1;a=", b"x"), (CHUNKED, b"0")],
    ids=["header", "headers", "URL", "blank lines", "trailer", "trailers", "extension", "chunk size"],
)  # fmt: skip
def test_a_head_that_is_too_large_is_refused_before_it_ends(node, connect, start, filler):
    connection = connect(node, start + filler * (2 * limits.HEAD_BYTES // len(filler)))
    assert connection.answer() == (431, "headers_too_large")
    assert connection.rest() == b""


def test_a_client_that_sends_all_of_a_huge_header_first_still_reads_the_refusal(node, connect):
    assert connect(node, head("GET /", "A: " + "x" * (51 << 20))).answer()[0] == 431


def test_the_limit_on_a_head_is_for_each_request_and_leaves_out_the_body(node, connect):
    body, jar = NEW_ROOM.ljust(200_000, b"\n"), "Cookie: " + cookies(64)["Cookie"]
    connection = connect(node)
    for _ in range(3):
        request = head("POST /api/rooms", jar, f"Content-Length: {len(body)}") + body
        assert connection.offer(request).answer() == (201, None)


def test_a_body_may_come_a_byte_to_a_chunk(node, connect):
    chunks = b"".join(b"1\r\n%c\r\n" % byte for byte in NEW_ROOM.ljust(limits.HEAD_BYTES // 4))
    assert connect(node, CHUNKED + chunks + b"0\r\n\r\n").answer() == (201, None)


@pytest.mark.parametrize("junk", [b"\x16\x03\x01junk", head("CONNECT a:80"), CHUNKED + b"z\r\n"])
def test_junk_is_told_so(node, connect, junk):
    assert connect(node, junk).answer() == (400, "malformed")


@pytest.mark.parametrize("request_", [POST, IN_CHUNKS], ids=["whole", "chunked"])
def test_an_offer_of_http_2_is_ignored(node, connect, request_):
    connection = connect(node)
    for _ in range(2):
        assert connection.offer(request_.replace(b"Host:", H2C)).answer() == (201, None)


@pytest.mark.parametrize("step", [1, 7, 10_000])
def test_pipelined_requests_are_answered_in_order_however_they_are_split(node, connect, step):
    unread_body = head("POST /api/maps/check", "Origin: null", "Content-Length: 4") + b"\r\n\r\n"
    requests = [POST, head(), IN_CHUNKS, unread_body, POST.replace(b"Host:", H2C)]
    stream = b"".join(requests) + head("GET /readyz", "Connection: close")
    connection = connect(node)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for at in range(0, len(stream), step):
        connection.sendall(stream[at : at + step])
    assert statuses(connection.rest()) == [201, 200, 201, 403, 201, 200]


def test_a_pipeline_that_is_read_late_loses_nothing(node, connect):
    last = head("GET /preview.png", "Connection: close")
    assert statuses(connect(node, head("GET /preview.png") * 9 + last).rest()) == [200] * 10


def test_a_client_may_wait_to_be_asked_for_its_body(node, connect):
    asking = head("POST /api/rooms", f"Content-Length: {len(NEW_ROOM)}", "Expect: 100-continue")
    connection = connect(node, asking)
    assert statuses(connection.recv(100)) == [100]
    assert connection.offer(NEW_ROOM).answer() == (201, None)


@pytest.fixture(scope="module")
def impatient(site, module_pool):
    return module_pool.web(site.redis.url, "--stall-seconds", 1.5)


def test_whoever_stalls_is_closed_and_logged(impatient, connect):
    node = impatient
    silent, slow = connect(node), connect(node, b"GET / HTTP/1.1\r\nA: ")
    refused = connect(node, head("POST /api/rooms", "Content-Length: 999999") + b"{")
    deaf = connect(node, head("GET /") * 3000, receive_buffer=4096)
    asking = b'{"game": "paperballs", "token": "%b"}' % (b"s" * 22)
    patient = connect(node, head("POST /api/queue", f"Content-Length: {len(asking)}") + asking)

    wait_for(lambda: slow.offer(b"x").has_news(), 20)
    assert slow.answer() == (408, "too_slow")
    assert (silent.rest(), statuses(refused.rest())) == (b"", [413])
    wait_for(lambda: node.log.read_text().count("neither finished a request nor read") >= 4)
    assert 0 < len(statuses(deaf.rest())) < 300
    assert patient.answer() == (200, None)  # It is the node that took its time.


def test_a_reader_that_is_slow_but_steady_gets_all_of_a_large_answer(impatient, connect):
    """What the kernel does not take at once lasts it for 2 s."""
    picture, received = impatient.get("/preview.png").content, b""
    request = head("GET /preview.png", "Connection: close")
    reader, began = connect(impatient, request, receive_buffer=4096), time.monotonic()
    while data := reader.recv(4096):
        received += data
        time.sleep(max(0, began + len(received) / 140_000 - time.monotonic()))
    assert received.endswith(picture)
