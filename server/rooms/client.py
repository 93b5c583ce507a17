"""One connection, as its room sees it."""

from collections.abc import Callable
from enum import IntEnum

from ..engine.errors import Refusal
from ..engine.state import Side
from . import metrics
from .frames import frame
from .messages import FromServer, Presence, Refused


class Close(IntEnum):
    BUSY = 1013
    BAD_HELLO = 4400
    WRONG_TOKEN = 4403
    NO_SUCH_ROOM = 4404
    TOO_SLOW = 4408


class Client:
    __slots__ = ("close", "seat", "sides", "token_hash", "told", "told_at", "write")

    def __init__(
        self,
        write: Callable[[bytes], None],
        close: Callable[[Close, str], None],
        token_hash: bytes | None,
    ) -> None:
        self.write = write
        """Takes a whole WebSocket frame, and never waits."""
        self.close = close
        self.token_hash = token_hash
        self.seat: Side | None = None
        self.sides: tuple[Side, ...] = ()
        self.told: Presence | None = None
        self.told_at = 0.0

    def send(self, message: FromServer) -> None:
        self.write(frame(message))

    def refuse(self, refusal: Refusal, action_id: str | None) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.send(Refused(refusal.code, refusal.message, action_id))
