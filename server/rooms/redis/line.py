"""One connection that many callers share."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection, DefaultParser
from redis.exceptions import RedisError

Command = tuple[bytes | str | int, ...]

PATIENCE = 2.0
"""A command that goes unanswered for between one and two of these seconds breaks the line."""

_PUSHES = (b"smessage", b"sunsubscribe")


class Line(asyncio.Protocol):
    """Connects when made, and serves until it breaks. Nothing is ever retried on it.

    redis-py opens the connection, with its TLS, password and database; then this takes over its
    transport. With `on_push` it is a subscriber's line, where messages come between the answers.
    """

    def __init__(
        self, connection: AbstractConnection, on_push: Callable[[list[Any]], None] | None = None
    ) -> None:
        self.broken = False
        self._on_push = on_push
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.WriteTransport | None = None
        self._reader = hiredis.Reader(replyError=DefaultParser.parse_error)
        self._unsent: list[bytes] = []
        self._unanswered: deque[asyncio.Future[Any]] = deque()
        self._task = asyncio.create_task(self._serve(connection))
        self._watch(None)

    def ask(self, command: Command) -> asyncio.Future[Any]:
        """The future's result is the reply or a `RedisError`, so it may be left unawaited."""
        answer = self._loop.create_future()
        self._unanswered.append(answer)
        self.send(command)
        return answer

    def send(self, command: Command) -> None:
        """Send a command whose only answer is a push. A tick's commands go out together."""
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(hiredis.pack_command(command))  # type: ignore[arg-type]

    async def close(self) -> None:
        self._break("The connection was closed.")
        await asyncio.wait([self._task])

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        while not self.broken and (reply := self._reader.gets()) is not False:
            if self._on_push and isinstance(reply, RedisError):
                self._break(str(reply))
            elif self._on_push and reply[0] in _PUSHES:
                self._on_push(reply)
            elif not (answer := self._unanswered.popleft()).cancelled():
                answer.set_result(reply)

    def connection_lost(self, exc: Exception | None) -> None:
        self._break("The connection was lost.")

    async def _serve(self, connection: AbstractConnection) -> None:
        try:
            await connection.connect()  # type: ignore[no-untyped-call]
            assert connection._writer
            self._transport = connection._writer.transport
            self._transport.set_protocol(self)
            self._flush()
            await asyncio.Future()
        except Exception as error:
            self._break(str(error))
        finally:
            await connection.disconnect(nowait=True)

    def _flush(self) -> None:
        if self._transport and self._unsent and not self._transport.is_closing():
            self._transport.write(b"".join(self._unsent))
            self._unsent.clear()

    def _watch(self, oldest_before: asyncio.Future[Any] | None) -> None:
        """One deadline for the whole line: a timer for each command would cost more than it."""
        oldest = self._unanswered[0] if self._unanswered else None
        self._timer = self._loop.call_later(PATIENCE, self._watch, oldest)
        if oldest and oldest is oldest_before:
            self._break(f"No answer came within {PATIENCE:g} s.")

    def _break(self, cause: str) -> None:
        self.broken = True
        self._timer.cancel()
        self._task.cancel()
        if self._transport:
            self._transport.abort()
        while self._unanswered:
            if not (answer := self._unanswered.popleft()).cancelled():
                answer.set_result(RedisError(cause))
