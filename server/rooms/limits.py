"""Every limit that a client can meet. docs/operations.md says what happens at each."""

from time import monotonic
from typing import NamedTuple

from .messages import AIMS_A_SECOND


class Rate(NamedTuple):
    a_second: float
    burst: float


ROOM_LIFE_MS = 7 * 24 * 3600 * 1000
RECEIPTS = 64
LOG_LENGTH = 2000
SPECTATORS = 10_000
AIMS_SHOWN_A_SECOND = 10_000
"""To one room's sockets on one node, in all."""

BODY_BYTES = 512 * 1024
BODY_SECONDS = 20
FRAME_BYTES = 16 * 1024
NESTING = 128
HELLO_SECONDS = 5
QUEUE_BYTES = 256 * 1024
SILENT_SECONDS = 30
PAGE_ROWS = 100

MESSAGES = Rate(a_second=30, burst=100)
AIMS = Rate(a_second=AIMS_A_SECOND, burst=AIMS_A_SECOND / 2)
INCOMING_BYTES = Rate(a_second=64 * 1024, burst=32 * 1024)

ROOMS_AN_ADDRESS = Rate(a_second=0.5, burst=300)
REQUESTS_AN_ADDRESS = Rate(a_second=100, burst=2000)
SOCKETS_AN_ADDRESS = 400


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._at = monotonic()

    def spend(self, cost: float = 1) -> bool:
        """Take `cost` if that much is left."""
        now = monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.a_second)
        self._at = now
        if self._left < cost:
            return False
        self._left -= cost
        return True
