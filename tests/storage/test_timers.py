"""The timers, with handlers of the tests' own."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from punball.protocol.reasons import Reasons
from punball.storage import clock as clock_module
from punball.storage import keys, timers
from punball.storage.clock import RedisClock
from punball.storage.errors import Unavailable
from punball.storage.redis_client import RedisClient
from tests.support.client import eventually

TIMERS = keys.timers(7)
FAR = 2**50


@pytest.fixture(scope="module")
def server(module_pool):
    return module_pool.redis()


@pytest.fixture
def redis(server, monkeypatch):
    monkeypatch.setattr(timers, "POLL_SECONDS", 0.1)
    server.client.flushall()
    return server


@asynccontextmanager
async def firing(redis, nodes=1, **handlers):
    async with AsyncExitStack() as stack:
        for _ in range(nodes):
            client = await stack.enter_async_context(RedisClient(redis.url))
            await stack.enter_async_context(timers.Timers(client, RedisClock(client), handlers))
        yield


def left(redis):
    return dict(redis.client.zrange(TIMERS, 0, -1, withscores=True))


async def test_nodes_share_the_due_timers_and_leave_the_rest(redis, monkeypatch):
    monkeypatch.setattr(timers, "LEASE_MS", 600_000)
    fired = []

    async def note(subject):
        fired.append(subject)

    redis.client.zadd(TIMERS, {f"test:{n}": n for n in range(100)} | {"test:later": FAR})
    async with firing(redis, nodes=3, test=note):
        await eventually(lambda: left(redis) == {b"test:later": FAR})
    assert sorted(map(int, fired)) == list(range(100))


async def test_a_handler_moves_its_timer_unless_a_commit_has_set_it_meanwhile(redis):
    async def handle(subject):
        if subject != "moved":
            redis.client.zadd(TIMERS, {f"test:{subject}": FAR + 1})
        return None if subject == "done" else FAR

    redis.client.zadd(TIMERS, {"test:moved": 1, "test:set": 1, "test:done": 1, "test:last": 2})
    async with firing(redis, test=handle):
        await eventually(lambda: left(redis)[b"test:moved"] == FAR)
    assert left(redis) == {b"test:moved": FAR} | dict.fromkeys(
        [b"test:set", b"test:done", b"test:last"], FAR + 1
    )


async def test_a_timer_fires_again_if_its_handler_hangs_or_cannot_reach_redis(redis, monkeypatch):
    monkeypatch.setattr(timers, "LEASE_MS", 300)
    tries = []

    async def handle(subject):
        tries.append(subject)
        if len(tries) == 1:
            await asyncio.Event().wait()
        if len(tries) == 2:
            raise Unavailable(Reasons.STORE_AWAY)

    redis.client.zadd(TIMERS, {"test:a": 1})
    async with firing(redis, test=handle):
        await eventually(lambda: not left(redis))
    assert len(tries) >= 3


async def test_a_broken_handler_or_an_unknown_kind_loses_no_timer_and_stops_no_other(redis, caplog):
    async def handle(subject):
        if subject == "broken":
            raise KeyError(subject)

    redis.client.zadd(TIMERS, {"test:broken": 1, "newer:a": 2, "test:sound": 3})
    async with firing(redis, test=handle):
        await eventually(lambda: len(left(redis)) == 2 and left(redis)[b"test:broken"] % 1 == 0)
    assert left(redis).keys() == {b"test:broken", b"newer:a"}
    assert [record.message for record in caplog.records] == ["A timer of kind test failed"]


@pytest.mark.parametrize("step", [3600, -3600])
async def test_the_clock_follows_redis_when_the_two_clocks_part(redis, monkeypatch, step):
    async with RedisClient(redis.url) as client:
        clock, monotonic = RedisClock(client), clock_module.monotonic

        async def error_seconds():
            return abs(await clock.now() / 1000 - redis.client.time()[0])

        async def is_right():
            return await error_seconds() < 60

        assert await is_right()
        monkeypatch.setattr(clock_module, "_REFRESH_SECONDS", -7200)
        monkeypatch.setattr(clock_module, "monotonic", lambda: monotonic() + step)
        assert not await is_right()
        await eventually(is_right)


async def test_a_lease_from_before_the_clock_stepped_back_is_ended(redis):
    async def handle(subject):
        pass

    later = redis.client.time()[0] * 1000 + 3_600_000
    redis.client.zadd(TIMERS, {"test:leased": later + 0.5, "test:later": later})
    async with firing(redis, test=handle):
        await eventually(lambda: left(redis) == {b"test:later": later})
