"""Following each of a room's changes, with its events."""

from collections import deque
from collections.abc import AsyncIterator
from itertools import accumulate

from . import plain
from .connection import Closed, Connection
from .errors import Refused
from .history import Position
from .plain import Json


class Changes(AsyncIterator[Json]):
    """From the position at which it was made. What the socket missed is read from the log."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._history = connection, connection.history
        self._count, self._seq = self._history.count, self._history.latest.seq
        self._ready: deque[Position] = deque()

    async def __anext__(self) -> Json:
        if not self._ready:
            try:
                await self._connection.until(lambda: self._history.count > self._count)
            except Closed:
                raise StopAsyncIteration from None
            count, position = self._history.following(self._count)
            self._ready.extend(await self._leading_to(position))
            self._count, self._seq = count, position.seq
        seq, state, events = self._ready.popleft()
        return plain.copy({"seq": seq, "state": state, "events": events or []})

    async def _leading_to(self, position: Position) -> list[Position]:
        """The positions since the last one given, as far as they are known, and then this one."""
        is_next = position.seq == self._seq + 1 and position.events is not None
        if is_next or position.seq <= self._seq:  # After a failover, `seq` may fall.
            return [position]
        try:
            log = await self._connection.site.request(f"/api/rooms/{self._connection.room}/log")
        except (Refused, ConnectionError):
            return [position]
        logged = accumulate(
            log["diffs"], Position.after, initial=Position(log["seq"], log["state"])
        )
        missed = [each for each in logged if self._seq < each.seq <= position.seq]
        # The log is of one round, which may be a later one by now.
        return missed if missed and missed[-1].seq == position.seq else [*missed, position]
