"""Running one web node."""

import gc
import resource
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from typing_extensions import override
from uvicorn.config import STARTUP_FAILURE
from websockets import http11

from ..protocol import limits
from ..settings import Settings
from .application import create_app
from .http.admission import GRACE_SECONDS
from .http.connection import ConnectionContext, HttpConnection
from .socket.transport import CLOSE_SECONDS, SocketTransport

_SEND_BUFFER_BYTES, _RECEIVE_BUFFER_BYTES = 64 * 1024, 32 * 1024
"""The kernel's, for each connection. Left alone they grow to megabytes, which no limit counts."""
_MACOS_OPEN_MAX = 10_240


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, settings: Settings, on_stop: list[Callable[[], None]]
    ) -> None:
        super().__init__(config)
        self._settings, self._on_stop = settings, on_stop

    @override
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Connections inherit these options from the socket that accepts them."""
        await super().startup(sockets)
        for listener in (each for server in self.servers for each in server.sockets):
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER_BYTES)
            if option := getattr(socket, "TCP_USER_TIMEOUT", None):
                silence_ms = int(self._settings.silence_seconds * 1000)
                listener.setsockopt(socket.IPPROTO_TCP, option, silence_ms)

    @override
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn waits for every request before it tells the application to stop, so the requests
        need to be told sooner."""
        for tell in self._on_stop:
            tell()
        await super().shutdown(sockets)


def run(settings: Settings) -> None:
    """Returns once SIGTERM or SIGINT has drained the node."""
    for number in (signal.SIGTERM, signal.SIGINT):
        # uvicorn raises the signal again after draining, which would spoil a clean exit.
        signal.signal(number, lambda *_: None)
    allow_many_sockets()
    # A host's cookies come with the WebSocket handshake, and may pass the library's 8 KiB.
    http11.MAX_LINE_LENGTH = limits.HEAD_BYTES
    # While a thread checks a user's map, this is how long the event loop may wait for the GIL.
    sys.setswitchinterval(0.0005)
    app = create_app(settings)
    gc.freeze()
    # A node makes almost no reference cycles, so collecting often would only waste CPU.
    gc.set_threshold(50_000)
    http: Any = partial(HttpConnection, ConnectionContext(settings, app.state.limiter))
    config = uvicorn.Config(
        app,
        host=settings.host,
        port=settings.port,
        loop="uvloop",
        http=http,
        ws=SocketTransport,
        ws_max_size=limits.FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=settings.silence_seconds / 2,
        ws_ping_timeout=settings.silence_seconds / 2,
        backlog=4096,
        timeout_graceful_shutdown=max(CLOSE_SECONDS, GRACE_SECONDS) + 2,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        access_log=False,
        log_config=None,
        workers=1,
    )
    server = _Server(config, settings, app.state.on_stop)
    server.run()
    if not server.started:
        sys.exit(STARTUP_FAILURE)


def allow_many_sockets() -> None:
    """macOS calls its hard limit infinite, and refuses a soft one that is."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, _MACOS_OPEN_MAX) if hard == resource.RLIM_INFINITY else hard
    if soft != resource.RLIM_INFINITY:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
