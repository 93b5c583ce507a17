"""A WebSocket with no task and no queue of its own: frames in are calls, frames out are bytes.

ASGI would cost each socket a parked task, and each message an `await` and a fresh encoding. So
once Starlette has routed and accepted a socket, the route takes it over through this class.
"""

import asyncio
import socket
from contextlib import suppress
from typing import Protocol

from starlette.types import Scope
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, apply_mask  # type: ignore[attr-defined]

from ..rooms import limits
from ..rooms.frames import FINAL_BINARY

EXTENSION = "punball.wire"
CLOSE_SECONDS = 2
"""How long a peer gets to take its close frame."""
SLOW_CLOSE_SECONDS = 10
"""The same for one that has a backlog to read first."""
TOO_SLOW = 4408

_SEND_BUFFER_BYTES = 64 * 1024
_SIP_BYTES = 2048
_LONGEST_REASON = 123
_HEADER_BYTES, _MASKED, _SHORT_PAYLOAD = 6, 0x80, 125


class Listener(Protocol):
    def hear(self, payload: bytes | None) -> None:
        """A binary message, or `None` for a text one."""

    def part(self) -> None:
        """Called once, and never from inside a `write` or a `close`."""


class Wire(WebSocketsSansIOProtocol):
    _listener: Listener | None = None
    _intake: limits.Allowance | None = None
    _taken_over = False
    _open = False
    _spoke_early = False
    _between_frames = False
    """The general parser is known to hold no part of a frame. Once in doubt, always in doubt."""

    @staticmethod
    def of(scope: Scope) -> "Wire":
        wire: Wire = scope["extensions"][EXTENSION]["wire"]
        return wire

    def take_over(self, listener: Listener | None, *, metered: bool) -> None:
        """Call right after accepting. The socket then outlives its route."""
        self._listener = listener
        self._intake = limits.Allowance(limits.INCOMING_BYTES) if metered else None
        self._taken_over = True
        del self.request, self.response, self.scope
        if self.transport.is_closing():
            return self._part_soon()
        self._open = True
        self._between_frames = not self._spoke_early
        self.transport.set_write_buffer_limits(limits.QUEUE_BYTES)
        tcp = self.transport.get_extra_info("socket")
        with suppress(OSError):
            tcp.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
            if option := getattr(socket, "TCP_USER_TIMEOUT", None):
                tcp.setsockopt(socket.IPPROTO_TCP, option, limits.SILENT_SECONDS * 1000)

    def write(self, frame: bytes) -> None:
        if self._open and not self.transport.is_closing():
            self.transport.write(frame)

    def close(self, code: int, reason: str = "", patience: float = CLOSE_SECONDS) -> None:
        if self._open and not self.transport.is_closing():
            self.conn.send_close(code, reason.encode()[:_LONGEST_REASON].decode(errors="ignore"))
            self._say_goodbye(patience)

    # The rest overrides uvicorn.

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"wire": self}
        try:
            with suppress(ClientDisconnected):
                await self.app(self.scope, self.receive, self.send)
        finally:
            if not self._taken_over:
                self.transport.close()

    def data_received(self, data: bytes) -> None:
        if not self._taken_over:
            self._spoke_early = self.handshake_initiated or not data.endswith(b"\r\n\r\n")
        if self._intake is None or self._intake.spend(len(data)):
            self._parse(data)
        else:
            self.transport.pause_reading()
            self._sip(memoryview(data))

    def send_receive_event_to_app(self) -> None:
        payload, self.frames = b"".join(self.frames), []
        if self._open and self._listener:
            self._listener.hear(payload if self.curr_msg_data_type == "bytes" else None)

    def handle_parser_exception(self) -> None:
        if not self._taken_over:
            super().handle_parser_exception()
        elif self._open:
            # Closing with input unread would reset the connection, and lose the close frame.
            self._say_goodbye(CLOSE_SECONDS)
            self.transport.write_eof()

    def pause_writing(self) -> None:
        self.loop.call_soon(self.close, TOO_SLOW, "You fell too far behind.", SLOW_CLOSE_SECONDS)

    def keepalive_timeout(self) -> None:
        self.close(CloseCode.INTERNAL_ERROR, "No answer to pings.")

    def shutdown(self) -> None:
        if self._open:
            self.close(CloseCode.SERVICE_RESTART, "The server is restarting.")
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._part_soon()

    def _parse(self, data: bytes) -> None:
        """Nearly every read is a few whole, short frames, which need no general parser."""
        while self._between_frames and data:
            end = _HEADER_BYTES + data[1] - _MASKED if len(data) > 1 else 0
            if not _HEADER_BYTES <= end <= min(len(data), _HEADER_BYTES + _SHORT_PAYLOAD):
                self._between_frames = False
                break
            frame, data = data[:end], data[end:]
            if frame[0] != FINAL_BINARY or self.frames:
                self._parse_in_full(frame)
            elif self._open and self._listener:
                self._listener.hear(apply_mask(frame[_HEADER_BYTES:], frame[2:_HEADER_BYTES]))
        if data:
            self._parse_in_full(data)

    def _parse_in_full(self, data: bytes) -> None:
        if self.conn.parser_exc is None:
            super().data_received(data)

    def _sip(self, backlog: memoryview) -> None:
        """A flood is parsed a little at a time, so that it holds up only its own sender."""
        if self.transport.is_closing():
            return
        if backlog and self._open:
            self._parse(bytes(backlog[:_SIP_BYTES]))
            pause = _SIP_BYTES / limits.INCOMING_BYTES.a_second
            self.loop.call_later(pause, self._sip, backlog[_SIP_BYTES:])
        else:
            self.transport.resume_reading()

    def _say_goodbye(self, patience: float) -> None:
        self._part_soon()
        self.stop_keepalive()
        self.close_sent = True
        self.close_timer = self.loop.call_later(patience, self.transport.abort)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def _part_soon(self) -> None:
        self._open = False
        if listener := self._listener:
            self._listener = None
            asyncio.get_running_loop().call_soon(listener.part)
