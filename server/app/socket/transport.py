"""uvicorn's WebSocket protocol, extended so that an accepted socket bypasses ASGI.

Through ASGI each socket has a waiting task and a queue, each message costs an `await`, and a
broadcast is framed again for every socket. Here an incoming message is a plain call, and outgoing
frames are written as they are. docs/performance.md says how much that saves.

The base class is not part of uvicorn's public interface: tests/app/socket/test_transport.py fails
if a name that is used here goes. test_fast_path.py there fuzzes `_parse` against `websockets`.
"""

import asyncio
import socket
from contextlib import suppress
from typing import Protocol

from starlette.types import Scope
from typing_extensions import override
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]

from ...protocol import limits
from ...protocol.close_codes import CloseCode
from ...protocol.frames import FINAL_BINARY
from ...settings import Settings
from ..rate_limits import TokenBucket

EXTENSION = "punball.transport"
CLOSE_SECONDS = 2
"""How long a peer gets to answer a close frame before the connection is cut."""
SLOW_CLOSE_SECONDS = 10
"""The same, for a peer that has a backlog to read first."""

_SEND_BUFFER_BYTES = 64 * 1024
_THROTTLED_CHUNK_BYTES = 2048
_LONGEST_REASON_BYTES = 123
# A client's short frame is an opcode byte, a byte of mask bit and length, a 4-byte mask, a payload.
_HEADER_BYTES, _MASK_BIT, _LONGEST_SHORT_PAYLOAD = 6, 0x80, 125


class Listener(Protocol):
    def on_message(self, payload: bytes | None) -> None:
        """A binary message, or `None` for a text one."""

    def on_close(self) -> None:
        """Called once, and never from inside a `write` or a `close`."""


class SocketTransport(WebSocketsSansIOProtocol):
    _listener: Listener | None = None
    _byte_bucket: TokenBucket | None = None
    _taken_over = False
    _open = False
    _sent_early = False
    """The client sent bytes after its HTTP request without waiting for the answer."""
    _fast_path = False
    """`websockets`' parser is known to hold no part of a frame, so it can be bypassed."""

    @staticmethod
    def of(scope: Scope) -> "SocketTransport":
        transport: SocketTransport = scope["extensions"][EXTENSION]["transport"]
        return transport

    def take_over(self, listener: Listener | None, settings: Settings) -> None:
        """Call it right after accepting. The socket then stays open when its route returns."""
        self._listener = listener
        self._byte_bucket = TokenBucket(limits.INCOMING_BYTES) if settings.rate_limits else None
        self._taken_over = True
        del self.request, self.response, self.scope  # Their headers would stay in memory.
        if self.transport.is_closing():
            return self._notify_closed()
        self._open = True
        self._fast_path = not self._sent_early
        self.transport.set_write_buffer_limits(limits.UNSENT_BYTES)
        tcp = self.transport.get_extra_info("socket")
        with suppress(OSError):
            tcp.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
            if option := getattr(socket, "TCP_USER_TIMEOUT", None):
                tcp.setsockopt(socket.IPPROTO_TCP, option, int(settings.silence_seconds * 1000))

    def write(self, frame: bytes) -> None:
        if self._open and not self.transport.is_closing():
            self.transport.write(frame)

    def close(self, code: CloseCode, reason: str, timeout: float = CLOSE_SECONDS) -> None:
        if self._open and not self.transport.is_closing():
            fitted = reason.encode()[:_LONGEST_REASON_BYTES].decode(errors="ignore")
            self.conn.send_close(code, fitted)
            self._send_close_frame(timeout)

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
        if self._byte_bucket is None or self._byte_bucket.spend(len(data)):
            self._parse(data)
        else:
            self.transport.pause_reading()
            self._parse_throttled(memoryview(data))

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
        reason = "You fell too far behind."
        self.loop.call_soon(self.close, CloseCode.TOO_SLOW, reason, SLOW_CLOSE_SECONDS)

    @override
    def keepalive_timeout(self) -> None:
        self.close(CloseCode.NO_PONG, "No answer to pings.")

    @override
    def shutdown(self) -> None:
        if self._open:
            self.close(CloseCode.RESTARTING, "The server is restarting.")
        else:
            self.transport.abort()

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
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

    def _parse_throttled(self, backlog: memoryview) -> None:
        """Parse a flood a chunk at a time, at the allowed rate, so that only its sender waits."""
        if self.transport.is_closing():
            return
        if backlog and self._open:
            self._parse(bytes(backlog[:_THROTTLED_CHUNK_BYTES]))
            pause = _THROTTLED_CHUNK_BYTES / limits.INCOMING_BYTES.per_second
            self.loop.call_later(pause, self._parse_throttled, backlog[_THROTTLED_CHUNK_BYTES:])
        else:
            self.transport.resume_reading()

    def _send_close_frame(self, timeout: float) -> None:
        """Write the close frame that `conn` has queued, and cut the connection after `timeout`."""
        self._notify_closed()
        self.stop_keepalive()
        self.close_sent = True
        self.close_timer = self.loop.call_later(timeout, self.transport.abort)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def _notify_closed(self) -> None:
        self._open = False
        if listener := self._listener:
            self._listener = None
            asyncio.get_running_loop().call_soon(listener.on_close)
