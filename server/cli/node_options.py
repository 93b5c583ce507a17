"""A web node's options, which `punball web` and `punball serve` both take."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Literal

from ..engine.state import LONGEST_CLOCK, SHORTEST_CLOCK
from ..local.errors import CannotRun
from ..notices.origins import PushOrigins
from ..protocol import limits
from ..settings import Settings
from .options import option, split_url, variable
from .word_list import read_word_list


def _items(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^,\s]+", text))


def _public_url(url: str | None) -> str | None:
    if url is None:
        return None
    parts = split_url(url, "http", "https")
    if not parts or parts.query or parts.fragment or parts.username is not None:
        raise CannotRun("--public-url must look like https://example.org or https://example.org/a")
    return url.rstrip("/")


def _origins(text: str) -> str:
    origins = [origin.rstrip("/").lower() for origin in _items(text)]
    for origin in origins:
        parts = split_url(origin, "http", "https")
        if not parts or origin != f"{parts.scheme}://{parts.netloc}":
            raise CannotRun(f"--allowed-origins: {origin} is no origin like https://example.org")
    return ",".join(origins)


def _networks(name: str, help: str, default: str | bool = False) -> Any:
    def check(text: str) -> str:
        for network in _items(text):
            try:
                ip_network(network)
            except ValueError as error:
                raise CannotRun(f"--{name}: {error}") from error
        return text

    return option(name, help, metavar="NETWORKS", callback=check, show_default=default)


def _push_origins(text: str) -> str:
    """An empty list becomes `none`, since a child would read an empty variable as unset."""
    try:
        PushOrigins(_listed_push_origins(text))
    except ValueError as error:
        raise CannotRun(f"--push-origins: {error}") from error
    return ",".join(_items(text)) or "none"


def _listed_push_origins(text: str) -> tuple[str, ...]:
    return () if text.lower() == "none" else _items(text)


def _notice_seconds(seconds: float) -> float:
    most = limits.ROOM_LIFE_MS // 1000
    if not 0 <= seconds <= most:
        raise CannotRun(f"--notice-seconds must be from 0 to {most}")
    return seconds


def _word_list(path: Path | None) -> Path | None:
    """Read here too, so that `serve` names a fault in it before it starts anything."""
    if path:
        read_word_list(path)
    return path and path.absolute()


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
    _networks(
        "trusted-proxies",
        "Addresses or networks whose X-Forwarded-* headers are believed, with commas between.",
    ),
]
MetricsFrom = Annotated[
    str,
    _networks(
        "metrics-from", "Addresses or networks that may read /metrics, with commas between.", "any"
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
QueueClock = Annotated[
    int,
    option(
        "queue-clock",
        "The seconds for a turn in a quick match.",
        min=SHORTEST_CLOCK,
        max=LONGEST_CLOCK,
        metavar="SECONDS",
    ),
]
WordList = Annotated[
    Path | None,
    option(
        "blocked-words",
        "A UTF-8 file of words, one a line, that no name may hold.",
        metavar="FILE",
        callback=_word_list,
    ),
]
ClientDir = Annotated[
    Path,
    option("client-dir", "A build of the page to serve.", metavar="DIR", show_default="built in"),
]
_DEFAULT_PUSH_ORIGINS = ",".join(Settings.push_origins)
PushOriginList = Annotated[
    str,
    option(
        "push-origins",
        "The push services that turn notices may go to, with commas between, or none. A host may "
        "begin with *.",
        metavar="ORIGINS",
        callback=_push_origins,
        show_default="the browser makers' own",
    ),
]
NoticeSeconds = Annotated[
    float,
    option(
        "notice-seconds",
        "How long a turn waits before a player who is away gets a notice.",
        metavar="SECONDS",
        callback=_notice_seconds,
    ),
]
PushesAtOnce = Annotated[int, option("pushes-at-once", "Internal: for tests.", hidden=True, min=1)]


def _internal_timeout(name: str) -> Any:
    return option(name, "Internal: for tests.", hidden=True, min=0.01)


@dataclass(frozen=True)
class NodeOptions:
    """As they are typed. Each has the name of the field of `Settings` that it fills."""

    host: Host = Settings.host
    port: Port = Settings.port
    public_url: PublicUrl = None
    allowed_origins: AllowedOrigins = ""
    trusted_proxies: TrustedProxies = ""
    metrics_from: MetricsFrom = ""
    rate_limits: RateLimits = "on"
    max_rooms: MaxRooms = Settings.max_rooms
    queue_clock: QueueClock = Settings.queue_clock
    blocked_words: WordList = None
    client_dir: ClientDir = Settings.client_dir
    push_origins: PushOriginList = _DEFAULT_PUSH_ORIGINS
    notice_seconds: NoticeSeconds = Settings.notice_seconds
    push_seconds: Annotated[float, _internal_timeout("push-seconds")] = Settings.push_seconds
    pushes_at_once: PushesAtOnce = Settings.pushes_at_once
    hello_seconds: Annotated[float, _internal_timeout("hello-seconds")] = Settings.hello_seconds
    body_seconds: Annotated[float, _internal_timeout("body-seconds")] = Settings.body_seconds
    stall_seconds: Annotated[float, _internal_timeout("stall-seconds")] = Settings.stall_seconds
    silence_seconds: Annotated[float, _internal_timeout("silence-seconds")] = (
        Settings.silence_seconds
    )

    def settings(self, redis_url: str) -> Settings:
        parsed: dict[str, Any] = {
            "allowed_origins": _items(self.allowed_origins),
            "trusted_proxies": _items(self.trusted_proxies),
            "metrics_from": _items(self.metrics_from),
            "push_origins": _listed_push_origins(self.push_origins),
            "blocked_words": read_word_list(self.blocked_words) if self.blocked_words else (),
            "rate_limits": self.rate_limits == "on",
        }
        return Settings(redis_url=redis_url, **vars(self) | parsed)

    def environment(self) -> dict[str, str]:
        """The variables that give a child `punball web` the same options."""
        return {
            variable(name): "" if value is None else str(value)
            for name, value in vars(self).items()
        }


def takes_node_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each field of `NodeOptions` in the place of the command's first parameter."""
    shared = signature(NodeOptions).parameters
    _, *own = signature(command).parameters.values()

    @wraps(command)
    def with_options(**given: Any) -> None:
        command(NodeOptions(**{name: given.pop(name) for name in shared}), **given)

    parameters = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (*own, *shared.values())]
    with_options.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return with_options
