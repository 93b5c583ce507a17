"""The JSON bodies of quick match: the queue for a stranger, and the games that it has made."""

from ..engine.state import Side, Value
from .http import Token

MOST_LIVE_ROOMS = 20


class QueueRequest(Value, frozen=True):
    game: str
    token: Token


class TokenRequest(Value, frozen=True):
    token: Token


class Paired(Value, frozen=True):
    """The caller's match. Both fields are absent while it has none."""

    room: str | None = None
    side: Side | None = None


class LiveGame(Value, frozen=True):
    room: str
    game: str
    names: tuple[str, str]


class LiveGames(Value, frozen=True):
    waiting: dict[str, int]
    """By game, how many are in the queue."""
    rooms: tuple[LiveGame, ...]
    """Newest first."""
    clock: int
    """The seconds for a turn in the queue's games."""
