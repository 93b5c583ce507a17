"""The two kinds of Redis that a storm runs on, and the faults of each."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

from redis.crc import key_slot

from tests.support.failover import ReplicatedRedis
from tests.support.processes import Process, cluster_is_whole, wait_for

TAKEOVER_S = 4.5
"""Long enough for a cluster to give up on a primary, and promote its replica."""


class StoreFault(NamedTuple):
    name: str
    lasting: Callable
    """Makes a blocking context manager, within which the fault lasts."""
    stops_play: bool = False
    """No commit can work until it is over."""
    may_lose: bool = False
    """A replica may take over without the last writes."""


class Store(ABC):
    servers: list
    faults: list
    """Those that are drawn at random, among other faults."""
    drills: list
    """Those that are also made with nothing else broken, and watched."""

    @abstractmethod
    async def url(self, number, relay_to):
        """For the first or the second web node, and its worker."""

    @abstractmethod
    def primaries_of(self, keys):
        """By key, the server that takes its writes."""

    @abstractmethod
    def killed_in_an_outage(self):
        """The servers that die with the web nodes."""

    def primaries(self):
        return [server for server in self._running() if server.client.role()[0] == b"master"]

    def describe(self):
        info = self.servers[0].client.info("server")
        if "valkey_version" in info:
            return f"Valkey {info['valkey_version']}"
        return f"Redis {info['redis_version']}"

    def _running(self):
        return [server for server in self.servers if server.popen.poll() is None]

    def _configure(self, **settings):
        for server in self.servers:
            for name, value in settings.items():
                server.client.config_set(name.replace("_", "-"), value)

    @contextmanager
    def _full(self):
        self._configure(maxmemory=1)
        yield
        self._configure(maxmemory=0)

    @contextmanager
    def _evicting(self):
        """It has room to spare, so nothing is evicted. Every connection has to be made again."""
        self._configure(maxmemory="1gb", maxmemory_policy="allkeys-lru")
        for server in self.primaries():
            server.client.client_kill_filter(_type="normal", skipme=True)
        yield
        self._configure(maxmemory=0, maxmemory_policy="noeviction")


class Replicated(Store):
    """No cluster: a primary and a replica, both durable, behind an address that can move."""

    def __init__(self, pool, rng):
        self._pair = ReplicatedRedis(pool, appendonly="yes", appendfsync="always")
        self.servers, self._relays = [self._pair.primary, self._pair.replica], []
        self.restart = StoreFault("kill Redis", lambda: killed(self._pair.primary), stops_play=True)
        planned = StoreFault("FAILOVER", self._planned_failover)
        promotion = StoreFault(
            "kill Redis, and promote", self._promotion(Process.kill), may_lose=True
        )
        full = StoreFault("fill Redis", self._full, stops_play=True)
        self.faults = [
            *(self.restart, self.restart, planned, planned, promotion, full),
            StoreFault("freeze Redis", lambda: frozen(self._pair.primary), stops_play=True),
            StoreFault("freeze Redis, and promote", self._promotion(Process.freeze), may_lose=True),
        ]
        evicting = StoreFault("set Redis to evict", self._evicting, stops_play=True)
        self.drills = [planned, promotion, full, evicting]

    async def url(self, number, relay_to):
        self._relays.append(relay := await relay_to(self._pair.primary.port))
        return f"redis://127.0.0.1:{relay.port}"

    def primaries_of(self, keys):
        return dict.fromkeys(keys, self._pair.primary)

    def killed_in_an_outage(self):
        return [self._pair.primary]

    @contextmanager
    def _planned_failover(self):
        self._wait_for_replica()
        self._pair.fail_over()
        self._move_address()
        yield

    def _promotion(self, stop):
        """The old primary never answers again, as when a managed service replaces its host."""

        @contextmanager
        def lasting():
            self._wait_for_replica()
            stop(old_primary := self._pair.primary)
            self._pair.promote_replica()
            self._move_address()
            yield
            old_primary.kill()
            self._pair.restore_replica()

        return lasting

    def _wait_for_replica(self):
        """After a restart it copies everything again, and is durable once it has a new AOF."""
        primary, replica = self._pair.primary.client, self._pair.replica.client

        def is_durable():
            info = replica.info("persistence")
            return not (info["aof_rewrite_scheduled"] or info["aof_rewrite_in_progress"])

        wait_for(lambda: primary.info("replication").get("slave0", {}).get("state") == "online")
        self._pair.restore_replica()
        wait_for(is_durable)

    def _move_address(self):
        for relay in self._relays:
            relay.target_ports = deque([self._pair.primary.port])


class Cluster(Store):
    """Three primaries and three replicas. It names its nodes itself, so it has no relay."""

    def __init__(self, pool, rng):
        self.servers, self._rng = pool.cluster(), rng
        self._named = [self.servers[0], self.servers[-1]]
        kill = StoreFault("kill a cluster node", self._loss(killed, self.servers), may_lose=True)
        planned = StoreFault("CLUSTER FAILOVER", self._planned_failover)
        full = StoreFault("fill Redis", self._full, stops_play=True)
        self.faults = [
            *(kill, kill, planned, planned, full),
            StoreFault("freeze a cluster node", self._loss(frozen, self.servers), may_lose=True),
        ]
        named = StoreFault("kill the URL's node", self._loss_of_named_node, may_lose=True)
        self.drills = [named, planned]

    async def url(self, number, relay_to):
        return self._named[number].url

    def primaries_of(self, keys):
        by_port = {server.port: server for server in self.servers}
        ranges = self.primaries()[0].client.execute_command("CLUSTER", "SLOTS")
        return {
            key: by_port[port]
            for first, last, (_, port, *_), *_ in ranges
            for key in keys
            if first <= key_slot(key) <= last
        }

    def killed_in_an_outage(self):
        return []

    @contextmanager
    def _planned_failover(self):
        primaries = self.primaries()
        self._promote(self._rng.choice([each for each in self.servers if each not in primaries]))
        yield
        wait_for(lambda: cluster_is_whole(self.servers))

    @contextmanager
    def _loss_of_named_node(self):
        """As a primary, which is the harder case."""
        self._promote(self._named[0])
        wait_for(lambda: cluster_is_whole(self.servers))
        with self._loss(killed, self._named[:1])():
            yield

    def _promote(self, replica):
        # An attempt lapses after 5 s if it gets too few votes.
        while replica not in self.primaries():
            wait_for(lambda: cluster_is_whole(self.servers))
            replica.client.execute_command("CLUSTER", "FAILOVER")
            lapses_at = time.monotonic() + 6
            wait_for(lambda at=lapses_at: replica in self.primaries() or time.monotonic() > at)

    def _loss(self, stopped, servers):
        @contextmanager
        def lasting():
            with stopped(self._rng.choice(servers)):
                over_at = time.monotonic() + TAKEOVER_S
                yield
                time.sleep(max(0, over_at - time.monotonic()))
            time.sleep(0.5)
            wait_for(lambda: cluster_is_whole(self.servers))

        return lasting


@contextmanager
def killed(process):
    process.kill()
    yield
    process.start()


@contextmanager
def frozen(process):
    process.freeze()
    yield
    process.thaw()
