"""A place in a room, as a player or a spectator."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

from . import links, plain
from .changes import Changes
from .connection import Connection
from .delivery import Delivery
from .plain import Json
from .site import PATIENCE, Site


class Seat:
    """What `connect` gives. All that it returns is a copy, which the caller may keep or change.

    Whatever waits raises `Refused` if the room or the seat has gone, and `ConnectionError` if the
    server has.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection, self._history = connection, connection.history
        self._delivery = Delivery(connection)
        self._map: Json | None = None

    @property
    def state(self) -> Json:
        """The room's latest state, as docs/protocol.md describes it."""
        return plain.copy(self._history.latest.state)

    @property
    def seq(self) -> int:
        """How many changes have led to `state`."""
        return self._history.latest.seq

    @property
    def sides(self) -> list[int]:
        """The sides that this seat plays: both on one screen, and none for a spectator."""
        return list(self._connection.sides)

    async def map(self) -> Json | None:
        """The room's map, or None in Paperballs. It is fetched once."""
        if "map" not in self._history.latest.state["options"]:
            return None
        if self._map is None:
            path = f"/api/rooms/{self._connection.room}/map"
            self._map = await self._connection.site.request(path)
        return plain.copy(self._map)

    async def my_turn(self) -> bool:
        """Wait until this seat is to act, and say True; or until the round has ended: False."""
        history, endings = self._history, self._history.endings

        def has_ended() -> bool:
            return history.latest.has_ended or history.endings > endings

        def is_mine(state: Json) -> bool:
            return state["status"] == "playing" and state["turn"] in self._connection.sides

        await asyncio.sleep(0)  # A caller's loop must not starve the connection.
        await self._connection.until(
            lambda: has_ended() or (self._connection.socket and is_mine(history.latest.state))
        )
        return not has_ended()

    async def act(self, action: Mapping[str, Any]) -> None:
        """Play an action, and return once `state` shows it. Raises `Refused`.

        Where the room's timing needs it, this presses and holds for the action's `hold_ms`. The
        action is resent until it is answered, and takes effect at most once. It is `stale` if
        someone else plays first. Calls that overlap are played in the order that they were made.
        """
        await self._delivery.deliver(action)

    async def until(self, condition: Callable[[Json], object]) -> None:
        """Wait until `condition(state)` is true, which may be at once."""
        await self._connection.until(lambda: condition(self.state))

    def changes(self) -> AsyncIterator[Json]:
        """Each change from now on, as `{seq, state, events}`, until the seat is closed."""
        return Changes(self._connection)


@asynccontextmanager
async def connect(
    url: str, room: str | None = None, token: str | None = None, *, patience: float = PATIENCE
) -> AsyncIterator[Seat]:
    """Take the token's seat in a room, or with no token watch it.

    `url` is the site's, or else the room's link. The seat reconnects by itself, and gives up once
    the server has been away for `patience` seconds.
    """
    link = links.read_room(url, room)
    token = link.token if token is None else token
    connection = Connection(Site(link.url, patience), link.room, token)
    task = asyncio.create_task(connection.run())
    try:
        await connection.until(lambda: connection.history.count)
        yield Seat(connection)
    finally:
        task.cancel()
        await asyncio.wait([task])
