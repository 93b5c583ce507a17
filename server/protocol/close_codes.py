"""Why the server closed a socket."""

from enum import IntEnum


class CloseCode(IntEnum):
    FLOODING = 1008
    FRAME_TOO_LARGE = 1009
    NO_PONG = 1011
    RESTARTING = 1012
    TRY_AGAIN = 1013
    BAD_HELLO = 4400
    WRONG_TOKEN = 4403
    NO_SUCH_ROOM = 4404
    TOO_SLOW = 4408
