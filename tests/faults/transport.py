"""A plain transport for httpx. Its own takes a quarter of a storm's CPU."""

import asyncio
from collections import defaultdict
from types import SimpleNamespace

import httptools
import httpx


class PlainTransport(httpx.AsyncBaseTransport):
    """It keeps connections alive. A failure is an `OSError`, and it has no timeout of its own."""

    def __init__(self):
        self._idle = defaultdict(list)

    async def handle_async_request(self, request):
        url, idle = request.url, self._idle[request.url.port]
        while idle and (idle[-1][0].at_eof() or idle[-1][0].exception()):
            idle.pop()[1].close()
        reader, writer = idle.pop() if idle else await asyncio.open_connection(url.host, url.port)
        head = [b"%s %s HTTP/1.1" % (request.method.encode(), url.raw_path)]
        head += map(b": ".join, request.headers.raw)
        try:
            writer.write(b"\r\n".join([*head, b"", request.content]))
            response = await _read_response(reader)
        except BaseException:
            writer.close()
            raise
        idle.append((reader, writer))
        return response

    async def aclose(self):
        for idle in self._idle.values():
            for _, writer in idle:
                writer.close()


async def _read_response(reader):
    pieces, complete = [], asyncio.Event()
    callbacks = SimpleNamespace(on_body=pieces.append, on_message_complete=complete.set)
    parser = httptools.HttpResponseParser(callbacks)
    while not complete.is_set():
        if not (data := await reader.read(65536)):
            raise ConnectionResetError
        parser.feed_data(data)
    return httpx.Response(parser.get_status_code(), content=b"".join(pieces))
