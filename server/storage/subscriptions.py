"""Sharded pub/sub, which works on a single Redis too. Any message may be lost."""

import asyncio
from collections.abc import Callable
from typing import Any

from .connection import Connection
from .redis_client import Address, RedisClient

Listener = Callable[[bytes], None]


class Subscriptions:
    """One listener for each channel. The owner must call `resubscribe` every second or so."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._connections: dict[Address, Connection] = {}
        self._listeners: dict[bytes, Listener] = {}
        self._subscribed_on: dict[bytes, Connection] = {}

    async def add(self, channel: bytes, listener: Listener) -> None:
        """Returns once Redis has confirmed it or failed. `resubscribe` repairs a failure."""
        self._listeners[channel] = listener
        await self._subscribe(channel)

    def remove(self, channel: bytes) -> None:
        self._listeners.pop(channel, None)
        if (connection := self._subscribed_on.pop(channel, None)) and not connection.broken:
            connection.send(("SUNSUBSCRIBE", channel))

    def resubscribe(self) -> None:
        """Ping each connection, and subscribe again wherever one broke or a slot moved."""
        for open_connection in self._connections.values():
            if not open_connection.broken:
                open_connection.request(("PING",))
        for channel in self._listeners:
            connection = self._subscribed_on.get(channel)
            if connection is None or connection.broken:
                self._subscribe(channel)

    async def close(self) -> None:
        await asyncio.gather(*(connection.close() for connection in self._connections.values()))

    def _subscribe(self, channel: bytes) -> asyncio.Future[Any]:
        address = self._redis.owner(channel)
        connection = self._connections.get(address)
        if connection is None or connection.broken:
            if connection:
                self._redis.refresh_slots()
            connection = self._connections[address] = self._redis.connect(address, self._on_push)
        self._subscribed_on[channel] = connection
        return connection.request(("SSUBSCRIBE", channel))

    def _on_push(self, push: list[Any]) -> None:
        kind, channel, payload = push
        if kind == b"sunsubscribe":
            self._subscribed_on.pop(channel, None)
        elif listener := self._listeners.get(channel):
            listener(payload)
