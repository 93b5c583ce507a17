"""The failure to find a room."""

from ..engine.errors import Failure
from ..protocol import limits
from ..protocol.reasons import Reasons


class NoSuchRoom(Failure):
    def __init__(self) -> None:
        super().__init__(Reasons.NO_SUCH_ROOM, days=limits.ROOM_LIFE_DAYS)
