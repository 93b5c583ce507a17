"""Changes to one pool that meet, from two processes or within one."""

import asyncio
import secrets

import pytest

from punball.engine.errors import Failure
from punball.matchmaking.queue import Queue
from punball.pairing.store import PoolStore
from punball.protocol.reasons import Reasons
from punball.storage import keys
from punball.storage.clock import RedisClock
from punball.storage.errors import Unavailable
from punball.storage.redis_client import RedisClient


@pytest.fixture
async def stores(site):
    """Two on one connection, so that both have read before either writes."""
    async with RedisClient(site.redis.url) as redis:
        clock = RedisClock(redis)
        await clock.now()
        yield [PoolStore(redis, clock, "queue", Queue, Queue) for _ in range(2)]


def ask(store, pool_id, player, game="punball"):
    return store.update(pool_id, lambda at: at.pool.ask(player, game, at.archive, at.now), player)


async def test_two_processes_that_reach_for_one_ticket_do_not_both_get_it(stores):
    pool_id = secrets.token_hex(4)
    await ask(stores[0], pool_id, b"a")
    answers = await asyncio.gather(ask(stores[0], pool_id, b"b"), ask(stores[1], pool_id, b"c"))
    [pairing] = [pairing for answer in answers for pairing in answer.decided]
    stored = (await stores[0].read(pool_id)).pool
    assert sorted([*pairing.players, *stored.tickets]) == [b"a", b"b", b"c"]
    assert list(stored.unmade.values()) == [pairing]


async def test_a_change_that_is_refused_or_cancelled_takes_no_other_with_it(stores):
    store, pool_id = stores[0], secrets.token_hex(4)

    def refuse(_):
        raise Failure(Reasons.QUEUE_FULL)

    cancelled = asyncio.create_task(store.update(pool_id, lambda _: None))
    changes = store.update(pool_id, refuse), ask(store, pool_id, b"a"), ask(store, pool_id, b"b")
    others = asyncio.gather(*changes, return_exceptions=True)
    await asyncio.sleep(0)
    cancelled.cancel()
    refused, first, second = await others
    assert refused.reason == "queue_full"
    assert (
        first.pool.seat_of(b"a", first.archive).room
        == second.pool.seat_of(b"b", second.archive).room
    )
    assert len((await store.read(pool_id)).pool.unmade) == 1


async def test_a_commit_that_stops_short_leaves_no_pairing_without_its_timer(pool):
    redis = pool.redis()
    async with RedisClient(redis.url) as client:
        store = PoolStore(client, RedisClock(client), "queue", Queue, Queue)
        await ask(store, "all", b"a")
        # A key of the wrong type stops the script at the timer's write, as a cut AOF would.
        redis.client.set(keys.pool("queue", "all")[-1], "")
        with pytest.raises(Unavailable):
            await ask(store, "all", b"b")
        stored = (await store.read("all")).pool
    assert (list(stored.tickets), stored.unmade) == ([b"a"], {})
