"""How late timeouts fire in many clocked rooms: `scripts/bench clocks [ROOMS [SECONDS ...]]`.

Each of `SECONDS` is a run of its own, in which all the deadlines fall within that long.
"""

import sys
import time

from .harness import SHIPPED, running

ROOMS = 5000
SPANS = [30, 5, 1]
"""The usual clock, with games begun at random; the shortest clock; and all at once."""
_TRIAL_ROOMS = 200
_SETTLE_SECONDS = 10


def seconds_to_open(rooms: int) -> float:
    """A generous estimate. The deadlines must be chosen before the first room is made."""
    with running(SHIPPED) as harness:
        began = time.time()
        harness.ask("clocked", rooms=_TRIAL_ROOMS, seconds=1, firstDue=1000 * (began + 600))
        return 1.5 * (time.time() - began) * rooms / _TRIAL_ROOMS


def measure(rooms: int, seconds: int) -> dict[str, float]:
    opening = seconds_to_open(rooms)
    with running(SHIPPED) as harness:
        first_due = time.time() + opening + _SETTLE_SECONDS
        harness.ask("clocked", rooms=rooms, seconds=seconds, firstDue=1000 * first_due)
        harness.tell("timeouts")
        time.sleep(max(0, first_due - time.time()))
        began, cpu_before = time.time(), harness.cpu()
        late = harness.answer()
        cpu_seconds = (harness.cpu() - cpu_before) / 1e6
        return late | {"cores": cpu_seconds / (time.time() - began)}


def main(rooms: int, spans: list[int]) -> None:
    print(f"| {rooms:,} deadlines within | late by, p50 | p99 | most | not applied | cores |")
    print("|---|---|---|---|---|---|")
    for seconds in spans:
        run = measure(rooms, seconds)
        if run["least"] < 0:
            sys.exit(f"A timeout came {-run['least']} ms early")
        late = " | ".join(f"{run[figure]:,.0f} ms" for figure in ("p50", "p99", "most"))
        print(
            f"| {run['span']:.1f} s | {late} | {run['missed']} | {run['cores']:.2f} |", flush=True
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else ROOMS, list(map(int, sys.argv[2:])) or SPANS)
