"""How this server's costs grow, and how it bears a restart: `scripts/bench scale`."""

import json
import time
from collections.abc import Callable
from statistics import median

import httpx

from punball.storage import keys

from .rig import DURABLE, Rig, running

REPEATS = 3
_FILL_BOARD = """
for n = ARGV[1], ARGV[2] do
  local row = {format = 1, run = string.format('%020d', n), name = 'Player', round = 1,
    score = math.random(100000), map = 'two-bridges', seq = 1, at = 1800000000000 + n}
  redis.call('HSET', KEYS[1], row.run, cjson.encode(row))
  redis.call('ZADD', KEYS[2], -row.score, string.format('%013d', row.at) .. row.run)
end
"""


def by_rooms(rig: Rig, rooms: int) -> float:
    rig.ask("open", rooms=rooms, spectators=0)
    rig.ask("play", seconds=2, rate=1000)
    played = rig.ask("play", seconds=4, rate=1000)
    return played["cpu"] / played["actions"]


def by_spectators(rig: Rig, spectators: int) -> float:
    rig.ask("open", rooms=1, spectators=spectators)
    rig.ask("play", seconds=1.5)
    played = rig.ask("play", seconds=3, until=1900)
    return played["cpu"] / played["deliveries"]


def by_log_length(rig: Rig, length: int) -> float:
    rig.ask("open", rooms=100, spectators=0)
    rig.ask("play", seconds=120, until=length - 75)
    played = rig.ask("play", seconds=120, until=length + 75)
    return played["cpu"] / played["actions"]


def by_leaderboard_rows(rig: Rig, rows: int) -> float:
    """Pages from all over it."""
    for first in range(0, rows, 50_000):
        rig.redis.client.eval(
            _FILL_BOARD, 2, keys.ROWS, keys.ranking(None), first + 1, first + 50_000
        )
    pages, before = 1500, rig.cpu()
    with httpx.Client(base_url=rig.node.url, trust_env=False) as http:
        for offset in range(0, pages * (rows // pages), rows // pages):
            page = http.get("/api/leaderboard", params={"offset": offset}).json()
            assert (len(page["rows"]), page["total"]) == (20, rows)
    return (rig.cpu() - before) / pages


GROWTH: dict[str, tuple[Callable[[Rig, int], float], int]] = {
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
            with running("punball") as rig:
                samples[size].append(cost(rig, size))
        low, high = map(median, samples.values())
        print(
            f"| {label} | {small:,}: {low:.1f} µs | {high:.1f} µs | {high / low:.2f} |", flush=True
        )


def live_aim() -> None:
    with running("punball") as rig:
        rig.ask("open", rooms=200, spectators=0)
        aimed = rig.ask("aim", seconds=5)
    print(f"Live aim, 200 hands at 20 a second: {aimed['cpu'] / aimed['aims']:.0f} µs an aim")


def full_house() -> None:
    """An action in each room every 10 s, and the page's pings in between."""
    with running(DURABLE) as rig:
        rig.ask("open", rooms=5000, spectators=0)
        seconds = 30
        played = rig.ask("play", seconds=seconds, rate=500, pings=True)
        report = {"cores": played["cpu"] / 1e6 / seconds, "MiB": rig.kibibytes() / 1024, **played}
        report["Redis KiB a room"] = rig.redis.client.info()["used_memory"] / 1024 / 5000
        rig.tell("resume")
        began = time.monotonic()
        rig.node.stop()
        rig.node.start()
        report["serving again, s"] = time.monotonic() - began
        rig.answer()
        report["all resumed, s"] = time.monotonic() - began
        report["actions after"] = rig.ask("play", seconds=10, rate=500)["actions"]
    print("10,000 connections:", json.dumps({k: round(v, 2) for k, v in report.items()}))


if __name__ == "__main__":
    live_aim()
    full_house()
    growth()
