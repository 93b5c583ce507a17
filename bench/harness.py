"""One server under the load generator, with its CPU time and memory read from outside."""

import json
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import psutil

from tests.support.processes import PUNBALL, Process, ProcessPool, free_port, wait_for

from .script import OPTIONS, script

HERE = Path(__file__).parent
PEERS = ("colyseus", "boardgame")
SHIPPED = "punball"
"""With the rate limits on, and a Redis that puts each commit on disk."""
TWO_NODES = "punball, two nodes"
"""The same, with each room's players on different nodes."""
BARE = "punball, bare"
"""With no rate limits and nothing on disk, as the peers have."""


class Harness:
    def __init__(self, name: str, program: list[str], stack: ExitStack) -> None:
        pool = stack.enter_context(
            ProcessPool(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        )
        target: dict[str, Any]
        if name in PEERS:
            port = free_port()
            command = ["node", HERE / f"peers/{name}.js", port]
            self.servers = [
                pool.start(Process(command, pool.path(name), {"NODE_ENV": "production"}))
            ]
            wait_for(lambda: socket.create_connection(("127.0.0.1", port))).close()
            target = {"name": name, "url": f"http://127.0.0.1:{port}"}
        else:
            self.redis = pool.redis() if name == BARE else pool.durable_redis()
            proxy, limits = ("--trusted-proxies", "127.0.0.1"), "off" if name == BARE else "on"
            nodes = [
                pool.web(self.redis.url, *proxy, limits=limits, program=program)
                for _ in range(2 if name == TWO_NODES else 1)
            ]
            self.node, self.servers = nodes[0], [*nodes, self.redis]
            target = {"name": "punball", "url": self.node.url, "nodes": [n.url for n in nodes]}
        pipe = subprocess.PIPE
        generator = ["node", str(HERE / "load/generator.js")]
        self._generator = stack.enter_context(subprocess.Popen(generator, stdin=pipe, stdout=pipe))
        stack.callback(self._generator.kill)
        self.ask("target", options=OPTIONS, script=script(), **target)

    def tell(self, do: str, **fields: Any) -> None:
        assert self._generator.stdin
        self._generator.stdin.write(json.dumps({"do": do, **fields}).encode() + b"\n")
        self._generator.stdin.flush()

    def answer(self) -> dict[str, float]:
        assert self._generator.stdout
        answer: dict[str, float] = json.loads(self._generator.stdout.readline())
        return answer

    def ask(self, do: str, **fields: Any) -> dict[str, float]:
        """The generator's answer, and as `cpu` the microseconds that the servers spent on it."""
        before = self.cpu()
        self.tell(do, **fields)
        return self.answer() | {"cpu": self.cpu() - before}

    def cpu(self) -> float:
        """With that of children that have ended, as when Redis has rewritten its AOF."""
        return 1e6 * sum(sum(process.cpu_times()[:4]) for process in self._processes())

    def kibibytes(self) -> float:
        return sum(process.memory_info().rss for process in self._processes()) / 1024

    def _processes(self) -> list[psutil.Process]:
        return [psutil.Process(server.popen.pid) for server in self.servers]


@contextmanager
def running(name: str, program: list[str] = PUNBALL) -> Iterator[Harness]:
    """`name` is one of those above. `program` stands in for the `punball` command."""
    with ExitStack() as stack:
        yield Harness(name, program, stack)
