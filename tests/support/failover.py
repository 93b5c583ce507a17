"""A primary and a replica behind one address that moves, as a managed Redis has them."""

import json
import secrets
from collections import deque
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal

from punball.storage.errors import Unavailable
from tests.support.client import eventually
from tests.support.processes import wait_for
from tests.support.relay import Relay


class ReplicatedRedis:
    """Clients use `url`. As with a DNS name, moving it affects only new connections.

    Every method blocks until it is done. The relay has a thread of its own, and goes on meanwhile.
    """

    def __init__(self, pool, **settings):
        settings = {"repl_diskless_sync_delay": 0} | settings
        self.primary, self.replica = pool.redis(**settings), pool.redis(**settings)
        self._relay = pool.enter_context(_relay_in_thread(self.primary.port))
        self.url = f"redis://127.0.0.1:{self._relay.port}"
        self.restore_replica()

    def fail_over(self):
        """A planned failover, which loses no write. The old primary stays up, as the replica."""
        self.primary.client.execute_command("FAILOVER")
        wait_for(lambda: self.replica.client.role()[0] == b"master")
        wait_for(lambda: self.primary.client.info()["master_failover_state"] == "no-failover")
        self._swap()

    def promote_replica(self):
        """What follows `primary.kill()` or `primary.freeze()`. The old primary is not told."""
        self.replica.client.replicaof("NO", "ONE")
        self._swap()

    def restore_replica(self):
        """Start or thaw the server that is not the primary, and have it copy the one that is."""
        if self.replica.popen.poll() is not None:
            self.replica.start()
        self.replica.thaw()
        # A replica refuses this while it loads a copy, which a restarted primary sends it unasked.
        wait_for(lambda: self.replica.client.replicaof("127.0.0.1", self.primary.port))
        wait_for(lambda: self.replica.client.info()["master_link_status"] == "up")
        self.wait_for_replica()

    def wait_for_replica(self):
        """Until it has every write that the primary has now."""
        written = self.primary.client.info()["master_repl_offset"]
        wait_for(lambda: self.replica.client.info()["slave_repl_offset"] >= written)

    def _swap(self):
        self.primary, self.replica = self.replica, self.primary
        self._relay.target_ports = deque([self.primary.port])


@contextmanager
def _relay_in_thread(port):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Relay(port)) as relay:
        yield relay


async def play_resumes(player, watcher):
    """Rename the player, resending as a page does, until the watcher has seen it."""
    name = secrets.token_hex(4)

    async def committed():
        return (await player.act({"do": "name", "name": name}, name))["t"] != "refused"

    await eventually(committed)
    await watcher.until(lambda socket: socket.state["names"][0] == name)


def subscribers(redis, channels):
    return dict(redis.client.pubsub_shardnumsub(*channels))


def outage_lines(process, first_byte=0):
    """What it has logged of Redis's outages, as pairs of a kind and "begins" or "ends"."""
    with process.log.open() as log:
        log.seek(first_byte)
        lines = [json.loads(line) for line in log if '"outage":' in line and line.endswith("\n")]
    return [(line["outage"], "ends" if "seconds" in line else "begins") for line in lines]


async def is_ready(client):
    try:
        await client.require_ready()
    except Unavailable:
        return False
    return True
