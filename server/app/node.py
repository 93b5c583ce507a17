"""Running one web node."""

import gc
import resource
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from typing_extensions import override
from uvicorn.config import STARTUP_FAILURE
from websockets import http11

from ..protocol import limits
from ..settings import Settings
from .application import create_app
from .socket.transport import CLOSE_SECONDS, SocketTransport


class _Server(uvicorn.Server):
    """uvicorn waits for every request before it tells the application to stop, so the requests
    that wait for a match need to be told sooner."""

    def __init__(self, config: uvicorn.Config, stop_waiting: Callable[[], None]) -> None:
        super().__init__(config)
        self._stop_waiting = stop_waiting

    @override
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stop_waiting()
        await super().shutdown(sockets)


def run(settings: Settings) -> None:
    """Returns once SIGTERM or SIGINT has drained the node."""
    for number in (signal.SIGTERM, signal.SIGINT):
        # uvicorn raises the signal again after draining, which would spoil a clean exit.
        signal.signal(number, lambda *_: None)
    _allow_many_sockets()
    # A host's cookies come with the WebSocket handshake, and may pass the library's 8 KiB.
    http11.MAX_LINE_LENGTH = limits.HEADER_BYTES
    # While a thread checks a user's map, this is how long the event loop may wait for the GIL.
    sys.setswitchinterval(0.0005)
    app = create_app(settings)
    gc.freeze()
    # A node makes almost no reference cycles, so collecting often would only waste CPU.
    gc.set_threshold(50_000)
    config = uvicorn.Config(
        app,
        host=settings.host,
        port=settings.port,
        loop="uvloop",
        http="httptools",
        ws=SocketTransport,
        ws_max_size=limits.FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=settings.silence_seconds / 2,
        ws_ping_timeout=settings.silence_seconds / 2,
        backlog=4096,
        timeout_graceful_shutdown=CLOSE_SECONDS + 1,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        access_log=False,
        log_config=None,
        workers=1,
    )
    server = _Server(config, app.state.stop_waiting)
    server.run()
    if not server.started:
        sys.exit(STARTUP_FAILURE)


def _allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
