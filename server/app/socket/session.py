"""A socket after its hello: each message is decoded, rate-limited and passed to the room."""

from ...engine.errors import Refusal
from ...protocol import frames, limits
from ...protocol.messages import Act, Aim, Cancel, FromClient, Ping, Press, React, Visible
from ...protocol.reasons import Reasons
from ...rooms.actor import Actor
from ...rooms.client import Client
from ..rate_limits import Throttle, TokenBucket
from .hold_timer import HoldTimer
from .transport import SocketTransport

_ACTION_COST, _WRITE_COST = 5, 0.1
"""In small messages, by the CPU time that each takes."""
_EXCESS_AIM = 0.1
"""An aim that is dropped costs no answer, and a script may well send one for each mouse event."""
_COMMAND_BYTES = 128
"""What a command takes in a mailbox, beyond its message."""


class SocketSession:
    __slots__ = (
        "_actor",
        "_aim_bucket",
        "_client",
        "_hold",
        "_message_bucket",
        "_queued_bytes",
        "_reaction_bucket",
        "_throttle",
        "_transport",
    )

    def __init__(
        self, actor: Actor, client: Client, transport: SocketTransport, throttle: Throttle | None
    ) -> None:
        """`throttle` is the address's. Without one, no rate is limited."""
        self._actor, self._client, self._hold = actor, client, HoldTimer()
        self._transport, self._throttle = transport, throttle
        self._queued_bytes = 0
        self._message_bucket = TokenBucket(limits.MESSAGES) if throttle else None
        # Aims have a bucket of their own, so that too many cannot get the shot itself refused.
        self._aim_bucket = TokenBucket(limits.AIMS) if throttle else None
        self._reaction_bucket = TokenBucket(limits.REACTIONS) if throttle else None

    def on_message(self, payload: bytes | None) -> None:
        if self._throttle:
            self._throttle.charge(1)
        try:
            message = read_message(payload)
        except Refusal as refusal:
            answer = refusal if self._within_rate() else Refusal(Reasons.TOO_MANY_MESSAGES)
            # Its traceback would keep the decoder's frames, and what they hold, in the mailbox.
            answer.__traceback__ = answer.__context__ = answer.__cause__ = None
            self._actor.refuse(self._client, answer, frames.action_id(payload or b""))
        else:
            if type(message) is Aim:
                return self._aim(message)
            if self._within_rate():
                self._dispatch(message)
            else:
                answer = Refusal(Reasons.TOO_MANY_MESSAGES)
                self._actor.refuse(self._client, answer, getattr(message, "id", None))
        self._queued_bytes += _COMMAND_BYTES + len(payload or b"")
        if self._queued_bytes > limits.UNANSWERED_BYTES:
            # This is what bounds the mailbox. A room that keeps up resumes the socket at once.
            self._queued_bytes = 0
            self._transport.pause()
            self._actor.after_queued(self._transport.resume)

    def on_close(self) -> None:
        self._actor.leave(self._client)

    def _within_rate(self) -> bool:
        if self._message_bucket is None or self._message_bucket.spend():
            return True
        self._transport.count_excess()
        return False

    def _aim(self, aim: Aim) -> None:
        if self._aim_bucket and not self._aim_bucket.spend():
            self._transport.count_excess(_EXCESS_AIM)
        elif pressed := self._hold.pressed:
            self._actor.show_aim(self._client, pressed.unit, pressed.do, aim.pull)
            if self._throttle:
                # A larger audience is shown only as many aims as would be written to this one.
                writes = min(
                    self._audience(), limits.AIM_FRAMES_PER_SECOND / limits.AIMS.per_second
                )
                self._throttle.charge(writes * _WRITE_COST)

    def _audience(self) -> int:
        """How many sockets on this node may be written to for a message from this one."""
        return len(self._actor.audience.clients) if self._client.sides else 0

    def _dispatch(self, message: FromClient) -> None:
        actor, client = self._actor, self._client
        if self._throttle and type(message) not in (Ping, Visible):
            work = _ACTION_COST if type(message) is Act else 0
            self._throttle.charge(work + self._audience() * _WRITE_COST)
        if type(message) is Act:
            actor.act(client, message, self._hold.release(message))
        elif type(message) is Press:
            self._hold.press(message)
            actor.show_aim(client, message.unit, message.do, None)
        elif type(message) is Cancel:
            self._hold.cancel()
            actor.hide_aim(client)
        elif type(message) is Ping:
            actor.ping(client)
        elif type(message) is React:
            if self._reaction_bucket is None or self._reaction_bucket.spend():
                actor.react(client, message.what)
        elif type(message) is Visible:
            client.visible = message.on
        else:
            actor.refuse(client, Refusal(Reasons.SECOND_HELLO), None)


def read_message(payload: bytes | None) -> FromClient:
    """`None` stands for a text message. Raises `Refusal`."""
    if payload is None:
        raise Refusal(Reasons.TEXT_FRAME)
    return frames.decode(payload)
