"""An address's requests of every kind: how many at once, how fast, and when the node stops."""

import json
from time import monotonic

import pytest

from punball.protocol import limits
from tests.support.daily import day
from tests.support.processes import wait_for
from tests.support.raw_http import NEW_ROOM, head


def test_bodies_behind_a_proxy_are_charged_to_their_sender_before_they_come(node, connect):
    def upload(sender):
        return connect(node, head("POST /api/maps", "Content-Length: 500000", sender))

    uploads = [upload("X-Forwarded-For: 192.0.2.1") for _ in range(10)]
    neighbours = upload("X-Forwarded-For: 192.0.2.2")
    assert uploads[-1].answer() == (429, "rate_limited")
    assert not uploads[0].has_news()
    assert neighbours.offer(b" " * 500_000).answer() == (400, "bad_map")


def test_requests_under_way_behind_a_proxy_are_counted_by_their_sender(node, connect):
    def start(sender):
        return connect(node, head("POST /api/rooms", f"Content-Length: {len(NEW_ROOM)}", sender))

    begun = [start("X-Forwarded-For: 192.0.2.3") for _ in range(limits.CONNECTIONS_PER_ADDRESS + 1)]
    assert start("X-Forwarded-For: 192.0.2.4").offer(NEW_ROOM).answer() == (201, None)
    [refused] = wait_for(lambda: [each for each in begun if each.has_news()], 15)
    assert refused.answer() == (429, "rate_limited")


def test_a_trailer_cannot_name_the_sender(node, connect):
    start = head("POST /api/maps/check", "X-Forwarded-For: 192.0.2.5", "Transfer-Encoding: chunked")
    body = b"4000\r\n%b\r\n0\r\nX-Forwarded-For: 198.51.100.%%d\r\n\r\n" % (b" " * 0x4000)
    answers = (connect(node, start + body % (n % 250)).answer()[0] for n in range(1000))
    assert 429 in answers


@pytest.mark.parametrize(
    ("source", "sender"), [("127.0.3.1", "A: b"), ("127.0.0.1", "X-Forwarded-For: 192.0.2.6")]
)
def test_an_address_that_asks_for_too_much_of_any_kind_is_slowed_and_never_refused(
    node, connect, source, sender
):
    """Pictures use up its burst. The time is a lower bound, so no load can fail the test."""
    rate, picture = limits.HTTP_WORK_PER_ADDRESS, len(node.get("/preview.png").content)
    pictures = int(rate.burst / (1 + picture / limits.BYTES_PER_REQUEST))
    connection, began = connect(node, source=source), monotonic()
    for _ in range(pictures):
        assert connection.offer(head("GET /preview.png", sender)).answer() == (200, None)
    lines = ["GET /", "GET /healthz", "GET /readyz", "GET /nothing", "OPTIONS /api/rooms"] * 100
    late = [connect(node, head(line, sender), source) for line in lines]
    assert {each.answer()[0] for each in late} == {200, 404, 405}
    assert monotonic() - began > (len(lines) - 20) / rate.per_second


def test_requests_under_way_when_the_node_stops_get_503_and_no_traceback(pool, connect):
    node = pool.web(pool.redis().url)
    upload = head("POST /api/rooms", f"Content-Length: {len(NEW_ROOM)}")
    stalled, prompt, half_a_head = (
        connect(node, upload),
        connect(node, upload),
        connect(node, b"GE"),
    )
    connect(node, head("GET /preview.png") * 20, receive_buffer=4096)
    sheet = connect(node, head(f"GET /api/maps/daily-{day(-3)}"))
    [maker] = wait_for(node.children)
    maker.suspend()
    node.popen.terminate()

    assert half_a_head.answer() == (503, "unavailable")
    assert prompt.offer(NEW_ROOM).answer() == (201, None)
    assert stalled.answer() == sheet.answer() == (503, "unavailable")
    assert node.popen.wait(20) == 0
    assert {json.loads(line)["level"] for line in node.log.read_text().splitlines()} == {"info"}
    wait_for(lambda: not maker.is_running() or maker.status() == "zombie")
