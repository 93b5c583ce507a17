"""This server, as shipped, beside Colyseus and boardgame.io: `scripts/bench compare [ROUNDS]`.

The servers all stay up, and take short turns under each load, so that they meet the same noise.
"""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from statistics import mean

from . import plots
from .harness import PEERS, SHIPPED, TWO_NODES, Harness, running

SERVERS = (SHIPPED, *PEERS)
COLYSEUS = PEERS[0]
WARM_UP_ROUNDS = 2
MEMORY_ROUNDS = 3

FLAT_OUT = "CPU an action, 200 rooms flat out, µs"
PACED = "CPU an action, 1,000 a second, µs"
TURN = "CPU a turn with its aiming, µs"
AIM = "CPU an aim, µs"
FAN_OUT = "CPU a delivery, 1,000 spectators, µs"
MEMORY = "memory a connection, KiB"

Load = Callable[[Harness], dict[str, float]]
Samples = dict[str, dict[str, list[float]]]
"""By figure, then by server: a value for each round."""


def flat_out(harness: Harness) -> dict[str, float]:
    played = harness.ask("play", seconds=1.5)
    size = played["bytes"] / played["deliveries"]
    return {FLAT_OUT: played["cpu"] / played["actions"], "bytes an update": size}


def paced(harness: Harness) -> dict[str, float]:
    played = harness.ask("play", seconds=1.5, rate=1000)
    latency = {f"latency at 1,000 a second, {p}, ms": played[p] for p in ("p50", "p99")}
    return {PACED: played["cpu"] / played["actions"], **latency}


def turns(harness: Harness) -> dict[str, float]:
    played = harness.ask("turns", each=2)
    return {TURN: played["cpu"] / played["turns"]}


def aims(harness: Harness) -> dict[str, float]:
    aimed = harness.ask("aim", seconds=1)
    return {AIM: aimed["cpu"] / aimed["aims"]}


def a_crowd(harness: Harness) -> dict[str, float]:
    played = harness.ask("play", seconds=1, rate=30)
    return {FAN_OUT: played["cpu"] / played["deliveries"]}


def kibibytes_a_connection(name: str) -> float:
    with running(name) as harness:
        harness.ask("open", rooms=20, spectators=0)
        before = harness.kibibytes()
        harness.ask("open", rooms=1000, spectators=0)
        time.sleep(2)
        return (harness.kibibytes() - before) / 2000


@contextmanager
def side_by_side(names: Iterable[str], rooms: int, spectators: int) -> Iterator[dict[str, Harness]]:
    with ExitStack() as stack:
        harnesses = {name: stack.enter_context(running(name)) for name in names}
        for harness in harnesses.values():
            harness.ask("open", rooms=rooms, spectators=spectators)
        yield harnesses


def take_turns(harnesses: dict[str, Harness], load: Load, rounds: int) -> Samples:
    samples: Samples = {}
    for round in range(-WARM_UP_ROUNDS, rounds):
        for name, harness in harnesses.items():
            for figure, value in load(harness).items():
                if round >= 0:
                    samples.setdefault(figure, {}).setdefault(name, []).append(value)
    return samples


def measure(rounds: int) -> Samples:
    with side_by_side(SERVERS, 200, 0) as servers:
        samples = take_turns(servers, flat_out, rounds) | take_turns(servers, paced, rounds)
    with side_by_side((SHIPPED, TWO_NODES, COLYSEUS), 200, 0) as servers:
        samples |= take_turns(servers, turns, rounds) | take_turns(servers, aims, rounds)
    with side_by_side(SERVERS, 1, 1000) as servers:
        samples |= take_turns(servers, a_crowd, rounds)
    memory = [[kibibytes_a_connection(name) for name in SERVERS] for _ in range(MEMORY_ROUNDS)]
    samples[MEMORY] = {name: [row[at] for row in memory] for at, name in enumerate(SERVERS)}
    return samples


def ratio(ours: list[float], theirs: list[float]) -> str:
    """Of the means, then the least and the most of any one round."""
    each = [a / b for a, b in zip(ours, theirs, strict=True)]
    return f"{mean(ours) / mean(theirs):.2f} ({min(each):.2f}–{max(each):.2f})"


def report(samples: Samples) -> None:
    print("| mean |", " | ".join(SERVERS), "| ÷ Colyseus |")
    for figure, values in samples.items():
        cells = [f"{mean(values[name]):.4g}" if name in values else "" for name in SERVERS]
        print(f"| {figure} |", " | ".join(cells), f"| {ratio(values[SHIPPED], values[COLYSEUS])} |")
    print(f"\n| mean | {TWO_NODES} | ÷ one node |")
    for figure in (TURN, AIM):
        two, one = samples[figure][TWO_NODES], samples[figure][SHIPPED]
        print(f"| {figure} | {mean(two):.4g} | {ratio(two, one)} |")


def plot(samples: Samples) -> None:
    labels = dict(zip(SERVERS, ("Punball", "Colyseus", "boardgame.io"), strict=True))
    with plots.figure("performance", panels=4, height=2.0) as panels:
        for axes, figure in zip(panels, (TURN, FLAT_OUT, FAN_OUT, MEMORY), strict=True):
            means = [mean(samples[figure].get(name, [0])) for name in SERVERS]
            bars = axes.barh(list(labels.values()), means, color=[plots.BLUE] + [plots.GREY] * 2)
            axes.bar_label(bars, [f"{m:,.0f}" if m else "not measured" for m in means], padding=2)
            axes.set_title(figure.replace(", ", ",\n", 1), fontsize=9)
            axes.set(xticks=[], xlim=(0, 1.3 * max(means)))
            axes.invert_yaxis()
            axes.tick_params(left=False, labelleft=axes is panels[0])
            axes.spines["bottom"].set_visible(False)


if __name__ == "__main__":
    measured = measure(int(sys.argv[1]) if sys.argv[1:] else 8)
    report(measured)
    plot(measured)
