"""One connection's gesture: timed for the referee, and shown live to everyone else."""

from time import monotonic
from typing import NamedTuple

from ..engine.game import Hold
from .actor import Actor
from .client import Client
from .messages import Act, Press


class _Pressed(NamedTuple):
    unit: str
    do: str
    at: float


class Hand:
    """Call it as each message arrives, so that the room's queue adds nothing to a hold."""

    __slots__ = ("_actor", "_client", "_pressed", "_released")

    def __init__(self, actor: Actor, client: Client) -> None:
        self._actor = actor
        self._client = client
        self._pressed: _Pressed | None = None
        self._released: tuple[str, Hold] | None = None

    def press(self, press: Press) -> None:
        self._pressed = _Pressed(press.unit, press.do, monotonic())
        self._actor.show_hand(self._client, press.unit, press.do, None)

    def aim(self, pull: tuple[float, float]) -> None:
        if pressed := self._pressed:
            self._actor.show_hand(self._client, pressed.unit, pressed.do, pull)

    def cancel(self) -> None:
        self._pressed = None
        self._actor.hide_hand(self._client)

    def release(self, act: Act) -> Hold | None:
        """A press serves one action, and that action's resends."""
        pressed = self._pressed
        if pressed and pressed.do == act.action.get("do"):
            self._pressed = None
            hold = Hold(pressed.unit, pressed.do, (monotonic() - pressed.at) * 1000)
            self._released = act.id, hold
        return self._released[1] if self._released and self._released[0] == act.id else None
