"""Why a room cannot be reached. Each `code` is part of the public contract."""


class RoomError(Exception):
    code: str


class NoSuchRoom(RoomError):
    code = "no_such_room"

    def __init__(self) -> None:
        super().__init__("There is no such room. A room is gone 7 days after its last action.")


class WrongInvite(RoomError):
    code = "wrong_invite"


class SeatTaken(RoomError):
    code = "seat_taken"


class Unavailable(RoomError):
    """Redis is away or full. Whether the last command took effect is unknown."""

    code = "unavailable"


class NewerFormat(Unavailable):
    code = "newer_format"

    def __init__(self, what: str, found: int, known: int) -> None:
        super().__init__(
            f"{what} is stored in format {found}, and this version of Punball reads up to "
            f"format {known}. Upgrade the server."
        )


class Full(Unavailable):
    code = "full"
