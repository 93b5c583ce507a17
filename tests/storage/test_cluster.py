"""A cluster: finding its primaries, checking each, and following them as they change."""

import asyncio
import subprocess

import pytest
from redis.crc import key_slot

from punball.storage import keys
from punball.storage.errors import Unavailable
from punball.storage.redis_client import RedisClient
from punball.storage.subscriptions import Subscriptions
from tests.support.client import eventually
from tests.support.failover import is_ready, subscribers
from tests.support.processes import cluster_is_whole, error_line, free_port, wait_for

pytestmark = pytest.mark.slow
KEYS = [keys.timers(shard) for shard in range(keys.SHARDS)]


@pytest.fixture(scope="module")
def shared_cluster(module_pool):
    nodes = module_pool.cluster()
    for node in nodes:  # CLUSTER SLOTS lists a replica only once it has been sent something.
        node.client.config_set("repl-ping-replica-period", 1)
    return nodes


@pytest.fixture
def cluster(shared_cluster):
    wait_for(lambda: cluster_is_whole(shared_cluster))
    return shared_cluster


def holders(cluster, key):
    """The key's primary and its replica."""

    def both():
        ranges = cluster[0].client.execute_command("CLUSTER", "SLOTS")
        [found] = [servers for first, last, *servers in ranges if first <= key_slot(key) <= last]
        return found[1:] and [
            node for _, port, *_ in found for node in cluster if node.port == port
        ]

    return wait_for(both)


async def test_every_primary_is_checked_and_only_the_unfit_one_is_refused(cluster):
    unfit, url = cluster[1], cluster[0].url
    unfit.client.config_set("maxmemory", "1gb", "maxmemory-policy", "allkeys-lru")
    line = error_line("bots", "--redis-url", url)
    assert f"127.0.0.1:{unfit.port}: its maxmemory-policy is allkeys-lru" in line
    async with RedisClient(url) as client:
        writes = (client.call("SET", key, 1) for key in KEYS)
        replies = await asyncio.gather(*writes, return_exceptions=True)
        refused = {error.reason for error in replies if isinstance(error, Unavailable)}
        assert (refused, b"OK" in replies, unfit.client.dbsize()) == ({"store_unfit"}, True, 0)
        assert not await is_ready(client)
        unfit.client.config_set("maxmemory-policy", "noeviction")
        await eventually(lambda: is_ready(client))
    async with RedisClient(cluster[4].url, monitored=False) as client:
        places = {primary.place for primary in await client.primaries()}
        assert places == {f"127.0.0.1:{node.port}" for node in cluster[:3]}


async def test_an_idle_subscriber_follows_a_planned_failover(cluster):
    old, new = holders(cluster, keys.PAIRED)
    async with RedisClient(cluster[0].url) as client:
        subscriptions = Subscriptions(client)
        await subscriptions.add(keys.PAIRED, print)
        new.client.execute_command("CLUSTER", "FAILOVER")
        await eventually(lambda: subscribers(new, [keys.PAIRED]) == {keys.PAIRED: 1})
        assert subscribers(old, [keys.PAIRED]) == {keys.PAIRED: 0}
        await subscriptions.close()


async def test_an_idle_client_outlives_the_server_that_its_url_names(cluster):
    named, heir = holders(cluster, KEYS[0])
    await eventually(lambda: heir.client.info()["master_link_status"] == "up")
    async with RedisClient(named.url) as client:
        named.kill()
        await eventually(lambda: heir.client.role()[0] == b"master")
        await eventually(lambda: is_ready(client))
        await asyncio.gather(*(client.call("SET", key, 1) for key in KEYS))
    named.start()


async def test_a_tls_cluster_is_reached_by_its_announced_hostnames(pool, tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=redis"
    )
    names = ["-addext", "subjectAltName=DNS:localhost", "-out", cert, "-keyout", key]
    subprocess.run([*make.split(), *names], check=True, capture_output=True)
    tls_ports, bus_ports = [free_port(), free_port()], [free_port(), free_port()]
    first, second = nodes = [
        pool.redis(
            cluster_enabled="yes",
            cluster_port=bus_port,
            cluster_announce_hostname="localhost",
            tls_port=tls_port,
            tls_cluster="yes",
            tls_auth_clients="no",
            tls_cert_file=cert,
            tls_key_file=key,
            tls_ca_cert_file=cert,
        )
        for tls_port, bus_port in zip(tls_ports, bus_ports, strict=True)
    ]

    def cluster(node, *words):
        return node.client.execute_command("CLUSTER", *words)

    cluster(first, "ADDSLOTSRANGE", 0, 8191)
    cluster(first, "MEET", "127.0.0.1", tls_ports[1], bus_ports[1])
    async with RedisClient(f"rediss://localhost:{tls_ports[0]}?ssl_ca_certs={cert}") as client:
        assert not await is_ready(client), "The cluster is down while half its slots have no owner."
        cluster(second, "ADDSLOTSRANGE", 8192, 16383)
        await eventually(lambda: is_ready(client))

        slot, heir = key_slot(b"pb:b"), cluster(second, "MYID")
        assert slot < 8192
        for node in reversed(nodes):
            cluster(node, "SETSLOT", slot, "NODE", heir)
        await client.call("SET", b"pb:b", 1)
        assert second.client.get("pb:b") == b"1"
