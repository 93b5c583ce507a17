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
DURABLE = "punball, durable"
"""With Redis as it is shipped. Plain "punball" keeps nothing on disk, as the peers keep nothing."""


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
            self.redis = pool.durable_redis() if name == DURABLE else pool.redis()
            self.node = pool.web(self.redis.url, program=program)
            self.servers = [self.node, self.redis]
            target = {
                "name": "punball",
                "url": self.node.url,
                "options": OPTIONS,
                "script": script(),
            }
        pipe = subprocess.PIPE
        generator = ["node", str(HERE / "load/generator.js")]
        self._generator = stack.enter_context(subprocess.Popen(generator, stdin=pipe, stdout=pipe))
        stack.callback(self._generator.kill)
        self.ask("target", **target)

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
        return 1e6 * sum(sum(process.cpu_times()[:2]) for process in self._processes())

    def kibibytes(self) -> float:
        return sum(process.memory_info().rss for process in self._processes()) / 1024

    def _processes(self) -> list[psutil.Process]:
        return [psutil.Process(server.popen.pid) for server in self.servers]


@contextmanager
def running(name: str, program: list[str] = PUNBALL) -> Iterator[Harness]:
    """`name` is "punball", `DURABLE` or a peer. `program` stands in for the `punball` command."""
    with ExitStack() as stack:
        yield Harness(name, program, stack)
