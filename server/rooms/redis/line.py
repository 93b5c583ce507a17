"""One connection that many callers share."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from hiredis import pack_command
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError, ResponseError

Command = tuple[bytes | str | int, ...]

PATIENCE = 2.0
"""A command that goes unanswered for between one and two of these seconds breaks the line."""

_PUSHES = (b"smessage", b"sunsubscribe")


class Line:
    """Connects when made, and serves until it breaks. Nothing is ever retried on it.

    With `on_push` it is a subscriber's line, where messages come between the answers.
    """

    def __init__(
        self, connection: AbstractConnection, on_push: Callable[[list[Any]], None] | None = None
    ) -> None:
        self.broken = False
        self._connection = connection
        self._on_push = on_push
        self._loop = asyncio.get_running_loop()
        self._unsent: list[bytes] = []
        self._unanswered: deque[asyncio.Future[Any]] = deque()
        self._has_unsent = asyncio.Event()
        self._task = asyncio.create_task(self._serve())

    def ask(self, command: Command) -> asyncio.Future[Any]:
        """The future's result is the reply or a `RedisError`, so it may be left unawaited."""
        answer = self._loop.create_future()
        self._unanswered.append(answer)
        self.send(command)
        return answer

    def send(self, command: Command) -> None:
        """Send a command whose only answer is a push."""
        self._unsent.append(pack_command(command))  # type: ignore[arg-type]
        self._has_unsent.set()

    async def close(self) -> None:
        self._break(RedisError("The connection was closed."))
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _serve(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watch())
                await self._connection.connect()  # type: ignore[no-untyped-call]
                tasks.create_task(self._write())
                tasks.create_task(self._read())
        except* (RedisError, OSError) as errors:
            self._break(RedisError(str(errors.exceptions[0])))
        finally:
            self._break(RedisError("The connection was closed."))
            await self._connection.disconnect(nowait=True)

    async def _write(self) -> None:
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            batch, self._unsent = b"".join(self._unsent), []
            if not self._connection.is_connected:
                # redis-py would reconnect here, and the new answers would go to the old askers.
                raise RedisError("The connection was lost.")
            await self._connection.send_packed_command(batch, check_health=False)

    async def _read(self) -> None:
        read, unanswered, on_push = self._connection.read_response, self._unanswered, self._on_push
        while True:
            try:
                reply: Any = await read()
            except ResponseError as error:
                if on_push:
                    raise
                reply = error
            if on_push and reply[0] in _PUSHES:
                on_push(reply)
            elif not (answer := unanswered.popleft()).cancelled():
                answer.set_result(reply)

    async def _watch(self) -> None:
        """One deadline for the whole line: a timer for each command would cost more than it."""
        while True:
            oldest = self._unanswered[0] if self._unanswered else None
            await asyncio.sleep(PATIENCE)
            if self._unanswered and self._unanswered[0] is oldest:
                raise RedisError(f"No answer came within {PATIENCE:g} s.")

    def _break(self, error: RedisError) -> None:
        self.broken = True
        while self._unanswered:
            if not (answer := self._unanswered.popleft()).cancelled():
                answer.set_result(error)
