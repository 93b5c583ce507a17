"""The options that several commands share. Each is also a PUNBALL_* variable."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import SplitResult, urlsplit

import typer

from ..local.errors import CannotRun


def variable(name: str) -> str:
    return "PUNBALL_" + name.upper().replace("-", "_")


def option(name: str, help: str, **more: Any) -> Any:
    return typer.Option(f"--{name}", envvar=variable(name), help=help, **more)


def items(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^,\s]+", text))


def _split(url: str, *schemes: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        reachable = parts.path if parts.scheme == "unix" else parts.hostname and parts.port != 0
    except ValueError:
        return None
    return parts if reachable and parts.scheme in schemes else None


def _redis_url(url: str | None) -> str | None:
    if url is not None and not _split(url, "redis", "rediss", "unix"):
        # The URL is not repeated: it may hold a password.
        raise CannotRun(
            "--redis-url must look like redis://[user:password@]host:port, rediss://… or "
            "unix:///path, with any / ? # in the password percent-encoded"
        )
    return url


def _public_url(url: str | None) -> str | None:
    if url is None:
        return None
    parts = _split(url, "http", "https")
    if not parts or parts.query or parts.fragment or parts.username is not None:
        raise CannotRun("--public-url must look like https://example.org or https://example.org/a")
    return url.rstrip("/")


def _origins(text: str) -> str:
    origins = [origin.rstrip("/").lower() for origin in items(text)]
    for origin in origins:
        parts = _split(origin, "http", "https")
        if not parts or origin != f"{parts.scheme}://{parts.netloc}":
            raise CannotRun(f"--allowed-origins: {origin} is no origin like https://example.org")
    return ",".join(origins)


def _proxies(text: str) -> str:
    for proxy in items(text):
        try:
            ip_network(proxy)
        except ValueError as error:
            raise CannotRun(f"--trusted-proxies: {error}") from error
    return text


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
Host = Annotated[str, option("host", "The address to listen on; 0.0.0.0 is all.", metavar="HOST")]
Port = Annotated[int, option("port", "The port to listen on.", min=0, max=65535, metavar="PORT")]
PublicUrl = Annotated[
    str | None,
    option(
        "public-url",
        "The address to put in shared links, where it is not the one that the browser used.",
        metavar="URL",
        callback=_public_url,
    ),
]
AllowedOrigins = Annotated[
    str,
    option(
        "allowed-origins",
        "Other sites whose pages may use the API and the sockets, with commas between.",
        metavar="ORIGINS",
        callback=_origins,
        show_default=False,
    ),
]
TrustedProxies = Annotated[
    str,
    option(
        "trusted-proxies",
        "Addresses or networks whose X-Forwarded-* headers are believed, with commas between.",
        metavar="NETWORKS",
        callback=_proxies,
        show_default=False,
    ),
]
RateLimits = Annotated[
    Literal["on", "off"],
    option(
        "rate-limits",
        "off lifts the limits on rate and on counts per address, for load tests.",
        case_sensitive=False,
    ),
]
MaxRooms = Annotated[int, option("max-rooms", "The most rooms at once.", min=1, metavar="N")]
ClientDir = Annotated[
    Path,
    option("client-dir", "A build of the page to serve.", metavar="DIR", show_default="built in"),
]
