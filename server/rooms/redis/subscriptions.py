"""Sharded pub/sub, which a single Redis speaks too. Any message may be lost."""

import asyncio
from collections.abc import Callable
from typing import Any

from .line import Line
from .link import Address, Link

Listener = Callable[[bytes], None]


class Subscriptions:
    """One listener a channel. The owner calls `mend` every so often."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._lines: dict[Address, Line] = {}
        self._listeners: dict[bytes, Listener] = {}
        self._homes: dict[bytes, Line] = {}

    async def add(self, channel: bytes, listener: Listener) -> None:
        """Returns once Redis has confirmed it, or has failed to: `mend` then tries again."""
        self._listeners[channel] = listener
        await self._subscribe(channel)

    def remove(self, channel: bytes) -> None:
        self._listeners.pop(channel, None)
        if (line := self._homes.pop(channel, None)) and not line.broken:
            line.send(("SUNSUBSCRIBE", channel))

    def mend(self) -> None:
        """Test each line, and subscribe again wherever one broke or a slot moved."""
        for line in self._lines.values():
            if not line.broken:
                line.ask(("PING",))
        for channel in self._listeners:
            home = self._homes.get(channel)
            if home is None or home.broken:
                self._subscribe(channel)

    async def close(self) -> None:
        await asyncio.gather(*(line.close() for line in self._lines.values()))

    def _subscribe(self, channel: bytes) -> asyncio.Future[Any]:
        address = self._link.owner(channel)
        line = self._lines.get(address)
        if line is None or line.broken:
            if line:
                self._link.survey()
            line = self._lines[address] = self._link.open_line(address, self._hear)
        self._homes[channel] = line
        return line.ask(("SSUBSCRIBE", channel))

    def _hear(self, push: list[Any]) -> None:
        kind, channel, payload = push
        if kind == b"sunsubscribe":
            self._homes.pop(channel, None)
        elif listener := self._listeners.get(channel):
            listener(payload)
