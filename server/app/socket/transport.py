"""uvicorn's WebSocket protocol, extended so that an accepted socket bypasses ASGI.

Through ASGI each socket has a waiting task and a queue, each message costs an `await`, and a
broadcast is framed again for every socket. Here an incoming message is a plain call, and outgoing
frames are written as they are. docs/performance.md says how much that saves.

The base class is not part of uvicorn's public interface: tests/app/test_private_names.py fails
if a name that is used here goes. test_fast_path.py fuzzes `_parse` against `websockets`.
"""

import asyncio
from contextlib import suppress
from types import SimpleNamespace
from typing import Any, Protocol

from starlette.types import Scope
from typing_extensions import override
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import OPEN

from ...protocol import limits
from ...protocol.close_codes import CloseCode
from ...protocol.frames import FINAL_BINARY
from ..http.admission import GRACE_SECONDS
from ..http.slots import Slot
from ..rate_limits import Throttle, TokenBucket

EXTENSION = "punball.transport"
CLOSE_SECONDS = 2
"""How long a peer gets to answer a close frame before the connection is cut."""
SLOW_CLOSE_SECONDS = 10
"""The same, for a peer that has a backlog to read first."""

_WRITE_BUFFER_BYTES = 4096
"""Beyond this, frames are joined in `_unsent`: uvloop takes about 1 KiB for each that it keeps."""
_THROTTLED_CHUNK_BYTES = 512
_READ_COST, _BYTE_COST, _DISCARDED_BYTE_COST = 0.5, 1 / 256, 1 / 4096
"""In small messages, by the CPU time that each takes."""
_LONGEST_REASON_BYTES = 123
# A client's short frame is an opcode byte, a byte of mask bit and length, a 4-byte mask, a payload.
_HEADER_BYTES, _MASK_BIT, _LONGEST_SHORT_PAYLOAD = 6, 0x80, 125

_NOBODY_LISTENS: Any = SimpleNamespace(put_nowait=lambda _: None, set=lambda: None)
"""Stands for the queue and the event by which uvicorn tells an ASGI application of a close."""


class Listener(Protocol):
    def on_message(self, payload: bytes | None) -> None:
        """A binary message, or `None` for a text one."""

    def on_close(self) -> None:
        """Called once, and never from inside a `write` or a `close`."""


