"""What an operator can choose for a web node. The command line fills it in."""

from dataclasses import dataclass
from pathlib import Path

BUILT_CLIENT = Path(__file__).parent / "static"
BROWSER_PUSH_ORIGINS = (
    "https://fcm.googleapis.com",  # Chrome, and most browsers that are built on Chromium
    "https://jmt17.google.com",  # some builds of Chromium
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",  # Edge
)


@dataclass(frozen=True, kw_only=True)
class Settings:
    redis_url: str
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    """The address to put in shared links, where it is not the one that the browser used."""
    allowed_origins: tuple[str, ...] = ()
    """Origins of other sites whose pages may use the API and the sockets."""
    trusted_proxies: tuple[str, ...] = ()
    """Addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    metrics_from: tuple[str, ...] = ()
    """Addresses or networks that may read /metrics. With none, any may."""
    rate_limits: bool = True
    max_rooms: int = 100_000
    queue_clock: int = 30
    """The seconds for a turn in a quick match."""
    blocked_words: tuple[str, ...] = ()
    """Words and phrases that no name may hold."""
    client_dir: Path = BUILT_CLIENT
    push_origins: tuple[str, ...] = BROWSER_PUSH_ORIGINS
    """The only origins that turn notices are sent to. With none, notices are off."""
    notice_seconds: float = 30
    """How long a turn waits before a seat that is away is told of it."""

    # Internal: tests shorten these timeouts.
    hello_seconds: float = 5
    """How long a new socket may take to say hello."""
    body_seconds: float = 20
    """How long a request's body may take to arrive."""
    stall_seconds: float = 30
    """How long a peer may take to read more of an answer, or to send the whole of a request."""
    push_seconds: float = 10
    """How long a push service may take to answer."""
    pushes_at_once: int = 256
    """The most notices under way to one entry of `push_origins`. The rest wait in Redis."""
    silence_seconds: float = 30
    """A peer is pinged after half of this, and closed if it has not answered by the end."""
