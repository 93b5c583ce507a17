"""The network address that a piece of work is done for, and is charged to.

A web node sets `current_caller` for each request, so the code that knows what something will cost
can charge for it first, however far that is from the route.
"""

from contextvars import ContextVar


class Caller:
    """One that has no limits. For any other, a `charge_` method may raise `Refusal`."""

    __slots__ = ("address",)

    def __init__(self, address: str = "") -> None:
        self.address = address

    def charge_requests(self, cost: float) -> None:
        """For costly work that is about to be done, counted as this many more requests."""

    def charge_read(self, size: int) -> None:
        """For this many bytes that are about to be read or sent."""

    def charge_stored(self, size: int) -> None:
        """For this many bytes that are about to be added to Redis."""

    def charge_room(self, cost: float = 1) -> None:
        """For a new room, or for something that counts as this many."""

    def charge_thread(self) -> None:
        """For slow work that is about to start. Its cost is known only afterwards."""

    def note_thread_time(self, seconds: float) -> None:
        """The CPU time that slow work took, which counts against the next."""


NOBODY = Caller()
"""The server itself, as when a timer fires."""

current_caller = ContextVar("current_caller", default=NOBODY)
