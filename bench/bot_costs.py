"""What a bot process spends on costly maps, for docs/bots.md: `scripts/bench bot_costs`."""

import asyncio
from collections.abc import Sequence
from itertools import product
from typing import Any

import psutil

from punball.bot_worker.bot_process import BotProcess
from punball.maps.catalog import battlefields
from tests.support.costly_maps import costly_maps, plain
from tests.support.thinking import peak_mib, play_turns

Match = tuple[str, dict[str, Any], int]
"""A game, its options and how many turns to play."""


async def measure(name: str, matches: Sequence[Match]) -> None:
    """Play them in one new process, and print their row of a Markdown table."""
    bot = BotProcess()
    process = psutil.Process((await bot.start()).pid)
    await play_turns(bot, "paperballs", {"level": "easy"})  # So that starting is not counted.
    costs = []
    for match in matches:
        before = sum(process.cpu_times()[:2])
        await play_turns(bot, *match)
        costs.append((sum(process.cpu_times()[:2]) - before) / match[2])
    print(f"| {name} | {peak_mib(process.pid):.0f} | {max(costs):.2f} |", flush=True)
    await bot.stop()


def on_map(chosen: object, turns: int = 1) -> Match:
    return "punball", {"map": chosen, "round": 99}, turns


async def main() -> None:
    print("| one process plays | peak, MiB | most CPU for a turn, s |\n|---|---|---|")
    built_in = [on_map(name) for name in battlefields()]
    await measure("the ten battlefields", built_in)
    costly = {name: on_map(document) for name, document in costly_maps().items()}
    for name, match in costly.items():
        await measure(name, [match])
    plains = [on_map(plain(number)) for number in range(200)]
    await measure("200 plain maps of 100 × 100", plains)
    boards: list[Match] = [
        ("paperballs", {"level": "hard", "size": size, "line": line, "diagonals": diagonals}, 4)
        for (size, line), diagonals in product([(4, 3), (4, 4), (7, 4)], ["none", "main", "all"])
    ]
    await measure("Hard Paperballs, on nine boards", boards)
    await measure("some of each, twice over", [*plains[:10], *boards, *costly.values()] * 2)


if __name__ == "__main__":
    asyncio.run(main())
