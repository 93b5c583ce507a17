"""The transport's own parsing of short frames, fuzzed against `websockets`' parser."""

import asyncio
from collections import Counter
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import uvicorn
from hypothesis import example, given, settings
from hypothesis import strategies as st
from uvicorn.server import ServerState
from websockets.frames import Opcode
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from punball.app.socket.transport import SocketTransport
from punball.protocol import limits

REQUEST = (
    b"GET / HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
CONFIG = uvicorn.Config(
    lambda *_: None, log_config=None, ws_max_size=limits.FRAME_BYTES, ws_ping_interval=None
)
CONFIG.load()
UNCONNECTED = Mock(getpeername=lambda: ("", 0), getsockname=lambda: ("", 0))
BINARY, TEXT, PING, CLOSE, FIRST, MIDDLE, LAST = 0x82, 0x81, 0x89, 0x88, 0x02, 0x00, 0x80


def frame(first_byte, payload=b"", mask=b"mask"):
    """Built by hand, because the library will not write one that breaks the protocol."""
    size = bytes([len(payload)]) if len(payload) < 126 else b"\x7e" + len(payload).to_bytes(2)
    body = bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload)) if mask else payload
    return bytes([first_byte, size[0] | 0x80 * bool(mask)]) + size[1:] + mask + body


# A payload that looks like a frame would fool a parser that has lost its place.
payloads = st.binary(max_size=8) | st.sampled_from([b"x" * 125, b"x" * 126, frame(BINARY, b"in")])
masks = st.binary(min_size=4, max_size=4) | st.just(bytes(4))
sound = st.builds(frame, st.sampled_from([BINARY] * 5 + [TEXT]), payloads, masks)
unusual = st.one_of(
    st.builds(frame, st.sampled_from([PING, FIRST, MIDDLE, LAST]), payloads, masks),
    st.sampled_from([frame(CLOSE), frame(FIRST) + frame(PING) + frame(LAST, b"z")]),
    st.builds(frame, st.integers(0, 255), payloads, masks | st.just(b"")),
    st.binary(max_size=8),
)
streams = st.lists(st.booleans().flatmap(lambda odd: unusual if odd else sound), max_size=6)


def by_websockets(stream):
    """The messages, with `None` for text; and the close code if the stream was refused."""
    parser = ServerProtocol(state=OPEN, max_size=limits.FRAME_BYTES)
    parser.receive_data(stream)
    messages, parts = [], []
    for event in parser.events_received():
        if event.opcode in (Opcode.BINARY, Opcode.TEXT, Opcode.CONT):
            parts.append(event)
            if event.fin:
                is_binary = parts[0].opcode is Opcode.BINARY
                messages.append(b"".join(part.data for part in parts) if is_binary else None)
                parts = []
    return messages, parser.parser_exc and parser.close_sent.code


async def by_transport(early, reads):
    """The same, from a transport that got `early` before it had accepted the socket."""
    messages = []

    async def app(scope, receive, send):
        await send({"type": "websocket.accept"})
        listener = SimpleNamespace(on_message=messages.append, on_close=lambda: None)
        transport.take_over(listener, None)

    CONFIG.loaded_app = app
    transport, tcp = SocketTransport(CONFIG, ServerState(), {}), Mock()
    tcp.is_closing = lambda: tcp.close.called
    tcp.get_extra_info = {"socket": UNCONNECTED}.get
    transport.connection_made(tcp)
    transport.data_received(REQUEST + early)
    await asyncio.wait(transport.tasks)
    for data in reads:
        transport.data_received(data)
    transport.connection_lost(None)
    return messages, transport.conn.parser_exc and transport.conn.close_sent.code


@pytest.mark.slow
def test_any_bytes_in_any_reads_give_the_messages_that_websockets_finds():
    outcomes = Counter()

    @settings(max_examples=1000)
    @given(streams, st.lists(st.integers(1, 60), max_size=2), st.booleans())
    @example([frame(CLOSE), frame(BINARY)], [], False)
    @example([frame(FIRST), frame(BINARY)], [], False)
    @example([frame(BINARY, frame(BINARY, b"in"), bytes(4))], [6], False)
    @example([frame(BINARY, b"ab", b"\x80ask")], [], True)
    def compare(frames, cuts, one_byte_early):
        stream = b"".join(frames)
        places = sorted({int(one_byte_early), *cuts, max(len(stream), 1)})
        reads = [stream[a:b] for a, b in pairwise(places) if stream[a:b]]
        expected, expected_code = by_websockets(stream)
        messages, code = runner.run(by_transport(stream[: places[0]], reads))
        assert code == expected_code
        # uvicorn drops the messages that share a read with a broken frame.
        assert messages == (expected[: len(messages)] if code else expected)
        outcomes["refused" if code else "messages" if messages else "nothing"] += 1

    with asyncio.Runner() as runner:
        compare()
    assert min(outcomes["refused"], outcomes["messages"]) > 100
