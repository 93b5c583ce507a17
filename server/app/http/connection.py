"""uvicorn's HTTP protocol, extended with the limits that it leaves to a proxy.

uvicorn parses whatever arrives, at once. Here the bytes wait in a backlog, and the parser is given
a line or a stretch of body at a time. So a head can be measured before it is whole, and a pipelined
request stays unparsed until the one before it has been answered.

The base class is not part of uvicorn's public interface: tests/app/test_private_names.py fails if a
name that is used here goes.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import httptools
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from typing_extensions import override
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.flow_control import CLOSE_HEADER, FlowControl
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from ...engine.errors import Failure
from ...protocol import limits
from ...protocol.reasons import Reasons
from ...settings import Settings
from ..rate_limits import AddressLimiter, Throttle, address_of_host
from ..responses import error_response
from .admission import GRACE_SECONDS
from .slots import Slots

log = logging.getLogger(__name__)

_LINGER_SECONDS = 2
_PIECES_PER_TURN = 256
"""After this many lines or stretches of body, other connections get their turn."""
_CHUNK_FRAMING_BYTES = len(b"1\r\n\r\n")
_PIECE_COST, _READ_COST = 0.01, 0.05
"""In requests, by the CPU time that each takes."""


@dataclass
class ConnectionContext:
    """What all of a node's connections share."""

    settings: Settings
    limiter: AddressLimiter
    slots: Slots = field(default_factory=Slots)

    def __post_init__(self) -> None:
        no_app: Any = None
        proxies = list(self.settings.trusted_proxies)
        self._proxies = ProxyHeadersMiddleware(no_app, proxies).trusted_hosts

    def peer_address(self, host: str) -> str | None:
        """None for a trusted proxy, whose connections are not one person's, or with limits off."""
        is_counted = self.settings.rate_limits and host not in self._proxies
        return address_of_host(host) if is_counted else None

    def forwarded_address(self, headers: Headers) -> str | None:
        forwarded = self.settings.rate_limits and ",".join(headers.getlist("x-forwarded-for"))
        if not forwarded:
            return None
        return address_of_host(self._proxies.get_trusted_client_address(forwarded)[0])


class _BacklogFlow(FlowControl):
    """Reads no more while there is a backlog, whoever asks for more."""

    def __init__(self, transport: asyncio.Transport, backlog: bytearray) -> None:
        super().__init__(transport)
        self._backlog = backlog

    @override
    def resume_reading(self) -> None:
        if not self._backlog:
            super().resume_reading()


class _ResponseTransport(NamedTuple):
    """As much of a transport as uvicorn uses to answer a request."""

    write: Callable[[bytes], None]
    is_closing: Callable[[], bool]
    close: Callable[[], None]


