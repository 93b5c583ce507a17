"""Entries that a commit left, and that its own process did not live to deliver."""

import json

import pytest
from prometheus_client import REGISTRY

from punball.destinations import make_outbox
from punball.engine.game import CountedWin, RunRecord
from punball.protocol.reasons import Reasons
from punball.storage import keys
from punball.storage.errors import Unavailable
from punball.storage.outbox import Outbox, entry_for
from punball.storage.redis_client import RedisClient
from tests.support.client import eventually
from tests.support.daily import day


@pytest.fixture
def redis(pool):
    """One that no node or worker drains."""
    return pool.redis()


def leave(redis, record, room="room", shard=0):
    destination, name, body = entry_for(record, room, 1)
    redis.client.hset(keys.outbox(shard, destination), name, body)


async def drain(redis):
    async with RedisClient(redis.url) as client:
        outbox = make_outbox(client)
        await outbox.drain(0)
        await outbox.drain(0)


async def test_a_win_that_is_delivered_twice_counts_once(redis):
    sheet = day()
    for room in ("a", "a", "b"):
        leave(redis, CountedWin(f"daily-{sheet}", 7), room)
        await drain(redis)
    assert redis.client.hgetall(keys.daily(sheet, "turns")) == {b"7": b"2"}
    assert redis.client.keys("*outbox*") == []


async def test_a_win_on_a_sheet_that_is_no_longer_served_leaves_nothing(redis):
    leave(redis, CountedWin(f"daily-{day(-33)}", 7))
    await drain(redis)
    assert redis.client.keys() == []


async def test_a_bad_entry_stays_is_logged_once_and_stops_no_other(redis, caplog):
    rows, wins, sheet = keys.outbox(0, "leaderboard"), keys.outbox(0, "daily"), day()
    redis.client.hset(rows, mapping={"newer": json.dumps({"format": 99}), "junk": b"\xff"})
    redis.client.hset(wins, mapping={"list": "[]", "short": "{}"})
    leave(redis, RunRecord("run", "Ann", 400, 1, "old-town"))
    leave(redis, CountedWin(f"daily-{sheet}", 7))
    await drain(redis)
    assert redis.client.hkeys(keys.ROWS) == [b"run"]
    assert redis.client.hgetall(keys.daily(sheet, "turns")) == {b"7": b"1"}
    assert (redis.client.hlen(rows), redis.client.hlen(wins), len(caplog.records)) == (2, 2, 2)


async def test_each_row_of_a_newer_format_is_logged_and_counted_while_it_stays(redis, caplog):
    def stuck():
        return REGISTRY.get_sample_value("punball_stuck_outbox_entries") - at_first

    at_first = REGISTRY.get_sample_value("punball_stuck_outbox_entries")
    rows, newer = keys.outbox(0, "leaderboard"), json.dumps({"format": 99})
    redis.client.hset(rows, "waiting", newer)
    redis.client.hset(keys.ROWS, "posted", newer)
    async with RedisClient(redis.url) as client:
        outbox = make_outbox(client)
        await outbox.drain(0)
        for run in ("posted", "other"):
            leave(redis, RunRecord(run, "Ann", 400, 1, "old-town"))
        await outbox.drain(0)
        await outbox.drain(0)
        assert ["format 99" in line for line in caplog.messages] == [True, True]
        assert (stuck(), redis.client.hexists(keys.ROWS, "other")) == (2, True)
        redis.client.delete(rows)  # As a newer node does, by delivering them.
        await outbox.drain(0)
    assert stuck() == 0


@pytest.mark.slow
@pytest.mark.parametrize(("process", "shard"), [("web", 1), ("worker", 63)])
async def test_a_node_or_a_worker_finds_what_was_left(redis, pool, process, shard):
    sheet = day()
    leave(redis, CountedWin(f"daily-{sheet}", 7), shard=shard)
    getattr(pool, process)(redis.url)
    await eventually(lambda: redis.client.hgetall(keys.daily(sheet, "turns")) == {b"7": b"1"})


async def test_a_destination_that_is_away_holds_up_no_other_and_fails_the_timer(redis):
    taken = []

    async def away(name, body):
        raise Unavailable(Reasons.STORE_AWAY)

    async def take(name, body):
        taken.append(name)

    shard = keys.shard_of("room")
    leave(redis, RunRecord("run", "Ann", 400, 1, "old-town"), shard=shard)
    leave(redis, CountedWin(f"daily-{day()}", 7), shard=shard)
    async with RedisClient(redis.url) as client:
        with pytest.raises(Unavailable):
            await Outbox(client, {"leaderboard": away, "daily": take}).on_timer("room")
    assert (taken, redis.client.keys()) == (["room"], [keys.outbox(shard, "leaderboard")])
