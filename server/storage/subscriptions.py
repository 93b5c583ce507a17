"""Sharded pub/sub, which works on a single Redis too. Any message may be lost."""

import asyncio
from collections.abc import Callable
from typing import Any

from redis.exceptions import RedisError

from .connection import Connection
from .endpoint import Endpoint
from .redis_client import RedisClient

Listener = Callable[[bytes], None]

_REPAIR_SECONDS = 0.5


class Subscriptions:
    """One listener for each channel. Subscriptions follow their channels to a new primary."""

    def __init__(self, redis: RedisClient) -> None:
        self._topology = redis.topology
        self._connections: dict[Endpoint, Connection] = {}
        self._listeners: dict[bytes, Listener] = {}
        self._subscribed_on: dict[bytes, Connection] = {}
        self._repairing: asyncio.Task[None] | None = None

    async def add(self, channel: bytes, listener: Listener) -> None:
        """Returns once Redis has confirmed it or failed. A failure is repaired later."""
        self._repairing = self._repairing or asyncio.create_task(self._repair())
        self._listeners[channel] = listener
        await self._subscribe(channel)

    def remove(self, channel: bytes) -> None:
        self._listeners.pop(channel, None)
        if (connection := self._subscribed_on.pop(channel, None)) and not connection.broken:
            connection.send(("SUNSUBSCRIBE", channel))

    async def close(self) -> None:
        if self._repairing:
            self._repairing.cancel()
        await asyncio.gather(*(connection.close() for connection in self._connections.values()))

    async def _repair(self) -> None:
        """Ping each connection, and subscribe again wherever one broke or a slot moved."""
        slots = self._topology.slots
        while True:
            await asyncio.sleep(_REPAIR_SECONDS)
            if slots is not self._topology.slots:
                slots = self._topology.slots
                self._drop_misplaced()
            for open_connection in self._connections.values():
                if not open_connection.broken:
                    open_connection.request(("PING",))
            for channel in self._listeners:
                connection = self._subscribed_on.get(channel)
                if connection is None or connection.broken:
                    self._subscribe(channel)

    def _drop_misplaced(self) -> None:
        """A server that has lost a slot does not always tell the slot's subscribers."""
        for channel, connection in self._subscribed_on.items():
            if connection is not self._connections.get(self._topology.endpoint_for(channel)):
                connection.abort(RedisError("A channel has moved."))

    def _subscribe(self, channel: bytes) -> asyncio.Future[Any]:
        endpoint = self._topology.endpoint_for(channel)
        connection = self._connections.get(endpoint)
        if connection is None or connection.broken:
            if connection:
                self._topology.suspect_change()
            connection = self._connections[endpoint] = endpoint.new_subscriber(self._on_push)
        self._subscribed_on[channel] = connection
        return connection.request(("SSUBSCRIBE", channel))

    def _on_push(self, push: list[Any]) -> None:
        kind, channel, payload = push
        if kind == b"sunsubscribe":
            self._subscribed_on.pop(channel, None)
        elif listener := self._listeners.get(channel):
            listener(payload)
