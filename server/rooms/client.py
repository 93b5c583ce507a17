"""One connected socket, as its room sees it."""

from collections.abc import Callable
from typing import Final, cast

from .. import metrics
from ..callers import NOBODY, Caller
from ..engine.errors import Failure, RefusalCode
from ..engine.state import Side
from ..protocol.close_codes import CloseCode
from ..protocol.frames import frame
from ..protocol.messages import FromServer, Presence, Refused


class Client:
    __slots__ = (
        "caller",
        "close",
        "presence",
        "presence_sent_at",
        "seat",
        "sides",
        "token_hash",
        "visible",
        "write",
    )

    def __init__(
        self,
        write: Callable[[bytes], None],
        close: Callable[[CloseCode, str], None],
        token_hash: bytes | None,
        caller: Caller = NOBODY,
    ) -> None:
        self.caller = caller
        self.write: Final = write
        """Takes whole WebSocket frames, and never waits."""
        self.close = close
        self.token_hash = token_hash
        self.seat: Side | None = None
        self.sides: tuple[Side, ...] = ()
        self.visible = True
        """Whether its page is in view, as far as it has said."""
        self.presence: Presence | None = None
        """The last one that this client was sent."""
        self.presence_sent_at = 0.0

    def send(self, message: FromServer) -> None:
        self.write(frame(message))

    def refuse(self, refusal: Failure, action_id: str | None) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        code = cast(RefusalCode, refusal.code)
        self.send(Refused(code, refusal.message, refusal.reason, refusal.params, action_id))
