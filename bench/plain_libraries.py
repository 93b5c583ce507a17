"""`punball` with one short cut replaced by its library's public interface, for `variants.py`.

Run as `plain_libraries.py asgi|redis-py ARGS…`. Each replacement does only what the benchmark's
load needs, and none of the limits, so it flatters the library.
"""

import asyncio
import sys
from collections import deque
from typing import Any
from unittest.mock import patch

from redis.asyncio import Redis
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from punball.app import node
from punball.app.socket.handshake import Handshake, SocketRoutes
from punball.cli import main
from punball.storage.connection import Command
from punball.storage.redis_client import RedisClient


class AsgiTransport:
    """A queue and a writing task for each socket, so that a broadcast waits for nobody."""

    def __init__(self, socket: WebSocket) -> None:
        self._unsent: deque[bytes] = deque()
        self._wakeup = asyncio.Event()
        self.writer = asyncio.create_task(self._write(socket))

    def write(self, frames: bytes) -> None:
        while frames:
            start = {126: 4, 127: 10}.get(frames[1], 2)
            end = start + (int.from_bytes(frames[2:start]) or frames[1])
            self._unsent.append(frames[start:end])
            frames = frames[end:]
        self._wakeup.set()

    def close(self, code: int, reason: str) -> None:
        raise RuntimeError(f"The benchmark's socket was closed: {reason}")

    def pause(self) -> None:
        pass

    resume = pause

    async def _write(self, socket: WebSocket) -> None:
        while await self._wakeup.wait():
            self._wakeup.clear()
            while self._unsent:
                await socket.send_bytes(self._unsent.popleft())


async def accept_through_asgi(routes: SocketRoutes, socket: WebSocket) -> None:
    await socket.accept()
    transport: Any = AsgiTransport(socket)
    handshake = Handshake(routes, transport, socket.path_params["room"], "")
    async for payload in socket.iter_bytes():
        handshake.on_message(payload)
    transport.writer.cancel()
    handshake.on_close()


class Pipelines:
    """One redis-py pipeline for the commands of each event loop iteration."""

    def __init__(self, url: str) -> None:
        self._redis = Redis.from_url(url, protocol=2)
        self._batch: list[tuple[Command, asyncio.Future[Any]]] = []
        self._sending: set[asyncio.Task[None]] = set()

    def request(self, command: Command) -> asyncio.Future[Any]:
        if not self._batch:
            self._sending.add(task := asyncio.create_task(self._send()))
            task.add_done_callback(self._sending.discard)
        self._batch.append((command, answer := asyncio.get_running_loop().create_future()))
        return answer

    async def _send(self) -> None:
        batch, self._batch = self._batch, []
        pipeline: Any = self._redis.pipeline(transaction=False)
        pipeline.response_callbacks = {}
        for command, _ in batch:
            pipeline.execute_command(*command)
        for (_, answer), reply in zip(batch, await pipeline.execute(False), strict=True):
            answer.set_result(reply)


if __name__ == "__main__":
    if sys.argv.pop(1) == "asgi":
        patch.object(node, "SocketTransport", WebSocketsSansIOProtocol).start()
        patch.object(SocketRoutes, "accept", accept_through_asgi).start()
    else:
        url = sys.argv[sys.argv.index("--redis-url") + 1]
        pipelines = Pipelines(url)
        patch.object(RedisClient, "send", lambda _, key, sent: pipelines.request(sent)).start()
    main()
