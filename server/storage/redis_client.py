"""Sends each command to the Redis server that holds its key, alone or in a cluster."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any, Self

import redis.asyncio
from redis.asyncio.connection import parse_url
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import MovedError, NoScriptError, OutOfMemoryError, RedisError

from ..protocol.reasons import Reasons
from .connection import Command, Connection
from .errors import Unavailable
from .script import Script

log = logging.getLogger(__name__)

Address = tuple[str, int] | None
"""A cluster member's host and port. `None` is the server that the URL names."""


class RedisClient:
    """Every failure is raised as `Unavailable`, and the next command reconnects.

    It learns that it is talking to a cluster from the first MOVED reply.
    """

    def __init__(self, url: str) -> None:
        """Connects when first used. Raises `ValueError` for a URL that does not name a Redis."""
        self._options: dict[str, Any] = {**parse_url(url), "socket_timeout": None, "protocol": 2}
        self._connections: dict[Address, Connection] = {}
        self._servers: set[Address] = {None}
        self._owners: list[Address] = []
        """Each slot's primary, in a cluster."""
        self._refreshing: asyncio.Task[None] | None = None
        self._last_logged = ""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        await asyncio.gather(*(connection.close() for connection in self._connections.values()))

    async def run(self, script: Script, keys: Sequence[bytes], *args: bytes | str | int) -> Any:
        command = (b"EVALSHA", script.sha, len(keys), *keys, *args)
        reply = await self.send(keys[0], command)
        return await self._recover(keys[0], command, reply, script) if _failed(reply) else reply

    async def call(self, name: str, key: bytes, *args: bytes | str | int) -> Any:
        command = (name, key, *args)
        reply = await self.send(key, command)
        return await self._recover(key, command, reply) if _failed(reply) else reply

    async def read_hash(self, key: bytes) -> dict[bytes, bytes]:
        flat = await self.call("HGETALL", key)
        return dict(zip(flat[::2], flat[1::2], strict=True))

    def send(self, key: bytes, command: Command) -> asyncio.Future[Any]:
        """Try once. The future's result is the reply or a `RedisError`. It need not be awaited."""
        return self._connection(self.owner(key)).request(command)

    def owner(self, key: bytes) -> Address:
        return self._owners[key_slot(key)] if self._owners else None

    def connect(
        self, address: Address, on_push: Callable[[list[Any]], None] | None = None
    ) -> Connection:
        """A new connection, which the caller must close."""
        options = dict(self._options)
        if address:
            options["host"], options["port"] = address
        opener = options.pop("connection_class", redis.asyncio.Connection)(**options)
        return Connection(opener, on_push)

    def refresh_slots(self) -> asyncio.Task[None]:
        """Ask the cluster who holds each slot, unless that is being asked already."""
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(self._fetch_slots())
        return self._refreshing

    def _connection(self, address: Address) -> Connection:
        connection = self._connections.get(address)
        if connection is None or connection.broken:
            connection = self._connections[address] = self.connect(address)
        return connection

    async def _recover(
        self, key: bytes, command: Command, reply: Any, script: Script | None = None
    ) -> Any:
        """Try again only where Redis has said that it did not run the command."""
        if isinstance(reply, MovedError):
            await asyncio.shield(self.refresh_slots())
            reply = await self.send(key, command)
        if script and isinstance(reply, NoScriptError):
            reply = await self.send(key, (b"EVAL", script.source, *command[2:]))
        if not _failed(reply):
            return reply
        if self._owners:
            self.refresh_slots()
        if str(reply) != self._last_logged:
            self._last_logged = str(reply)
            log.warning("Redis failed: %s", reply)
        full = isinstance(reply, OutOfMemoryError)
        raise Unavailable(Reasons.STORE_FULL if full else Reasons.STORE_AWAY) from reply

    async def _fetch_slots(self) -> None:
        """Ask every known server, and take the first good answer."""

        async def ask(server: Address) -> tuple[Address, Any]:
            return server, await self._connection(server).request(("CLUSTER", "SLOTS"))

        asking = [asyncio.create_task(ask(server)) for server in self._servers]
        try:
            for answer in asyncio.as_completed(asking):
                server, ranges = await answer
                if ranges and not _failed(ranges):
                    return self._set_slots(server[0] if server else self._options["host"], ranges)
        finally:
            for task in asking:
                task.cancel()

    def _set_slots(self, asked_host: str, ranges: list[Any]) -> None:
        owners: list[Address] = [None] * REDIS_CLUSTER_HASH_SLOTS
        self._servers = {None}
        for first, last, *holders in ranges:
            servers = [(host.decode() if host else asked_host, port) for host, port, *_ in holders]
            owners[first : last + 1] = [servers[0]] * (last + 1 - first)
            self._servers.update(servers)
        self._owners = owners


def _failed(reply: object) -> bool:
    return isinstance(reply, RedisError)
