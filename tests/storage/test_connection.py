"""The pipelining connection, and what it needs of redis-py."""

import asyncio

import redis.asyncio
from redis.exceptions import NoScriptError

from punball.storage.connection import Connection


async def test_redis_py_still_keeps_its_transport_where_the_connection_takes_it_from(site):
    """If this fails after an upgrade, storage/connection.py must follow redis-py's change."""
    opener = redis.asyncio.Connection(host="127.0.0.1", port=site.redis.port)
    await opener.connect()
    try:
        assert isinstance(opener._writer.transport, asyncio.WriteTransport)
    finally:
        await opener.disconnect()


async def test_each_caller_gets_its_own_reply_after_an_error_and_a_cancellation(site):
    connection = Connection(
        redis.asyncio.Connection(host="127.0.0.1", port=site.redis.port, protocol=2)
    )
    commands = [("ECHO", "a"), ("EVALSHA", "0" * 40, 0), ("ECHO", "b"), ("ECHO", "c")]
    first, failed, cancelled, last = map(connection.request, commands)
    cancelled.cancel()
    assert (await first, type(await failed), await last) == (b"a", NoScriptError, b"c")
    await connection.close()
