"""The server's own measure of a wind-up, which the referee compares with the client's claim."""

from time import monotonic
from typing import NamedTuple

from ...engine.game import Hold
from ...protocol.messages import Act, Press


class Pressed(NamedTuple):
    unit: str
    do: str
    at: float


class HoldTimer:
    """Call it as each message arrives, so that time in the room's mailbox is not counted."""

    __slots__ = ("_released", "pressed")

    def __init__(self) -> None:
        self.pressed: Pressed | None = None
        """The wind-up that is under way."""
        self._released: tuple[str, Hold] | None = None
        """The last finished wind-up, with the id of the action that ended it."""

    def press(self, press: Press) -> None:
        self.pressed = Pressed(press.unit, press.do, monotonic())

    def cancel(self) -> None:
        self.pressed = None

    def release(self, act: Act) -> Hold | None:
        """The wind-up that this action ends. A resend of the action gets the same one."""
        pressed = self.pressed
        if pressed and pressed.do == act.action.get("do"):
            self.pressed = None
            hold = Hold(pressed.unit, pressed.do, (monotonic() - pressed.at) * 1000)
            self._released = act.id, hold
        return self._released[1] if self._released and self._released[0] == act.id else None
