"""A socket after its hello: each message is decoded, rate-limited and passed to the room."""

from ...engine.errors import Refusal
from ...protocol import frames, limits
from ...protocol.messages import Act, Aim, Cancel, FromClient, Ping, Press, React, Visible
from ...protocol.reasons import Reasons
from ...rooms.actor import Actor
from ...rooms.client import Client
from ..rate_limits import TokenBucket
from .hold_timer import HoldTimer


class SocketSession:
    __slots__ = ("_actor", "_aim_bucket", "_client", "_hold", "_message_bucket", "_reaction_bucket")

    def __init__(self, actor: Actor, client: Client, rate_limits: bool) -> None:
        self._actor, self._client, self._hold = actor, client, HoldTimer()
        self._message_bucket = TokenBucket(limits.MESSAGES) if rate_limits else None
        # Aims have a bucket of their own, so that too many cannot get the shot itself refused.
        self._aim_bucket = TokenBucket(limits.AIMS) if rate_limits else None
        self._reaction_bucket = TokenBucket(limits.REACTIONS) if rate_limits else None

    def on_message(self, payload: bytes | None) -> None:
        try:
            message = read_message(payload)
        except Refusal as refusal:
            answer = refusal if self._within_rate() else Refusal(Reasons.TOO_MANY_MESSAGES)
            return self._actor.refuse(self._client, answer, frames.action_id(payload or b""))
        if type(message) is Aim:
            within_rate = self._aim_bucket is None or self._aim_bucket.spend()
            if within_rate and (pressed := self._hold.pressed):
                self._actor.show_aim(self._client, pressed.unit, pressed.do, message.pull)
        elif self._within_rate():
            self._dispatch(message)
        else:
            self._actor.refuse(
                self._client, Refusal(Reasons.TOO_MANY_MESSAGES), getattr(message, "id", None)
            )

    def on_close(self) -> None:
        self._actor.leave(self._client)

    def _within_rate(self) -> bool:
        return self._message_bucket is None or self._message_bucket.spend()

    def _dispatch(self, message: FromClient) -> None:
        actor, client = self._actor, self._client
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
