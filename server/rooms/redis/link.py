"""Takes each command to the Redis node that holds its key."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any

from redis.asyncio.connection import Connection, parse_url
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import MovedError, NoScriptError, OutOfMemoryError, RedisError

from ..errors import Unavailable
from .line import Command, Line
from .script import Script

log = logging.getLogger(__name__)

Address = tuple[str, int] | None
"""A cluster node's host and port. `None` is the server that the URL names."""


class Link:
    """Every failure is raised as `Unavailable`, and the next command tries afresh.

    A cluster is detected by its first MOVED.
    """

    def __init__(self, url: str) -> None:
        self._options: dict[str, Any] = {**parse_url(url), "socket_timeout": None, "protocol": 2}
        self._lines: dict[Address, Line] = {}
        self._nodes: set[Address] = {None}
        self._owners: list[Address] = []
        """Each slot's primary, in a cluster."""
        self._survey: asyncio.Task[None] | None = None
        self._trouble = ""

    async def run(self, script: Script, keys: Sequence[bytes], *args: bytes | str | int) -> Any:
        command = (b"EVALSHA", script.sha, len(keys), *keys, *args)
        reply = await self.send(keys[0], command)
        return await self._recover(keys[0], command, reply, script) if _failed(reply) else reply

    async def call(self, name: str, key: bytes, *args: bytes | str | int) -> Any:
        command = (name, key, *args)
        reply = await self.send(key, command)
        return await self._recover(key, command, reply) if _failed(reply) else reply

    def send(self, key: bytes, command: Command) -> asyncio.Future[Any]:
        """Try once. The future holds the reply or the error, and may be left unawaited."""
        return self._line(self.owner(key)).ask(command)

    def owner(self, key: bytes) -> Address:
        return self._owners[key_slot(key)] if self._owners else None

    def open_line(
        self, address: Address, on_push: Callable[[list[Any]], None] | None = None
    ) -> Line:
        options = dict(self._options)
        if address:
            options["host"], options["port"] = address
        return Line(options.pop("connection_class", Connection)(**options), on_push)

    def survey(self) -> asyncio.Task[None]:
        """Learn who holds which slot. One survey runs at a time."""
        if self._survey is None or self._survey.done():
            self._survey = asyncio.create_task(self._ask_for_slots())
        return self._survey

    async def close(self) -> None:
        if self._survey:
            self._survey.cancel()
        await asyncio.gather(*(line.close() for line in self._lines.values()))

    def _line(self, address: Address) -> Line:
        line = self._lines.get(address)
        if line is None or line.broken:
            line = self._lines[address] = self.open_line(address)
        return line

    async def _recover(
        self, key: bytes, command: Command, reply: Any, script: Script | None = None
    ) -> Any:
        """Try again only where Redis has said that it did not run the command."""
        if isinstance(reply, MovedError):
            await asyncio.shield(self.survey())
            reply = await self.send(key, command)
        if script and isinstance(reply, NoScriptError):
            reply = await self.send(key, (b"EVAL", script.source, *command[2:]))
        if not _failed(reply):
            return reply
        if self._owners:
            self.survey()
        if str(reply) != self._trouble:
            self._trouble = str(reply)
            log.warning("Redis failed: %s", reply)
        state = "is full" if isinstance(reply, OutOfMemoryError) else "cannot be reached"
        raise Unavailable(f"The server's store, Redis, {state}. Try again in a moment.") from reply

    async def _ask_for_slots(self) -> None:
        async def ask(node: Address) -> tuple[Address, Any]:
            return node, await self._line(node).ask(("CLUSTER", "SLOTS"))

        asking = [asyncio.create_task(ask(node)) for node in self._nodes]
        try:
            for answer in asyncio.as_completed(asking):
                node, ranges = await answer
                if ranges and not _failed(ranges):
                    return self._learn(node[0] if node else self._options["host"], ranges)
        finally:
            for task in asking:
                task.cancel()

    def _learn(self, asked_host: str, ranges: list[Any]) -> None:
        owners: list[Address] = [None] * REDIS_CLUSTER_HASH_SLOTS
        self._nodes = {None}
        for first, last, *holders in ranges:
            nodes = [(host.decode() if host else asked_host, port) for host, port, *_ in holders]
            owners[first : last + 1] = [nodes[0]] * (last + 1 - first)
            self._nodes.update(nodes)
        self._owners = owners


def _failed(reply: object) -> bool:
    return isinstance(reply, RedisError)
