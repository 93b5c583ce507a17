"""A room's socket, replaced whenever it is cut, falls silent or misses a diff."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, WebSocketException

from ..protocol.close_codes import CloseCode
from ..protocol.messages import VERSION
from . import plain
from .backoff import Backoff
from .errors import Refused
from .history import History, Position
from .plain import Json
from .site import ANSWER_SECONDS, Site

_PING_AFTER_SECONDS = 2.5
_HELLO_TRIES = 3
"""A late hello gets the same close code as a bad one, and a blocked event loop makes it late."""
_FINAL_CLOSES: dict[int, tuple[str, str]] = {
    CloseCode.BAD_HELLO: ("malformed", ""),
    CloseCode.WRONG_TOKEN: ("wrong_token", "token_holds_no_seat"),
    CloseCode.NO_SUCH_ROOM: ("no_such_room", "no_such_room"),
}
"""The code and reason that HTTP has for each."""


class Closed(ConnectionError):
    def __init__(self) -> None:
        super().__init__("The seat is closed: its `async with` block has ended.")


class Connection:
    def __init__(self, site: Site, room: str, token: str | None) -> None:
        self.site, self.room = site, room
        self.sides: list[int] = []
        self.history = History()
        self.socket: ClientConnection | None = None
        """Set from its snapshot until it is lost."""
        self.action_id: str | None = None
        """The action that is being delivered."""
        self.answer: Json | None = None
        """The last message about that action."""
        self._hello = plain.pack({"t": "hello", "v": VERSION, "token": token}, "token")
        self._backoff, self._refused_hellos = Backoff(), 0
        self._failure: Exception | None = None
        self._changed = asyncio.Event()

    async def run(self) -> None:
        """Stay connected until cancelled. Whatever ends it is raised by `until` from then on."""
        try:
            await self._keep_connected()
        except Exception as error:
            self._failure = error
        finally:
            self._failure = self._failure or Closed()
            self._notify()

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> None:
        """Wait for a condition on the attributes, or for those seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    if self._failure:
                        raise self._failure.with_traceback(None)
                    await self._changed.wait()

    def drop(self, socket: ClientConnection) -> None:
        socket.transport.abort()
        if socket is self.socket:
            self.socket = None
            self._notify()

    def _notify(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def _keep_connected(self) -> None:
        while True:
            try:
                await self._follow(await self.site.open_socket(self.room))
            except (OSError, WebSocketException) as error:
                if isinstance(error, ConnectionClosed) and error.rcvd:
                    self._check_close(error.rcvd.code, error.rcvd.reason)
                await self.site.pause_after(error, self._backoff)

    def _check_close(self, code: int, message: str) -> None:
        """Raises `Refused` if another try would be no use."""
        self.site.has_answered = True
        if code == CloseCode.BAD_HELLO:
            self._refused_hellos += 1
            if self._refused_hellos < _HELLO_TRIES:
                return
        if code in _FINAL_CLOSES:
            name, reason = _FINAL_CLOSES[code]
            raise Refused(name, message, reason) from None

    async def _follow(self, socket: ClientConnection) -> None:
        """Take a socket's messages until it fails."""
        has_worked = False
        try:
            await socket.send(self._hello)
            while True:
                self._take(await _receive(socket, may_ping=has_worked), socket)
                has_worked = has_worked or socket is self.socket
                self._notify()
        finally:
            if has_worked:
                self._backoff, self._refused_hellos = Backoff(), 0
            self.drop(socket)
            await socket.wait_closed()

    def _take(self, message: Json, socket: ClientConnection) -> None:
        latest = self.history.latest
        is_answer = "id" in message and message["id"] == self.action_id
        match message:
            case {"t": "welcome", "sides": sides}:
                self.sides = sides
            case {"t": "snapshot", "seq": seq, "state": state}:
                self.history.add(Position(seq, state))
                self.socket, self.site.has_answered = socket, True
            case {"t": "diff", "seq": seq} if socket is self.socket and seq == latest.seq + 1:
                self.history.add(latest.after(message), is_own=is_answer)
            case {"t": "pong", "seq": seq} if seq == latest.seq:
                pass
            case {"t": "done", "seq": seq} if seq <= latest.seq:
                pass
            case {"t": "diff" | "pong" | "done"}:
                raise ConnectionError("a message was missed")
        if is_answer:
            self.answer = message


async def _receive(socket: ClientConnection, *, may_ping: bool) -> Json:
    """The next message. Raises `TimeoutError` if even a ping brings none."""
    if may_ping:
        with suppress(TimeoutError):
            return await _receive_within(socket, _PING_AFTER_SECONDS)
        await socket.send(plain.pack({"t": "ping"}))
    return await _receive_within(socket, ANSWER_SECONDS)


async def _receive_within(socket: ClientConnection, seconds: float) -> Json:
    async with asyncio.timeout(seconds):
        payload = await socket.recv(decode=False)
    with suppress(ValueError):
        if isinstance(message := plain.unpack(payload), dict):
            return message
    raise ConnectionError("it does not speak Punball's protocol")
