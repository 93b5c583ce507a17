"""The limits on a request's body."""

import asyncio
from contextlib import closing


async def test_a_body_of_unknown_length_is_cut_off_too(api):
    async def endless():
        for _ in range(40):
            yield b" " * 16384

    assert (await api.http.post("/api/rooms", content=endless())).status_code == 413


async def test_a_body_that_stops_coming_is_given_up(site, pool):
    node = pool.web(site.redis.url, "--body-seconds", 0.2)
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    with closing(writer):
        writer.write(b"POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
        response = await asyncio.wait_for(reader.readuntil(b"}"), 10)
    assert (response.split()[1], b'"too_slow"' in response) == (b"408", True)
