"""One address at which a Redis primary is expected, and this process's connections to it."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property, partial
from time import monotonic
from typing import Any
from weakref import WeakSet

import redis.asyncio
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ReadOnlyError, RedisError, ResponseError

from .connection import TIMEOUT_SECONDS, Command, Connection
from .health import Health, Unfit, inspect
from .script import Script

log = logging.getLogger(__name__)

_RECONNECT_SECONDS = 0.2
"""The least time between two attempts to connect. Commands wait for the next, and do not fail."""
_WRITABLE = Script(__package__, "writable")


class Endpoint:
    """The server behind an address may change, while connections to the old one stay open.

    A subscriber cannot tell: a demoted server keeps it, and says nothing. So subscribers connect
    after the connection that carries commands, and break when it does.
    """

    def __init__(
        self, options: Mapping[str, Any], on_break: Callable[["Endpoint", RedisError], None] | None
    ) -> None:
        """`options` are redis-py's. With `on_break`, each connection is inspected before use."""
        host, port = options.get("host", "localhost"), options.get("port", 6379)
        self.place: str = options.get("path") or f"{host}:{port}"
        self.health: Health | None = None
        """As of the last inspection."""
        self._options, self._on_break = options, on_break
        self._connection: Connection | None = None
        self._subscribers: WeakSet[Connection] = WeakSet()
        self._retired: WeakSet[Connection] = WeakSet()
        self._next_attempt_at = 0.0

    def request(self, command: Command) -> asyncio.Future[Any]:
        """The future's result is the reply or a `RedisError`. It need not be awaited."""
        if self._connection is None or self._connection.broken:
            self._connection = Connection(self._opener(), self._connect, on_break=self._broke)
        return self._connection.request(command)

    def new_subscriber(self, on_push: Callable[[list[Any]], None]) -> Connection:
        """The caller must close it."""
        subscriber = Connection(self._opener(), self._connect_subscriber, on_push=on_push)
        self._subscribers.add(subscriber)
        return subscriber

    async def check(self, key: bytes | None) -> RedisError | None:
        """Why a commit to this key would fail now, if it would. Leaves a server that is unfit."""
        try:
            health = await inspect(self.request)
        except RedisError as error:
            return error.with_traceback(None)
        self._remember(health)
        names = [key] if key else []
        trial: Command = ("EVAL", _WRITABLE.source, len(names), *names)
        reply = health.objection or await self.request(trial)
        if self._connection and isinstance(reply, Unfit | ReadOnlyError):
            self._connection.abort(reply)  # The next one goes wherever the address leads by then.
        return reply if isinstance(reply, RedisError) else None

    async def follow_address(self) -> None:
        """Disconnect if the address now leads to another primary, though ours still acts as one."""
        connection = self._connection  # One that is made meanwhile knows better than this look.
        with suppress(RedisError, OSError):
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._scout.connect()  # type: ignore[no-untyped-call]
                    there = await inspect(partial(_ask, self._scout))
            finally:
                await self._scout.disconnect(nowait=True)
            ours = self.health and self.health.run_id
            if connection and ours and there.run_id not in (ours, None) and not there.objection:
                connection.abort(RedisError("Its address has moved to another primary."))

    def retire(self) -> None:
        """It is no longer a primary. Disconnect, once the commands under way have their answers."""
        connection, self._connection = self._connection, None
        cause = RedisError("It is no longer a primary.")
        self._break_subscribers(cause)
        if connection and not connection.broken:
            self._retired.add(connection)
            connection.on_break = None
            connection.request(("PING",)).add_done_callback(lambda _: connection.abort(cause))
            if not connection.has_connected:  # Nothing has been sent, and the server may be silent.
                connection.abort(cause)

    async def close(self) -> None:
        connections = filter(None, [self._connection, *self._retired])
        await asyncio.gather(*(connection.close() for connection in connections))

    @cached_property
    def _scout(self) -> AbstractConnection:
        """Kept between uses, because each opener reads the TLS certificates anew."""
        return self._opener()

    def _opener(self) -> AbstractConnection:
        options = dict(self._options)
        opener: AbstractConnection = options.pop("connection_class", redis.asyncio.Connection)(
            **options
        )
        return opener

    async def _connect(self, opener: AbstractConnection) -> None:
        await asyncio.sleep(max(0, self._next_attempt_at - monotonic()))
        self._next_attempt_at = monotonic() + _RECONNECT_SECONDS
        await opener.connect()  # type: ignore[no-untyped-call]
        if self._on_break:
            health = await inspect(partial(_ask, opener))
            self._remember(health)
            if health.objection:
                raise health.objection

    async def _connect_subscriber(self, opener: AbstractConnection) -> None:
        await self.request(("PING",))  # If that connection breaks, this one is aborted.
        await opener.connect()  # type: ignore[no-untyped-call]

    def _remember(self, health: Health) -> None:
        has_warned = self.health and self.health.hides_eviction_policy
        if self._on_break and health.hides_eviction_policy and not has_warned:
            log.warning(
                "Cannot tell whether the Redis at %s would drop rooms, as neither INFO nor CONFIG "
                "says. Make sure that its maxmemory-policy is noeviction, or grant +info.",
                self.place,
            )
        self.health = health

    def _broke(self, cause: RedisError) -> None:
        self._break_subscribers(cause)
        if self._on_break:
            self._on_break(self, cause)

    def _break_subscribers(self, cause: RedisError) -> None:
        for subscriber in list(self._subscribers):
            subscriber.abort(cause)


async def _ask(opener: AbstractConnection, command: Command) -> Any:
    await opener.send_command(*command)
    try:
        return await opener.read_response(disable_decoding=True)
    except ResponseError as error:
        return error
