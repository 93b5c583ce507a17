"""The options that several commands share. Each is also a PUNBALL_* variable."""

import os
import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import SplitResult, urlsplit

import typer

from ..local.errors import CannotRun


def variable(name: str) -> str:
    return "PUNBALL_" + name.upper().replace("-", "_")


def ignore_service_links() -> None:
    """For a Service named punball, Kubernetes sets PUNBALL_PORT to `tcp://…` in every pod."""
    for name, value in list(os.environ.items()):
        if re.fullmatch(r"PUNBALL_(\w+_)?PORT", name) and re.match("(tcp|udp|sctp)://", value):
            del os.environ[name]


def option(name: str, help: str, **more: Any) -> Any:
    return typer.Option(f"--{name}", envvar=variable(name), help=help, **more)


def split_url(url: str, *schemes: str) -> SplitResult | None:
    """None unless the URL has one of these schemes, and names something to connect to."""
    try:
        parts = urlsplit(url)
        reachable = parts.path if parts.scheme == "unix" else parts.hostname and parts.port != 0
    except ValueError:
        return None
    return parts if reachable and parts.scheme in schemes else None


def _redis_url(url: str | None) -> str | None:
    if url is not None and not split_url(url, "redis", "rediss", "unix"):
        # The URL is not repeated: it may hold a password.
        raise CannotRun(
            "--redis-url must look like redis://[user:password@]host:port, rediss://… or "
            "unix:///path, with any / ? # in the password percent-encoded"
        )
    return url


_REDIS_URL = option(
    "redis-url",
    "The Redis to use, or any node of a Redis Cluster.",
    metavar="URL",
    callback=_redis_url,
)
RedisUrl = Annotated[str, _REDIS_URL]
OptionalRedisUrl = Annotated[str | None, _REDIS_URL]
DataDir = Annotated[
    Path | None,
    option(
        "data-dir",
        "Where Punball's own Redis keeps rooms and scores. The default is your data directory.",
        metavar="DIR",
    ),
]
