"""This server beside its last release, and beside itself without each of its two short cuts
below a library: `scripts/bench variants [REPEATS]`."""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.support.processes import PUNBALL
from tests.support.release import Release

from .harness import BARE, running

FIGURES = ("an action, flat out", "an action, 1,000 a second", "a live aim")
TODAY = "this checkout"


def measure(program: list[str]) -> tuple[float, ...]:
    """The µs of CPU for each of `FIGURES`, in 200 rooms."""
    with running(BARE, program) as harness:
        harness.ask("open", rooms=200, spectators=0)
        aimed = harness.ask("aim", seconds=2)
        harness.ask("play", seconds=1.5)
        flat_out = harness.ask("play", seconds=4)
        paced = harness.ask("play", seconds=4, rate=1000)
    actions = (played["cpu"] / played["actions"] for played in (flat_out, paced))
    return *actions, aimed["cpu"] / aimed["aims"]


def main(repeats: int) -> None:
    plain = [sys.executable, "-P", str(Path(__file__).with_name("plain_libraries.py"))]
    programs = {
        TODAY: PUNBALL,
        "the last release": Release().program,
        "sockets through ASGI": [*plain, "asgi"],
        "redis-py's pipelines": [*plain, "redis-py"],
    }
    samples = defaultdict(list)
    for repeat in range(repeats):
        for name, program in programs.items():
            samples[name].append(figures := measure(program))
            print(f"{repeat + 1}/{repeats} {name}:", *map(round, figures), file=sys.stderr)
    print("| µs of CPU: median (least to most), ratio |", " | ".join(FIGURES), "|")
    baseline = [median(column) for column in zip(*samples[TODAY], strict=True)]
    for name, runs in samples.items():
        cells = [
            f"{median(c):.0f} ({min(c):.0f} to {max(c):.0f}), {median(c) / base:.2f}"
            for c, base in zip(zip(*runs, strict=True), baseline, strict=True)
        ]
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
