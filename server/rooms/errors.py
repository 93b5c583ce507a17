"""Why a room cannot be found, made or joined."""

from typing import ClassVar

from ..protocol.http import ErrorCode


class RoomError(Exception):
    code: ClassVar[ErrorCode]


class NoSuchRoom(RoomError):
    code = "no_such_room"

    def __init__(self) -> None:
        super().__init__("There is no such room. A room is gone 7 days after its last action.")


class WrongInvite(RoomError):
    code = "wrong_invite"


class SeatTaken(RoomError):
    code = "seat_taken"


class TooManyRooms(RoomError):
    code = "full"
