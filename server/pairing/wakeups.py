"""Tells a waiting request, on whichever node it is, that its player has been given a room."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Self

import msgspec

from ..storage import keys
from ..storage.redis_client import RedisClient
from ..storage.subscriptions import Subscriptions
from .pool import Player


class Wakeups:
    """A wake-up is only a hint to read the pool again, so one that is lost costs only time."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis, self._subscriptions = redis, Subscriptions(redis)
        self._listeners: defaultdict[Player, set[asyncio.Event]] = defaultdict(set)
        self._has_subscribed = False
        self.stopping = False
        """The node is shutting down, and no request should wait."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._subscriptions.close()

    @asynccontextmanager
    async def listen(self, player: Player) -> AsyncIterator[asyncio.Event]:
        await self._subscribe()
        woken = asyncio.Event()
        self._listeners[player].add(woken)
        try:
            yield woken
        finally:
            self._listeners[player].remove(woken)
            if not self._listeners[player]:
                del self._listeners[player]

    def announce(self, players: list[Player]) -> None:
        self._wake(players)
        self._redis.send(keys.PAIRED, ("SPUBLISH", keys.PAIRED, msgspec.msgpack.encode(players)))

    def stop(self) -> None:
        self.stopping = True
        self._wake(self._listeners)

    async def _subscribe(self) -> None:
        """At the first request, so that a node on which nobody waits spends nothing on it."""
        if not self._has_subscribed:
            self._has_subscribed = True
            await self._subscriptions.add(keys.PAIRED, self._on_message)

    def _on_message(self, message: bytes) -> None:
        self._wake(msgspec.msgpack.decode(message))

    def _wake(self, players: Iterable[Player]) -> None:
        for player in players:
            for woken in self._listeners.get(player, ()):
                woken.set()
