"""An ordinary player's waits, first quiet and then while one other address does its worst.

It needs Linux, for a second loopback address and for each process's peak memory.
"""

import argparse
import asyncio
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from time import process_time
from typing import Any, NamedTuple

import psutil
import uvloop

from tests.support.processes import PUNBALL, ProcessPool

from . import neighbour_loads, neighbour_player
from .neighbour_loads import LOADS
from .neighbour_player import PROBES, Waits
from .script import script

_WARM_UP_SECONDS = 3
_LOAD_NICENESS = 5
"""The load yields to the servers. Any lower a priority, and busy servers would silence it."""


class Phase(NamedTuple):
    waits: dict[str, Waits]
    tallies: dict[str, Counter[str]]
    costs: dict[str, str]


class Servers:
    """One node with its limits on, one worker, and Redis as it is shipped."""

    def __init__(self, pool: Any, program: list[str]) -> None:
        self._redis = pool.durable_redis(maxmemory="1gb", maxmemory_policy="noeviction")
        self._worker = pool.worker(self._redis.url, program=program)
        self._node = pool.web(self._redis.url, limits="on", program=program)
        self._peak_mib: dict[str, float] = dict.fromkeys(self._processes(), 0)
        self._cpu_seconds: dict[tuple[str, int], float] = {}

    def measure(self, loads: list[str], seconds: float) -> Phase:
        """The player and the load have a process each, so this one's watching delays neither."""
        before = self._totals()
        with ProcessPoolExecutor(2, get_context("fork")) as processes:
            playing = processes.submit(_play, self._node.url, seconds)
            loading = processes.submit(_load, self._node.port, loads, seconds)
            both: list[Future[Any]] = [playing, loading]
            while wait(both, timeout=1).not_done:
                self._watch()
        grown = {name: total - before[name] for name, total in self._totals().items()}
        tallies, load_seconds = loading.result()
        tally = sum(tallies.values(), Counter[str]())
        cores = ", ".join(f"{grown[name] / seconds:.2f}" for name in self._peak_mib)
        costs = {
            f"cores: {', '.join(self._peak_mib)}": cores,
            "cores: the load": f"{load_seconds / seconds:.2f}",
            "peak MiB: the node, a child of it, a thinker": ", ".join(
                f"{self._peak_mib[name]:.0f}" for name in ("node", "its children", "thinkers")
            ),
            "Redis grew by, MiB": f"{grown['stored'] / 2**20:.1f}",
            "bytes logged": f"{grown['logged']:,.0f}",
            "the load's attempts refused": f"{tally['refused']:,} of {tally['attempts']:,}",
        }
        return Phase(playing.result(), tallies, costs)

    def _processes(self) -> dict[str, list[psutil.Process]]:
        servers = self._node, self._redis, self._worker
        node, redis, worker = (psutil.Process(each.popen.pid) for each in servers)
        return {
            "node": [node],
            "its children": self._node.children(),
            "Redis": [redis],
            "worker": [worker],
            "thinkers": self._worker.children(),
        }

    def _watch(self) -> None:
        """Children come and go, so their figures are kept as they were last seen."""
        for name, processes in self._processes().items():
            for process in processes:
                with suppress(psutil.Error, OSError):
                    self._cpu_seconds[name, process.pid] = sum(process.cpu_times()[:2])
                    status = Path(f"/proc/{process.pid}/status").read_text()
                    for kib in re.findall(r"VmHWM:\s*(\d+)", status):
                        self._peak_mib[name] = max(self._peak_mib[name], int(kib) / 1024)

    def _totals(self) -> dict[str, float]:
        self._watch()
        totals: dict[str, float] = dict.fromkeys(self._peak_mib, 0)
        for (name, _), seconds in self._cpu_seconds.items():
            totals[name] += seconds
        return totals | {
            "stored": self._redis.client.info("memory")["used_memory"],
            "logged": sum(each.log.stat().st_size for each in (self._node, self._worker)),
        }


def _play(url: str, seconds: float) -> dict[str, Waits]:
    return asyncio.run(neighbour_player.run(url, seconds))


def _load(port: int, loads: list[str], seconds: float) -> tuple[dict[str, Counter[str]], float]:
    """Returns the CPU seconds that it took too."""
    os.nice(_LOAD_NICENESS)
    return uvloop.run(neighbour_loads.run(port, loads, seconds)), process_time()


@contextmanager
def fresh_servers(program: list[str]) -> Iterator[Servers]:
    with tempfile.TemporaryDirectory() as folder, ProcessPool(Path(folder)) as pool:
        servers = Servers(pool, program)
        servers.measure([], _WARM_UP_SECONDS)
        yield servers
        if errors := pool.logged_errors():
            print(f"{len(errors)} errors were logged. The first: {errors[0]}", file=sys.stderr)


def p99(waits: Waits) -> float:
    return (
        quantiles(waits, n=100, method="inclusive")[-1] if waits[1:] else sum(waits) or float("nan")
    )


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def together(loads: list[str], seconds: float, program: list[str]) -> None:
    with fresh_servers(program) as servers:
        quiet, loaded = servers.measure([], seconds), servers.measure(loads, seconds)

    def spread(waits: Waits) -> str:
        if not waits:
            return "shut out"
        return f"{median(waits):.1f}, {p99(waits):.1f}, {max(waits):.0f} ({len(waits):,})"

    heading("ms: p50, p99, longest (samples)", "quiet", "loaded", "ratio of p99")
    for name in PROBES:
        before, after = quiet.waits[name], loaded.waits[name]
        row(name, spread(before), spread(after), f"{p99(after) / p99(before):.1f}")
    for name, cost in loaded.costs.items():
        row(name, quiet.costs[name], cost, "")
    heading("load", "attempts", "refused")
    for name, tally in loaded.tallies.items():
        row(name, f"{tally['attempts']:,}", f"{tally['refused']:,}")


def one_at_a_time(loads: list[str], seconds: float, program: list[str]) -> None:
    with fresh_servers(program) as servers:
        quiet = servers.measure([], seconds)
    heading("load", *(f"p99 ms (ratio): {name}" for name in PROBES), *quiet.costs)

    def show(title: str, phase: Phase) -> None:
        highs = ((p99(phase.waits[name]), p99(quiet.waits[name])) for name in PROBES)
        row(
            title,
            *(f"{high:.0f} ({high / calm:.1f})" for high, calm in highs),
            *phase.costs.values(),
        )

    show("none", quiet)
    for name in loads:
        with fresh_servers(program) as servers:
            show(name, servers.measure([name], seconds))


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench neighbour", description=__doc__)
    parser.add_argument(
        "loads", nargs="*", metavar="LOAD", help=f"by default all: {', '.join(LOADS)}"
    )
    parser.add_argument("--each", action="store_true", help="one load at a time, on fresh servers")
    parser.add_argument("--seconds", type=float, help="for each phase: 90, or 15 with --each")
    parser.add_argument("--python", help="measure the Punball that this interpreter has")
    options = parser.parse_args()
    if unknown := set(options.loads) - set(LOADS):
        parser.error(f"there is no load called {', '.join(sorted(unknown))}")
    script()  # Worked out once, before the players' processes are forked.
    run, seconds = (one_at_a_time, 15) if options.each else (together, 90)
    program = [options.python, *PUNBALL[1:]] if options.python else PUNBALL
    run(options.loads or list(LOADS), options.seconds or seconds, program)


if __name__ == "__main__":
    main()
