"""Sends each command to the Redis primary that holds its key, alone or in a cluster."""

import asyncio
from collections.abc import Sequence
from typing import Any, Self

from redis.exceptions import MovedError, NoScriptError, RedisError

from ..protocol.reasons import Reasons
from .connection import Command
from .endpoint import Endpoint
from .errors import Unavailable
from .monitor import Monitor
from .outages import Finding, Kind, Outages, kind_of
from .script import Script
from .topology import Topology


class RedisClient:
    """Every failure is raised as `Unavailable`, and the next command reconnects."""

    def __init__(self, url: str, *, monitored: bool = True) -> None:
        """Raises `ValueError` for a URL that does not name a Redis.

        A monitored client uses only primaries that are fit for rooms, and logs outages. One that
        is not takes the server as it is, which suits a command that runs once.
        """
        self._monitored = monitored
        self.topology = Topology(url, self._note_failure if monitored else None)
        self._outages = Outages()
        self._monitor = Monitor(self.topology, self._outages)

    async def __aenter__(self) -> Self:
        if self._monitored:
            await self._monitor.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._monitored = False
        await self._monitor.stop()
        await self.topology.close()

    async def run(self, script: Script, keys: Sequence[bytes], *args: bytes | str | int) -> Any:
        return self._unless_failed(keys[0], await self.try_run(script, keys, *args))

    async def try_run(self, script: Script, keys: Sequence[bytes], *args: bytes | str | int) -> Any:
        """Like `run`, but it returns a `RedisError`, for the caller to pass on to `failure`."""
        command = (b"EVALSHA", script.sha, len(keys), *keys, *args)
        reply = await self._send_to_owner(keys[0], command)
        if isinstance(reply, NoScriptError):
            return await self.send(keys[0], (b"EVAL", script.source, *command[2:]))
        return reply

    async def call(self, name: str, key: bytes, *args: bytes | str | int) -> Any:
        return self._unless_failed(key, await self._send_to_owner(key, (name, key, *args)))

    def failure(self, key: bytes, error: RedisError) -> Unavailable:
        """Log the error of a command on this key, and return what to raise for it."""
        self._note_failure(self.topology.endpoint_for(key), error)
        unavailable = _unavailable(kind_of(error))
        unavailable.__cause__ = error
        return unavailable

    async def read_hash(self, key: bytes) -> dict[bytes, bytes]:
        flat = await self.call("HGETALL", key)
        return dict(zip(flat[::2], flat[1::2], strict=True))

    def send(self, key: bytes, command: Command) -> asyncio.Future[Any]:
        """Try once. The future's result is the reply or a `RedisError`. It need not be awaited."""
        return self.topology.endpoint_for(key).request(command)

    async def primaries(self) -> list[Endpoint]:
        """Every primary, for a command that has no key. Raises `Unavailable`."""
        await self.topology.check()
        if self.topology.is_cluster and (failure := await asyncio.shield(self.topology.refresh())):
            raise _unavailable("away") from failure
        return self.topology.primaries()

    async def require_ready(self) -> None:
        """Raises `Unavailable` unless a commit would work, on every primary."""
        if kind := await self._monitor.obstacle():
            raise _unavailable(kind)

    async def _send_to_owner(self, key: bytes, command: Command) -> Any:
        """Try again only where Redis has said that it did not run the command."""
        reply = await self.send(key, command)
        if isinstance(reply, MovedError):
            return await asyncio.shield(self.topology.refresh()) or await self.send(key, command)
        return reply

    def _unless_failed(self, key: bytes, reply: Any) -> Any:
        if isinstance(reply, RedisError):
            raise self.failure(key, reply)
        return reply

    def _note_failure(self, endpoint: Endpoint, error: RedisError) -> None:
        if not self._monitored:
            return
        if kind := kind_of(error):
            self._outages.note(kind, Finding(endpoint.place, error))
        else:
            self._outages.note_error(Finding(endpoint.place, error))


def _unavailable(kind: Kind | None) -> Unavailable:
    if kind == "unfit":
        return Unavailable(Reasons.STORE_UNFIT)
    return Unavailable(Reasons.STORE_FULL if kind == "full" else Reasons.STORE_AWAY)
