"""This server beside Colyseus and boardgame.io: `scripts/bench compare [REPEATS]`."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from . import plots
from .harness import SHIPPED, PEERS, running

SERVERS = ("punball", SHIPPED, *PEERS)
WARM_UP_SECONDS = 3
SECONDS = 5

FLAT_OUT = "CPU an action, flat out, µs"
PACED = "CPU an action, 1,000 a second, µs"
FAN_OUT = "CPU a delivery, 1,000 spectators, µs"
MEMORY = "memory a connection, KiB"

Figures = Iterator[tuple[str, float]]


def two_hundred_rooms(name: str) -> Figures:
    with running(name) as harness:
        harness.ask("open", rooms=200, spectators=0)
        harness.ask("play", seconds=WARM_UP_SECONDS)
        flat_out = harness.ask("play", seconds=SECONDS)
        paced = harness.ask("play", seconds=SECONDS, rate=1000)
    yield FLAT_OUT, flat_out["cpu"] / flat_out["actions"]
    yield PACED, paced["cpu"] / paced["actions"]
    yield "bytes an update", flat_out["bytes"] / flat_out["deliveries"]
    yield "latency at 1,000 a second, p50, ms", paced["p50"]
    yield "latency at 1,000 a second, p99, ms", paced["p99"]


def a_crowd(name: str) -> Figures:
    with running(name) as harness:
        harness.ask("open", rooms=1, spectators=1000)
        harness.ask("play", seconds=WARM_UP_SECONDS - 1)
        played = harness.ask("play", seconds=SECONDS - 1)
    yield FAN_OUT, played["cpu"] / played["deliveries"]


def idle_rooms(name: str) -> Figures:
    with running(name) as harness:
        harness.ask("open", rooms=20, spectators=0)
        before = harness.kibibytes()
        harness.ask("open", rooms=1000, spectators=0)
        time.sleep(2)
        yield MEMORY, (harness.kibibytes() - before) / 2000


def main(repeats: int) -> None:
    samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for repeat in range(repeats):
        for load in (two_hundred_rooms, a_crowd, idle_rooms):
            for name in SERVERS:
                for figure, value in load(name):
                    samples[figure][name].append(value)
                    print(f"{repeat + 1}/{repeats} {name}: {figure}: {value:.1f}", file=sys.stderr)
    print("| median (least to most) |", " | ".join(SERVERS), "| ÷ Colyseus | ÷ boardgame.io |")
    for figure, by_server in samples.items():
        cells = [f"{median(v):.4g} ({min(v):.4g} to {max(v):.4g})" for v in by_server.values()]
        cells += [f"{median(by_server['punball']) / median(by_server[p]):.2f}" for p in PEERS]
        print(f"| {figure} |", " | ".join(cells), "|")
    plot(samples)


def plot(samples: dict[str, dict[str, list[float]]]) -> None:
    labels = ["Punball", "Punball, durable", "Colyseus", "boardgame.io"]
    with plots.figure("performance", panels=4, height=2.2) as panels:
        for axes, figure in zip(panels, (FLAT_OUT, PACED, FAN_OUT, MEMORY), strict=True):
            medians = [median(samples[figure][name]) for name in SERVERS]
            bars = axes.barh(labels, medians, color=[plots.BLUE] * 2 + [plots.GREY] * 2)
            axes.bar_label(bars, fmt="%.0f", padding=2)
            axes.set_title(figure.replace(", ", ",\n", 1), fontsize=9)
            axes.set(xticks=[], xlim=(0, 1.3 * max(medians)))
            axes.invert_yaxis()
            axes.tick_params(left=False, labelleft=axes is panels[0])
            axes.spines["bottom"].set_visible(False)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
