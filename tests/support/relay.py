"""A TCP relay on loopback that misbehaves on demand."""

import asyncio
from collections import deque
from contextlib import suppress

from tests.support.processes import free_port


class Relay:
    def __init__(self, target_port):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.target_ports = deque([target_port])
        """New connections go to each in turn, as through a load balancer."""
        self.delay = 0
        self.flowing = asyncio.Event()
        """Cleared, it holds everything back, as a dead network does."""
        self.drops = lambda data: False
        """Whether to drop this piece of what the server sends."""
        self._pairs = {}
        self._is_down = False
        self.flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.gather(*self._pairs, return_exceptions=True)

    def cut(self):
        for stop in self._pairs.values():
            stop.set()

    def go_down(self):
        """Cut every connection, and each new one until `come_up`."""
        self._is_down = True
        self.cut()

    def come_up(self):
        self._is_down = False

    async def _connect(self, reader, writer):
        if self._is_down:
            writer.close()
            return
        stop = self._pairs[asyncio.current_task()] = asyncio.Event()
        writers, tasks = [writer], []
        self.target_ports.rotate()
        try:
            with suppress(OSError):
                far_reader, far_writer = await asyncio.open_connection(
                    "127.0.0.1", self.target_ports[0]
                )
                writers.append(far_writer)
                tasks.append(asyncio.create_task(self._pass(reader, far_writer, stop, False)))
                tasks.append(asyncio.create_task(self._pass(far_reader, writer, stop, True)))
                await stop.wait()
        finally:
            del self._pairs[asyncio.current_task()]
            for task in tasks:
                task.cancel()
            for each in writers:
                each.close()

    async def _pass(self, reader, writer, stop, from_server):
        with suppress(OSError):
            while data := await reader.read(65536):
                await asyncio.sleep(self.delay)
                await self.flowing.wait()
                if not (from_server and self.drops(data)):
                    writer.write(data)
        await self.flowing.wait()
        stop.set()
