"""How this server's costs grow, and how a full node restarts: `scripts/bench scale`."""

import json
import time
from collections.abc import Callable
from statistics import median

import httpx

from punball.storage import keys

from .harness import BARE, SHIPPED, Harness, running

REPEATS = 3
_FILL_BOARD = """
for n = ARGV[1], ARGV[2] do
  local row = {format = 1, run = string.format('%020d', n), name = 'Player', round = 1,
    score = math.random(100000), map = 'two-bridges', seq = 1, at = 1800000000000 + n}
  redis.call('HSET', KEYS[1], row.run, cjson.encode(row))
  redis.call('ZADD', KEYS[2], -row.score, string.format('%013d', row.at) .. row.run)
end
"""


def by_rooms(harness: Harness, rooms: int) -> float:
    harness.ask("open", rooms=rooms, spectators=0)
    harness.ask("play", seconds=2, rate=1000)
    played = harness.ask("play", seconds=4, rate=1000)
    return played["cpu"] / played["actions"]


def by_spectators(harness: Harness, spectators: int) -> float:
    harness.ask("open", rooms=1, spectators=spectators)
    harness.ask("play", seconds=1.5)
    played = harness.ask("play", seconds=3, until=1900)
    return played["cpu"] / played["deliveries"]


def by_log_length(harness: Harness, length: int) -> float:
    harness.ask("open", rooms=100, spectators=0)
    harness.ask("play", seconds=120, until=length - 75)
    played = harness.ask("play", seconds=120, until=length + 75)
    return played["cpu"] / played["actions"]


def by_leaderboard_rows(harness: Harness, rows: int) -> float:
    """Pages from all over it."""
    for first in range(0, rows, 50_000):
        harness.redis.client.eval(
            _FILL_BOARD, 2, keys.ROWS, keys.ranking(None), first + 1, first + 50_000
        )
    pages, before = 1500, harness.cpu()
    with httpx.Client(base_url=harness.node.url, trust_env=False) as http:
        for offset in range(0, pages * (rows // pages), rows // pages):
            page = http.get("/api/leaderboard", params={"offset": offset}).json()
            assert (len(page["rows"]), page["total"]) == (20, rows)
    return (harness.cpu() - before) / pages


GROWTH: dict[str, tuple[Callable[[Harness, int], float], int]] = {
    "an action at 1,000 a second, by rooms": (by_rooms, 200),
    "a delivery, by spectators": (by_spectators, 300),
    "an action, by the log's length": (by_log_length, 100),
    "a leaderboard page, by rows": (by_leaderboard_rows, 100_000),
}


def growth() -> None:
    print("| CPU for | small | ten times that | ratio |")
    for label, (cost, small) in GROWTH.items():
        samples: dict[int, list[float]] = {small: [], 10 * small: []}
        for size in list(samples) * REPEATS:
            with running(BARE) as harness:
                samples[size].append(cost(harness, size))
        low, high = map(median, samples.values())
        print(
            f"| {label} | {small:,}: {low:.1f} µs | {high:.1f} µs | {high / low:.2f} |", flush=True
        )


def full_node() -> None:
    """An action in each room every 10 s, and the page's pings in between."""
    with running(SHIPPED) as harness:
        harness.ask("open", rooms=5000, spectators=0)
        seconds = 30
        played = harness.ask("play", seconds=seconds, rate=500, pings=True)
        report = {
            "cores": played["cpu"] / 1e6 / seconds,
            "MiB": harness.kibibytes() / 1024,
            **played,
        }
        report["Redis KiB a room"] = harness.redis.client.info()["used_memory"] / 1024 / 5000
        harness.tell("resume")
        began = time.monotonic()
        harness.node.stop()
        harness.node.start()
        report["serving again, s"] = time.monotonic() - began
        harness.answer()
        report["all resumed, s"] = time.monotonic() - began
        report["actions after"] = harness.ask("play", seconds=10, rate=500)["actions"]
    print("10,000 connections:", json.dumps({k: round(v, 2) for k, v in report.items()}))


if __name__ == "__main__":
    full_node()
    growth()
