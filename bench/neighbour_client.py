"""A thin HTTP and WebSocket client for `neighbour_loads`, which sends bytes that were built once.

It costs far less CPU than httpx and websockets, and will send what they refuse to.
"""

import asyncio
import json
import secrets
import socket
import struct
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Any, NoReturn

import msgpack
from websockets.frames import Frame, Opcode

ADDRESS = "127.0.0.2"
Json = dict[str, Any]

_UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
_RESET_ON_CLOSE = socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
"""So that closed connections do not use up the ports."""


class Refused(Exception):
    """The server turned an attempt away."""


def get(path: str, headers: str = "") -> bytes:
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode()


def post(path: str, body: Json) -> bytes:
    sent = json.dumps(body, separators=(",", ":"))
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(sent)}\r\n\r\n"
    return (head + sent).encode()


def frame(t: str, **fields: Any) -> bytes:
    return Frame(Opcode.BINARY, msgpack.packb({"t": t, **fields})).serialize(mask=True)


@dataclass
class Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    tally: Counter[str]
    seq: int = 0

    async def send(self, data: bytes) -> None:
        if self.writer.is_closing():
            raise Refused
        self.writer.write(data)
        await self.writer.drain()
        await asyncio.sleep(0)  # Draining does not yield while the kernel has room.

    async def request(self, request: bytes) -> bytes:
        """The answer's body, or nothing if it was refused."""
        self.tally["attempts"] += 1
        await self.send(request)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        if b"transfer-encoding: chunked" in head:
            body = b""
            while size := int(await self.reader.readline(), 16):
                body += (await self.reader.readexactly(size + 2))[:-2]
            await self.reader.readline()
        else:
            length = head.partition(b"content-length:")[2].partition(b"\r")[0]
            body = await self.reader.readexactly(int(length or 0))
        if int(head.split()[1]) < 400:
            return body
        self.tally["refused"] += 1
        return b""

    async def upgrade(self, room: str) -> bytes:
        await self.send(get(f"/ws/{room}", _UPGRADE))
        return await self.reader.readuntil(b"\r\n\r\n")

    async def receive(self) -> Json:
        """The next message on a socket. Raises `Refused` if the server closes it."""
        while True:
            first, size = await self.reader.readexactly(2)
            if size >= 126:
                size = int.from_bytes(await self.reader.readexactly(2 if size == 126 else 8))
            payload, opcode = await self.reader.readexactly(size), first & 0xF
            if opcode == Opcode.CLOSE:
                raise Refused
            if opcode == Opcode.PING:
                await self.send(Frame(Opcode.PONG, payload).serialize(mask=True))
            elif opcode == Opcode.BINARY:
                message: Json = msgpack.unpackb(payload)
                self.seq = message.get("seq", self.seq)
                return message

    async def act(self, action: Json) -> bool:
        """Whether it was committed."""
        self.tally["attempts"] += 1
        action_id = secrets.token_hex(8)
        await self.send(frame("act", id=action_id, seq=self.seq, action=action))
        while (answer := await self.receive()).get("id") != action_id:
            pass
        self.tally["refused"] += answer["t"] == "refused"
        return bool(answer["t"] != "refused")

    async def until_closed(self) -> NoReturn:
        """Throw away whatever comes. Raises `Refused` at the end."""
        while await self.reader.read(1 << 20):
            pass
        raise Refused

    async def keep_sending(self, data: bytes, pause: float = 0) -> None:
        """Answers are thrown away."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.until_closed())
            while True:
                await self.send(data)
                await asyncio.sleep(pause)


@dataclass
class Client:
    """What one kind of load uses. `tally` counts its `attempts`, and those `refused`."""

    port: int
    tally: Counter[str] = field(default_factory=Counter)

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[Connection]:
        self.tally["attempts"] += 1
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", self.port, local_addr=(ADDRESS, 0)
        )
        try:
            writer.get_extra_info("socket").setsockopt(*_RESET_ON_CLOSE)
            yield Connection(reader, writer, self.tally)
        finally:
            writer.transport.abort()

    @asynccontextmanager
    async def enter(self, room: str, token: str | None = None) -> AsyncIterator[Connection]:
        async with self.connect() as connection:
            if b" 101 " not in await connection.upgrade(room):
                raise Refused
            await connection.send(frame("hello", v=1, token=token))
            while (await connection.receive())["t"] != "snapshot":
                pass
            yield connection

    async def insist(self, request: bytes) -> Json:
        """Ask until it is granted."""
        while True:
            with self._counting_refusals():
                async with self.connect() as connection:
                    if body := await connection.request(request):
                        answer: Json = json.loads(body)
                        return answer
            await asyncio.sleep(0.5)

    async def new_room(self, mode: str, game: str = "punball", **options: Any) -> tuple[str, str]:
        """Its id, and its maker's token."""
        made = await self.insist(
            post("/api/rooms", {"game": game, "mode": mode, "options": options})
        )
        return made["room"], made["token"]

    async def repeat(
        self, copies: int, attempt: Callable[[], Awaitable[object]], pause: float = 0.2
    ) -> None:
        """Run so many side by side, and each again whenever it ends."""

        async def keep_trying() -> None:
            while True:
                with self._counting_refusals():
                    await attempt()
                await asyncio.sleep(pause)

        await asyncio.gather(*(keep_trying() for _ in range(copies)))

    @contextmanager
    def _counting_refusals(self) -> Iterator[None]:
        try:
            yield
        except* (Refused, OSError, EOFError):
            self.tally["refused"] += 1
