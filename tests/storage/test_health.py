"""What a node finds wrong with its Redis, and how its readiness, log and metrics tell of it."""

import asyncio
import re

import pytest

from punball.storage.errors import Unavailable
from punball.storage.health import inspect
from punball.storage.redis_client import RedisClient
from tests.support.client import eventually
from tests.support.failover import is_ready, outage_lines
from tests.support.pairing import REASONS, refusal
from tests.support.processes import free_port


@pytest.fixture(scope="module")
def redis(module_pool):
    return module_pool.redis(maxmemory="1gb")


@pytest.fixture(scope="module")
def node(module_pool, redis):
    return module_pool.web(redis.url)


@pytest.fixture
def api(node, client_of):
    return client_of(node.url)


async def readiness_becomes(api, expected):
    async def holds():
        return refusal(await api.http.get("/readyz", headers=REASONS)) == expected

    await eventually(holds)


def create(api):
    body = {"game": "paperballs", "mode": "local"}
    return api.http.post("/api/rooms", json=body, headers=REASONS)


FAULTS = {
    "replica": (f"REPLICAOF 127.0.0.1 {free_port()}", "REPLICAOF NO ONE", "away", "replica"),
    "full": ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 1gb", "full", "maxmemory"),
    "too few replicas": (
        "CONFIG SET min-replicas-to-write 1",
        "CONFIG SET min-replicas-to-write 0",
        "away",
        "NOREPLICAS",
    ),
    "eviction": (
        "CONFIG SET maxmemory-policy allkeys-lru",
        "CONFIG SET maxmemory-policy noeviction",
        "unfit",
        "set noeviction",
    ),
    "rights": ("ACL SETUSER default resetchannels", "ACL SETUSER default &*", "unfit", "&pb:*"),
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_each_outage_shows_in_readiness_the_log_and_a_metric(redis, node, api, fault):
    begin, end, kind, cause = FAULTS[fault]
    count, gauge = (
        f'punball_redis_{name}{{kind="{kind}"}}' for name in ("outages_total", "in_outage")
    )
    lines, text, outages = len(outage_lines(node)), len(node.log.read_text()), node.metric(count)
    for _ in range(2):
        redis.client.execute_command(*begin.split())
        await readiness_becomes(api, (503, f"store_{kind}"))
        rooms = redis.client.keys("*room*")
        assert ((await create(api)).status_code, redis.client.keys("*room*")) == (503, rooms)
        assert node.metric(gauge) == 1
        redis.client.execute_command(*end.split())
        await readiness_becomes(api, (200, None))
        await api.create(game="paperballs")
    assert outage_lines(node)[lines:] == [(kind, "begins"), (kind, "ends")] * 2
    assert node.log.read_text()[text:].count(cause) == 2
    assert (node.metric(count), node.metric(gauge)) == (outages + 2, 0)


async def test_a_nearly_full_redis_is_logged_and_still_ready(redis, node, api):
    redis.client.setrange("ballast", 50 << 20, "x")
    redis.client.config_set("maxmemory", int(redis.client.info()["used_memory"] / 0.95))
    await eventually(lambda: ("nearly_full", "begins") in outage_lines(node))
    assert node.get("/readyz").status_code == 200
    redis.client.delete("ballast")
    redis.client.config_set("maxmemory", "1gb")
    await eventually(lambda: ("nearly_full", "ends") in outage_lines(node))


async def test_a_redis_that_comes_up_with_eviction_after_the_node_takes_no_room(pool, caplog):
    redis = pool.redis(maxmemory="1gb", maxmemory_policy="allkeys-lru")
    redis.stop()
    async with RedisClient(redis.url) as client:
        redis.start()
        with pytest.raises(Unavailable, match="not set up"):
            await client.call("SET", b"pb:key", 1)
        assert (redis.client.dbsize(), "set noeviction" in caplog.text) == (0, True)
        redis.client.execute_command("ACL SETUSER default -zadd")
        redis.client.config_set("maxmemory-policy", "noeviction")
        await eventually(lambda: "grant +zadd" in caplog.text)
        redis.client.execute_command("ACL SETUSER default +zadd")
        await eventually(lambda: is_ready(client))


async def test_a_redis_that_cannot_save_is_not_ready_and_is_still_read(pool):
    redis = pool.redis(save="3600 1")
    (redis.folder / "dump.rdb").mkdir()
    async with RedisClient(redis.url) as client:
        redis.client.bgsave()
        await eventually(lambda: redis.client.info()["rdb_last_bgsave_status"] == "err")
        assert (await is_ready(client), await client.call("GET", b"pb:key")) == (False, None)
        redis.client.config_set("save", "")
        await eventually(lambda: is_ready(client))


async def test_a_crowd_that_asks_for_readiness_shares_a_check_which_writes_nothing(pool):
    redis = pool.redis()
    async with RedisClient(redis.url) as client:
        assert all(await asyncio.gather(*(is_ready(client) for _ in range(1000))))
    assert redis.client.info("commandstats")["cmdstat_eval"]["calls"] < 100
    assert redis.client.info()["rdb_changes_since_last_save"] == 0


@pytest.mark.parametrize(
    ("forbidden", "words"), [("-info", "set noeviction"), ("-info -config", "Cannot tell")]
)
async def test_without_info_config_is_asked_and_without_both_there_is_a_warning(
    pool, caplog, forbidden, words
):
    redis = pool.redis(maxmemory="1gb", maxmemory_policy="allkeys-lru")
    redis.client.execute_command("ACL SETUSER default", *forbidden.split())
    async with RedisClient(redis.url) as client:
        assert await is_ready(client) == (words == "Cannot tell")
    assert [words in line for line in caplog.messages] == [True]


async def test_an_error_that_is_no_outage_is_logged_once_and_leaves_the_node_ready(redis, caplog):
    redis.client.set("pb:text", "x")
    async with RedisClient(redis.url) as client:
        for _ in range(2):
            with pytest.raises(Unavailable):
                await client.call("HGETALL", b"pb:text")
        assert await is_ready(client)
    assert ["WRONGTYPE" in line for line in caplog.messages] == [True]


@pytest.mark.parametrize(
    ("version", "problem"),
    [(b"6.2.14", "it is version 6.2.14, and Punball needs 7 or later"), (b"10.0.0", None)],
)
async def test_a_redis_older_than_7_is_named(redis, version, problem):
    async def ask(command):
        reply = await client.send(b"", command)
        is_info = command == ("INFO",)
        return re.sub(rb"(?<=redis_version:)[\d.]+", version, reply) if is_info else reply

    async with RedisClient(redis.url) as client:
        objection = (await inspect(ask)).objection
    assert (objection and str(objection)) == problem
