"""Real Redis servers, web nodes and workers, on loopback."""

import atexit
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import httpx
import psutil
import redis

from punball.local.network import is_serving
from punball.local.programs import find_redis

PUNBALL = [sys.executable, "-P", "-m", "punball"]
MEMORY_CAP_MIB = 1024
"""For each web node and worker, so that a test of a runaway fails without harming the machine."""


def _own_ports():
    """Ports that no other test process will take, so that a stopped server can start again.

    A process claims a block of 50 by holding its first port. The blocks lie below the range that
    the kernel uses for outgoing connections, and below the one that the release's tests use.
    They lie above 10080, the highest of the Fetch standard's "bad ports", which browsers refuse.
    """
    for first in range(10_100, 20_000, 50):
        with suppress(OSError):
            claim = socket.create_server(("127.0.0.1", first))
            atexit.register(claim.close)
            yield from range(first + 1, first + 50)


_ports = _own_ports()


def free_port():
    for port in _ports:
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise AssertionError("the tests have used up their ports")


def wait_for(condition, seconds=60):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(OSError, httpx.TransportError, redis.ConnectionError):
            if found := condition():
                return found
        assert time.monotonic() < deadline, f"{condition} did not hold within {seconds} s"
        time.sleep(0.03)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def punball(*arguments, **env):
    command = [*PUNBALL, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | env, timeout=120
    )


def error_line(*arguments, **env):
    """The one line that a command fails with."""
    ran = punball(*arguments, **env)
    assert ran.returncode == 1
    [line] = ran.stderr.splitlines()
    return line


class Process:
    def __init__(self, command, log, env=None):
        self.command, self.log, self.env = list(map(str, command)), log, env or {}
        self.popen = None

    def launch(self):
        with self.log.open("ab") as log:
            env = {**os.environ, **self.env}
            self.popen = subprocess.Popen(self.command, stdout=log, stderr=log, env=env)
        return self

    def start(self):
        return self.launch().ready()

    def ready(self):
        def answers():
            assert self.popen.poll() is None, self.log.read_text()
            return self.answers()

        wait_for(answers)
        return self

    def answers(self):
        return True

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def cap_memory(self, mib):
        """Beyond it, allocations fail, here and in each child started later. Linux alone has it."""
        if psutil.LINUX:
            psutil.Process(self.popen.pid).rlimit(psutil.RLIMIT_DATA, (mib << 20, mib << 20))
        return self

    def freeze(self):
        self.popen.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.popen.send_signal(signal.SIGCONT)

    def children(self):
        return psutil.Process(self.popen.pid).children(recursive=True)

    def stop(self):
        """Returns the exit status."""
        self.thaw()
        self.popen.terminate()
        try:
            return self.popen.wait(20)
        finally:
            self.kill()


class Redis(Process):
    def __init__(self, folder, *arguments, **settings):
        folder.mkdir(exist_ok=True)
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis("127.0.0.1", self.port, retry=None, protocol=2)
        settings = {"bind": "127.0.0.1", "port": self.port, "dir": folder, "save": ""} | settings
        options = [w for k, v in settings.items() for w in (f"--{k.replace('_', '-')}", v)]
        super().__init__([find_redis(), *arguments, *options], folder / "log")

    def answers(self):
        return self.client.ping()

    def restricted_url(self):
        """Make the user that docs/redis.md describes, and return a URL that logs in as it."""
        page = (Path(__file__).parents[2] / "docs/redis.md").read_text()
        [command] = [line for line in page.splitlines() if line.startswith("    ACL SETUSER")]
        self.client.execute_command(*command.split())
        return self.url.replace("//", "//punball:PASSWORD@")


class Web(Process):
    def __init__(self, log, redis_url, *options, command="web", env=None, program=PUNBALL):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        store = ["--redis-url", redis_url] if redis_url else []
        super().__init__([*program, command, "--port", self.port, *store, *options], log, env)

    def answers(self):
        return is_serving("127.0.0.1", self.port)

    def children(self):
        """Without one that has yet to `exec`: the node waits for that, and would freeze with it."""
        own_command, started = psutil.Process(self.popen.pid).cmdline(), []
        for child in super().children():
            with suppress(psutil.NoSuchProcess):
                started += [child] if child.cmdline() != own_command else []
        return started

    def get(self, path, **more):
        return httpx.get(self.url + path, trust_env=False, verify=False, **more)

    def metric(self, name):
        lines = self.get("/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))


class ProcessPool(ExitStack):
    """Starts processes, and stops them all when it closes."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self._numbers = count()

    def path(self, kind):
        return self.folder / f"{kind}-{next(self._numbers)}"

    def start(self, process):
        process.launch()
        self.callback(process.stop)
        return process.ready()

    def redis(self, *arguments, **settings):
        return self.start(Redis(self.path("redis"), *arguments, **settings))

    def durable_redis(self, **settings):
        return self.redis(appendonly="yes", appendfsync="always", **settings)

    def web(self, redis_url, *options, limits="off", program=PUNBALL):
        options = ("--rate-limits", limits, *options)
        node = Web(self.path("web"), redis_url, *options, program=program)
        return self.start(node).cap_memory(MEMORY_CAP_MIB)

    def serve(self, data_dir, *options):
        log = self.path("serve")
        return self.start(Web(log, None, "--data-dir", data_dir, *options, command="serve"))

    def worker(self, redis_url, *options, program=PUNBALL):
        command = [*program, "bots", "--redis-url", redis_url, *options]
        return self.start(Process(command, self.path("worker"))).cap_memory(MEMORY_CAP_MIB)

    def logged_errors(self):
        """What its web nodes and workers have logged at the level `error`."""
        logs = [*self.folder.glob("web-*"), *self.folder.glob("worker-*")]
        lines = (line for log in logs for line in log.read_text().splitlines())
        return [line for line in lines if '"level": "error"' in line]

    def cluster(self):
        """Three primaries, then their three replicas."""
        nodes = [
            self.durable_redis(
                cluster_enabled="yes",
                cluster_port=free_port(),
                cluster_node_timeout=1500,
                cluster_replica_validity_factor=0,
                repl_diskless_sync_delay=0,
            )
            for _ in range(6)
        ]
        addresses = [f"127.0.0.1:{node.port}" for node in nodes]
        cli = find_redis().with_name(find_redis().name.replace("server", "cli"))
        create = [cli, "--cluster", "create", *addresses, "--cluster-replicas", "1"]
        subprocess.run([*create, "--cluster-yes"], check=True, capture_output=True)
        wait_for(lambda: cluster_is_whole(nodes))
        return nodes


def cluster_is_whole(nodes):
    states = [node.client.execute_command("CLUSTER INFO")["cluster_state"] for node in nodes]
    links = [node.client.info("replication").get("master_link_status") for node in nodes]
    return set(states) == {"ok"} and links.count("up") == 3