class SocketTransport(WebSocketsSansIOProtocol):
    slot: Slot | None = None
    """Handed over by the HTTP connection that this one was."""
    _listener: Listener | None = None
    _throttle: Throttle | None = None
    """Shared by all the sockets of an address. Without one, no rate is limited."""
    _byte_bucket: TokenBucket
    _excess_bucket: TokenBucket | None = None
    _backlog = memoryview(b"")
    """Bytes that were read, and wait for their turn to be parsed."""
    _pauses = 0
    _unsent: bytearray | None = None
    """Frames that wait while the peer is behind."""
    _flowing = False
    """The socket is open, and the peer is not behind."""
    _taken_over = False
    _stopping = False
    _open = False
    _sent_early = False
    """The client sent bytes after its HTTP request without waiting for the answer."""
    _fast_path = False
    """`websockets`' parser is known to hold no part of a frame, so it can be bypassed."""

    @staticmethod
    def of(scope: Scope) -> "SocketTransport":
        transport: SocketTransport = scope["extensions"][EXTENSION]["transport"]
        return transport

    def take_over(self, listener: Listener | None, throttle: Throttle | None) -> None:
        """Call it right after accepting. The socket then stays open when its route returns."""
        self._listener, self._throttle = listener, throttle
        if throttle:
            self._byte_bucket = TokenBucket(limits.INCOMING_BYTES)
        self._taken_over = True
        # What only the handshake and ASGI need would be a quarter of a socket's memory.
        self.request.headers.clear()  # The parser keeps the request too.
        del self.request, self.response, self.scope
        self.queue = self.writable = _NOBODY_LISTENS
        if self.slot:
            self.slot.hold(0)
        if self.transport.is_closing():
            return self._notify_closed()
        self._open = self._flowing = True
        self._fast_path = not self._sent_early
        self.transport.set_write_buffer_limits(_WRITE_BUFFER_BYTES)
        if self._pauses:
            self.resume()
        if self._stopping:
            self.shutdown()

    def write(self, frame: bytes) -> None:
        if self._flowing:
            if not self.transport.is_closing():
                self.transport.write(frame)
        elif self._unsent is not None and not self.transport.is_closing():
            self._unsent += frame
            if len(self._unsent) + self.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
                self.close(CloseCode.TOO_SLOW, "You fell too far behind.", SLOW_CLOSE_SECONDS)

    def close(self, code: CloseCode, reason: str, timeout: float = CLOSE_SECONDS) -> None:
        if self._open and not self.transport.is_closing():
            if self.conn.state is OPEN:  # Else the peer's close frame was in the same read.
                fitted = reason.encode()[:_LONGEST_REASON_BYTES].decode(errors="ignore")
                self.conn.send_close(code, fitted)
            self._send_close_frame(timeout)

    def pause(self) -> None:
        """Read no more until each `pause` has had its `resume`."""
        self._pauses += 1
        if not self.transport.is_closing():
            self.transport.pause_reading()

    def resume(self) -> None:
        self._pauses -= 1
        if not (self._pauses or self.transport.is_closing()):
            self.transport.resume_reading()

    def count_excess(self, frames: float = 1) -> None:
        """For a frame that a well-behaved client seldom sends. Too many close the socket."""
        if self._throttle:
            self._excess_bucket = self._excess_bucket or TokenBucket(limits.EXCESS_FRAMES)
            if not self._excess_bucket.spend(frames):
                self.close(CloseCode.FLOODING, "Too many messages, for too long.")

    @override
    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"transport": self}
        try:
            with suppress(ClientDisconnected):
                await self.app(self.scope, self.receive, self.send)
        finally:
            if not self._taken_over:
                self.transport.close()

    @override
    def data_received(self, data: bytes) -> None:
        if not self._taken_over:
            self._sent_early = self.handshake_initiated or not data.endswith(b"\r\n\r\n")
            if self.handshake_initiated:
                self.pause()  # No limit applies until the socket is accepted.
        throttle = self._throttle
        if throttle is None:
            self._parse(data)
        elif (
            len(data) <= _THROTTLED_CHUNK_BYTES
            and throttle.is_clear()
            and self._byte_bucket.spend(len(data))
        ):
            throttle.charge(_READ_COST + len(data) * _BYTE_COST)
            self._parse(data)
        else:
            self.pause()
            self._backlog = memoryview(data)
            self._wait_for_turn()

    @override
    def handle_cont(self, event: Frame) -> None:
        """Empty fragments add nothing to a message's size, so they need a limit of their own."""
        self._charge_frame()
        if len(self.frames) < limits.FRAGMENTS:
            super().handle_cont(event)
        else:
            self.close(CloseCode.FRAME_TOO_LARGE, "A message came in too many fragments.")

    @override
    def handle_ping(self) -> None:
        pongs = b"".join(self.conn.data_to_send())
        if self.conn.state is OPEN:
            self.write(pongs)
        elif not self.transport.is_closing():
            self.transport.write(pongs)  # With the answer to a close frame in the same read.
        self._charge_frame()
        self.count_excess()

    @override
    def handle_pong(self, event: Frame) -> None:
        if event.data != self.pending_ping_payload:
            self._charge_frame()
            self.count_excess()
        super().handle_pong(event)

    @override
    def send_receive_event_to_app(self) -> None:
        payload, self.frames = b"".join(self.frames), []
        if self._open and self._listener:
            self._listener.on_message(payload if self.curr_msg_data_type == "bytes" else None)

    @override
    def handle_parser_exception(self) -> None:
        if not self._taken_over:
            super().handle_parser_exception()
        elif self._open:
            # Closing with input unread would reset the connection, and lose the close frame.
            self._send_close_frame(CLOSE_SECONDS)
            self.transport.write_eof()

    @override
    def pause_writing(self) -> None:
        if self._flowing:
            self._flowing, self._unsent = False, bytearray()

    @override
    def resume_writing(self) -> None:
        self.loop.call_soon(self._flush)

    @override
    def keepalive_timeout(self) -> None:
        self.close(CloseCode.NO_PONG, "No answer to pings.")

    @override
    def shutdown(self) -> None:
        if self._open:
            self.close(CloseCode.RESTARTING, "The server is restarting.")
        elif self._taken_over:
            self.transport.abort()
        else:  # Its request is under way, and gets its answer first.
            self._stopping = True
            self.loop.call_later(GRACE_SECONDS + 0.5, self.transport.abort)

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._backlog = SocketTransport._backlog
        if self._throttle:
            self._throttle.cancel(self._parse_throttled)
        if self.slot:
            self.slot.release()
        self._notify_closed()

    def _parse(self, data: bytes) -> None:
        """Unmask whole, short, binary frames here, which is nearly all of them.

        Any other frame goes to `websockets`. If one is long, or split between reads, there is no
        telling where that parser has got to, so the fast path ends for this socket.
        """
        while self._fast_path and data:
            end = _HEADER_BYTES + data[1] - _MASK_BIT if len(data) > 1 else 0
            if not _HEADER_BYTES <= end <= min(len(data), _HEADER_BYTES + _LONGEST_SHORT_PAYLOAD):
                self._fast_path = False
                break
            frame, data = data[:end], data[end:]
            if frame[0] != FINAL_BINARY or self.frames:  # `frames` holds a message's fragments.
                self._parse_with_websockets(frame)
                self._fast_path = self.conn.close_rcvd is None  # What follows a close is ignored.
            elif self._open and self._listener:
                self._listener.on_message(apply_mask(frame[_HEADER_BYTES:], frame[2:_HEADER_BYTES]))
        if data:
            self._parse_with_websockets(data)

    def _parse_with_websockets(self, data: bytes) -> None:
        if self.conn.parser_exc is None:
            super().data_received(data)

    def _charge_frame(self) -> None:
        if self._throttle:
            self._throttle.charge(1)

    def _wait_for_turn(self) -> None:
        if self._throttle and not self.transport.is_closing():
            self._throttle.wait(self._parse_throttled)

    def _parse_throttled(self) -> None:
        """Parse a long read or a flood a chunk at a time, so that only its own address waits."""
        if self._throttle is None or self.transport.is_closing():
            return
        size = _THROTTLED_CHUNK_BYTES if self._open else len(self._backlog)
        chunk, rest = self._backlog[:size], self._backlog[size:]
        self._backlog = rest or SocketTransport._backlog  # An empty slice would keep the whole.
        if self._open:
            self._throttle.charge(_READ_COST + len(chunk) * _BYTE_COST)
            self._parse(bytes(chunk))
        else:
            self._throttle.charge(_READ_COST + len(chunk) * _DISCARDED_BYTE_COST)
            if len(chunk) <= _THROTTLED_CHUNK_BYTES:  # It may be the answer to the close frame.
                self._parse(bytes(chunk))
        self._byte_bucket.owe(min(len(chunk), _THROTTLED_CHUNK_BYTES))
        seconds = self._byte_bucket.seconds_in_debt()
        self.loop.call_later(seconds, self._wait_for_turn if rest else self.resume)

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, None
        self._flowing = self._open
        if unsent and not self.transport.is_closing():
            self.transport.write(unsent)

    def _send_close_frame(self, timeout: float) -> None:
        """Write the close frame that `conn` has queued, and cut the connection after `timeout`."""
        self._flush()
        self._notify_closed()
        self.stop_keepalive()
        self.close_sent = True
        self.close_timer = self.loop.call_later(timeout, self.transport.abort)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def _notify_closed(self) -> None:
        self._open, self._flowing, self._unsent = False, False, None
        if listener := self._listener:
            self._listener = None
            asyncio.get_running_loop().call_soon(listener.on_close)
