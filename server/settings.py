"""What an operator can choose for a web node. The command line fills it in."""

from dataclasses import dataclass
from pathlib import Path

BUILT_CLIENT = Path(__file__).parent / "static"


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
    rate_limits: bool = True
    max_rooms: int = 100_000
    client_dir: Path = BUILT_CLIENT

    # Internal: tests shorten these timeouts.
    hello_seconds: float = 5
    """How long a new socket may take to say hello."""
    body_seconds: float = 20
    """How long a request's body may take to arrive."""
    silence_seconds: float = 30
    """A peer is pinged after half of this, and closed if it has not answered by the end."""
