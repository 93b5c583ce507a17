"""Running one web node."""

import gc
import resource
import signal
import sys
from contextlib import suppress

import uvicorn

from ..rooms import limits
from ..settings import Settings
from . import site
from .wire import CLOSE_SECONDS, Wire


def run(settings: Settings) -> None:
    """Returns once SIGTERM or SIGINT has drained the node."""
    for number in (signal.SIGTERM, signal.SIGINT):
        # uvicorn raises the signal again after draining, which would spoil a clean exit.
        signal.signal(number, lambda *_: None)
    _allow_many_sockets()
    # While a thread checks a user's map, the event loop waits this long for each of its turns.
    sys.setswitchinterval(0.0005)
    app = site.create(settings)
    gc.freeze()
    # Almost nothing here makes cycles, and each pass over the young objects finds none.
    gc.set_threshold(50_000)
    uvicorn.run(
        app,
        host=settings.host,
        port=settings.port,
        loop="uvloop",
        http="httptools",
        ws=Wire,
        ws_max_size=limits.FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=limits.SILENT_SECONDS / 2,
        ws_ping_timeout=limits.SILENT_SECONDS / 2,
        backlog=4096,
        timeout_graceful_shutdown=CLOSE_SECONDS + 1,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        access_log=False,
        log_config=None,
    )


def _allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
