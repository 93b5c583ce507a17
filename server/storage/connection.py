"""One Redis connection that many callers share, with automatic pipelining.

redis-py's clients spend more CPU on one command than the rest of an action costs. So redis-py
only opens the connection, with its TLS, password and database. This class then takes over the
transport, and writes all the commands of one event loop iteration together.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection, DefaultParser
from redis.exceptions import RedisError
from typing_extensions import override

Command = tuple[bytes | str | int, ...]

TIMEOUT_SECONDS = 2.0
"""An unanswered command breaks the connection after one to two times this interval."""

_PUSHES = (b"smessage", b"sunsubscribe")


class Connection(asyncio.Protocol):
    """Connects when it is made, and serves until it is `broken`. It never retries or reconnects.

    `connect` connects the opener, and may use it before any queued command is sent. What it raises
    breaks the connection. With `on_push` this is a subscriber's connection, where messages come
    between the replies.
    """

    def __init__(
        self,
        opener: AbstractConnection,
        connect: Callable[[AbstractConnection], Awaitable[None]] = AbstractConnection.connect,
        *,
        on_push: Callable[[list[Any]], None] | None = None,
        on_break: Callable[[RedisError], None] | None = None,
    ) -> None:
        self.broken = False
        self.on_break = on_break
        self._on_push = on_push
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.WriteTransport | None = None
        self._reader = hiredis.Reader(replyError=DefaultParser.parse_error)
        self._unsent: list[bytes] = []
        self._unanswered: deque[asyncio.Future[Any]] = deque()
        self._task = asyncio.create_task(self._serve(opener, connect))
        self._check_timeout(None)

    @property
    def has_connected(self) -> bool:
        return self._transport is not None

    def request(self, command: Command) -> asyncio.Future[Any]:
        """The future's result is the reply or a `RedisError`. It need not be awaited."""
        answer = self._loop.create_future()
        self._unanswered.append(answer)
        self.send(command)
        return answer

    def send(self, command: Command) -> None:
        """Send a command without expecting a reply: only for one that Redis answers by a push."""
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(hiredis.pack_command(command))  # type: ignore[arg-type]

    def abort(self, cause: RedisError) -> None:
        """Break the connection. `cause` becomes the answer to each command that has none yet."""
        if self.broken:
            return
        self.broken = True
        self._timer.cancel()
        self._task.cancel()
        if self._transport:
            self._transport.abort()
        while self._unanswered:
            if not (answer := self._unanswered.popleft()).cancelled():
                answer.set_result(cause)
        if self.on_break:
            self.on_break(cause)

    async def close(self) -> None:
        """It does not call `on_break`."""
        self.on_break = None
        self.abort(RedisError("The connection was closed."))
        await asyncio.wait([self._task])

    @override
    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        while not self.broken and (reply := self._reader.gets()) is not False:
            if self._on_push and isinstance(reply, RedisError):
                self.abort(reply)
            elif self._on_push and reply[0] in _PUSHES:
                self._on_push(reply)
            elif not (answer := self._unanswered.popleft()).cancelled():
                answer.set_result(reply)

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        self.abort(RedisError("The connection was lost."))

    async def _serve(
        self, opener: AbstractConnection, connect: Callable[[AbstractConnection], Awaitable[None]]
    ) -> None:
        try:
            await connect(opener)
            # `_writer` is private to redis-py: tests/storage/test_connection.py fails if it goes.
            assert opener._writer
            self._transport = opener._writer.transport
            self._transport.set_protocol(self)
            self._flush()
            await asyncio.Future()  # until `abort` cancels this task
        except Exception as error:
            self.abort(error if isinstance(error, RedisError) else RedisError(str(error)))
        finally:
            await opener.disconnect(nowait=True)

    def _flush(self) -> None:
        if self._transport and self._unsent and not self._transport.is_closing():
            self._transport.write(b"".join(self._unsent))
            self._unsent.clear()

    def _check_timeout(self, oldest_before: asyncio.Future[Any] | None) -> None:
        """Break if the oldest unanswered command is the same as at the last check.

        One timer serves the whole connection, because a timer costs more CPU than a command.
        """
        oldest = self._unanswered[0] if self._unanswered else None
        self._timer = self._loop.call_later(TIMEOUT_SECONDS, self._check_timeout, oldest)
        if oldest and oldest is oldest_before:
            self.abort(RedisError(f"No answer came within {TIMEOUT_SECONDS:g} s."))