class HttpConnection(HttpToolsProtocol):
    """`cycle` is None from the end of one exchange until the next request's head is whole."""

    def __init__(self, context: ConnectionContext, **for_uvicorn: Any) -> None:
        super().__init__(**for_uvicorn)
        self._context = context
        self._backlog = bytearray()
        self._cost = 1.0
        """What has not been charged to the throttle yet. A new connection counts as a request."""
        self._awaited: Throttle | None = None
        self._head_bytes = self._body_bytes = 0
        """Of the request under way. Chunks' extensions and trailers count with the head."""
        self._declared_bytes = 0
        self._unsent_bytes = 0
        """As of the last write, or the last look at whether the peer is reading."""
        self._in_body = self._lingering = False

    @override
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _BacklogFlow(transport, self._backlog)
        self._address = self._context.peer_address(self.client[0] if self.client else "")
        self._payer = self._address
        """Whose the latest request is: behind a trusted proxy, the forwarded address."""
        self._slot = self._context.slots.open(transport, self._address)
        self._wait_for_peer()
        self._context.slots.make_room(self._address)

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        self._backlog.clear()
        self._slot.release()
        if self._awaited:
            self._awaited.cancel(self._take_turn)
        super().connection_lost(exc)
        self._unset_keepalive_if_required()
        self._forget_request()

    @override
    def data_received(self, data: bytes) -> None:
        self._backlog += data
        self._cost += _READ_COST + len(data) / limits.BYTES_PER_REQUEST
        self._go_on()

    @override
    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._payer = self._address

    @override
    def on_header(self, name: bytes, value: bytes) -> None:
        self._head_bytes += limits.HEADER_OVERHEAD_BYTES
        if not self._in_body:  # uvicorn would pass a trailer off as a header.
            super().on_header(name, value)

    @override
    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        headers = Headers(raw=self.headers)
        self._payer = self._address or self._context.forwarded_address(headers)
        if self.cycle:
            self._in_body = True
            self._declared_bytes = int(headers.get("content-length", 0))
            closing_gently: Any = _ResponseTransport(
                self.transport.write, self._is_closing, self._close
            )
            self.cycle.transport = closing_gently

    @override
    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._head_bytes -= len(body)
        self._body_bytes += len(body)

    def on_chunk_complete(self) -> None:
        """httptools calls this. A body may come in chunks as small as its sender likes."""
        self._head_bytes -= _CHUNK_FRAMING_BYTES

    @override
    def on_message_complete(self) -> None:
        if self.cycle:
            super().on_message_complete()
            self._in_body = False
            if self.cycle.response_complete:
                self._forget_request()
            elif not self.flow.write_paused:
                self._slot.stop_waiting()

    @override
    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._wait_for_peer()
        if not self._in_body:
            self._forget_request()
        self._go_on()

    @override
    def pause_writing(self) -> None:
        super().pause_writing()
        self._wait_for_peer()
        self.loop.call_soon(self._count_memory)

    @override
    def resume_writing(self) -> None:
        super().resume_writing()
        if not self._is_over():
            self._wait_afresh()
        self.loop.call_soon(self._go_on)

    @override
    def send_400_response(self, msg: str) -> None:
        self._refuse(Failure(Reasons.NOT_HTTP))

    @override
    def _should_upgrade(self) -> bool:
        """Whatever the upgrade is to, the parser has skipped the body, so the request must wait."""
        return True

    @override
    def handle_websocket_upgrade(self) -> None:
        if self.scope["method"] == "CONNECT":
            self._refuse(Failure(Reasons.NOT_HTTP))
        elif self._get_upgrade() != b"websocket":
            self._parse_again_without_upgrade()
        elif self._slot.hold(self._head_bytes, self._payer):
            self._slot.stop_waiting()
            self._backlog.clear()
            self.flow.resume_reading()
            super().handle_websocket_upgrade()
            socket: Any = self.transport.get_protocol()
            socket.slot = self._slot
            self.parser = None  # type: ignore[assignment]
        else:
            self._refuse_for_memory()

    @override
    def shutdown(self) -> None:
        if self.cycle is None and (self._head_bytes or self._backlog):
            self._refuse(Failure(Reasons.STOPPING))
        else:
            super().shutdown()
        self.loop.call_later(GRACE_SECONDS + 0.5, self.transport.abort)

    def _go_on(self) -> None:
        """Parse what may be parsed, as soon as it is this address's turn."""
        if self._is_over():
            return
        if self._backlog:
            self._unset_keepalive_if_required()
        if self._backlog and self._may_parse() and not self._awaited:
            throttle = self._throttle()
            if throttle is None or throttle.is_clear():
                return self._take_turn()
            self._awaited = throttle
            throttle.wait(self._take_turn)
        self._settle()

    def _take_turn(self) -> None:
        throttle, self._awaited = self._awaited or self._throttle(), None
        for _ in range(_PIECES_PER_TURN):
            if self._is_over() or not (self._backlog and self._may_parse()):
                break
            self._parse_piece()
        else:
            self.loop.call_soon(self._go_on)
        if throttle:
            throttle.charge(self._cost)
        self._cost = 0
        self._settle()

    def _parse_piece(self) -> None:
        """A request can end only where a line or its declared body does."""
        if self._lingering:
            return self._backlog.clear()
        body_left = max(0, self._declared_bytes - self._body_bytes)
        size = body_left or self._backlog.find(b"\n") + 1 or len(self._backlog)
        piece = bytes(self._backlog[:size])
        del self._backlog[:size]
        self._cost += _PIECE_COST
        self._head_bytes += len(piece)
        super().data_received(piece)
        if self._head_bytes > limits.HEAD_BYTES and not self._is_over():
            self._refuse(Failure(Reasons.HEADERS_TOO_LARGE, kib=limits.HEAD_BYTES // 1024))

    def _parse_again_without_upgrade(self) -> None:
        """A server may ignore an offer such as `Upgrade: h2c`, but the parser cannot."""
        method, version = self.scope["method"].encode(), self.scope["http_version"].encode()
        lines = [b"%b: %b\r\n" % header for header in self.headers if header[0] != b"upgrade"]
        self._backlog[:0] = b"%b %b HTTP/%b\r\n%b\r\n" % (
            method,
            self.url,
            version,
            b"".join(lines),
        )
        self._head_bytes = 0
        self.parser = httptools.HttpRequestParser(self)

    def _settle(self) -> None:
        if self._is_over():
            return
        if self._backlog:
            self.flow.pause_reading()
        elif not (self._is_answering() and self.cycle.body):  # Else, once the route has taken it.
            self.flow.resume_reading()
        self._count_memory()

    def _count_memory(self) -> None:
        if self.parser is None:
            return
        held = len(self._backlog) + self.transport.get_write_buffer_size() + self._head_bytes
        if self._is_answering():
            held += self._body_bytes
        if not self._slot.hold(held, self._payer):
            self._refuse_for_memory()

    def _throttle(self) -> Throttle | None:
        # A proxy's next request may be somebody else's.
        address = self._payer if self._in_body else self._address
        return self._context.limiter.http_throttle(address) if address else None

    def _may_parse(self) -> bool:
        is_between_requests = self.cycle is None and not self.flow.write_paused
        return is_between_requests or self._in_body or self._lingering

    def _is_answering(self) -> bool:
        return bool(self.cycle) and not (self.cycle.response_complete or self.cycle.disconnected)

    def _is_over(self) -> bool:
        """The connection is closed, or has become a socket."""
        return self.parser is None or self.transport.is_closing()

    def _is_closing(self) -> bool:
        return self._lingering or self._is_over()

    def _forget_request(self) -> None:
        self.cycle = self.scope = self.headers = None  # type: ignore[assignment]
        self.url = b""
        self._head_bytes = self._body_bytes = self._declared_bytes = 0

    def _wait_afresh(self) -> None:
        """A peer that is reading, however large the answer, has not stalled."""
        self._slot.stop_waiting()
        self._wait_for_peer()

    def _wait_for_peer(self) -> None:
        self._unsent_bytes = self.transport.get_write_buffer_size()
        self._slot.start_waiting(self._context.settings.stall_seconds, self._on_stall)

    def _on_stall(self) -> None:
        if 0 < self.transport.get_write_buffer_size() < self._unsent_bytes:
            return self._wait_afresh()
        log.warning(
            "A connection was closed, since it neither finished a request nor read its answer.",
            extra={"address": self._payer or (self.client and self.client[0])},
        )
        if self._head_bytes and not self.transport.get_write_buffer_size():
            self._refuse(Failure(Reasons.REQUEST_TOO_SLOW))
            self.loop.call_later(_LINGER_SECONDS, self.transport.abort)
        else:
            self._slot.abort()

    def _refuse_for_memory(self) -> None:
        log.warning(
            "A connection was closed, since requests and unread answers hold too much memory.",
            extra={"address": self._payer},
        )
        if self.transport.get_write_buffer_size():
            self._slot.abort()
        else:
            self._refuse(Failure(Reasons.BUSY))

    def _refuse(self, failure: Failure) -> None:
        """Answer in the application's place, unless it has begun to, and close."""
        if self._is_closing():
            return
        if not (self.cycle and self.cycle.response_started):
            response = error_response(HTTPConnection({"type": "http", "headers": []}), failure)
            headers = {*self.server_state.default_headers, *response.raw_headers, CLOSE_HEADER}
            lines = b"".join(b"%b: %b\r\n" % header for header in sorted(headers))
            self.transport.write(
                STATUS_LINE[response.status_code] + lines + b"\r\n" + response.body
            )
        if self.cycle:
            self.cycle.disconnected = True
            self.cycle.message_event.set()
        self._linger()

    def _close(self) -> None:
        if self._in_body or self._backlog:
            self._linger()
        else:
            self.transport.close()

    def _linger(self) -> None:
        """Closing with input unread would reset the connection, and might lose the answer."""
        if self._is_closing():
            return
        self._lingering = True
        self._backlog.clear()
        self._forget_request()
        # The old parser may hold most of a header.
        self.parser = httptools.HttpRequestParser(self)
        self._wait_for_peer()
        self.transport.write_eof()
        self.loop.call_later(_LINGER_SECONDS, self.transport.close)
        self._settle()
