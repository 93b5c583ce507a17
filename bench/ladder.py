"""The arena's figures for docs/bots.md: `scripts/bench ladder [punball|paperballs]`."""

import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from punball.arena import matches
from punball.arena.report import Proportion, Report
from punball.maps.catalog import battlefields

from . import plots

GAMES = 200
FEWER_GAMES = 60
PLOTTED_ROUNDS = (1, 5, 12, 16, 18, 20, 23, 40, 99)
COMPARED_ROUNDS = (1, 5, 15, 40, 99)
"""Each of these plays the one before it."""
BALANCE_ROUND = 15
"""This round's bot plays itself on each map, to show whether the map favours a side."""
TRICKS = ("camper", "raider", "waiter", "sailor")


def measure(
    first: object, second: object, option_sets: Sequence[dict[str, Any]], games: int = GAMES
) -> Report:
    """Play the matches, and print their row of a Markdown table."""
    players, game = (
        (str(first), str(second)),
        "punball" if "map" in option_sets[0] else "paperballs",
    )
    report = Report.of(
        players, list(matches.play_all(matches.schedule(game, option_sets, players, games, 1)))
    )
    where = "all maps" if len(option_sets) > 1 else ", ".join(map(str, option_sets[0].values()))
    cells = [
        f"{first} v {second}, {where}",
        *(_percent(share) for share in (*report.wins, report.draws, report.side_0_wins)),
        f"{report.turns.median:g}",
        report.endings.get("quiet", 0),
        " / ".join(f"{cpu.p99:.0f}" for cpu in report.cpu_ms),
    ]
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return report


def _percent(share: Proportion) -> str:
    return f"{round(100 * share.share, 1):g}% ({100 * share.low:.0f}–{100 * share.high:.0f})"


def punball() -> None:
    maps = [{"map": id} for id in battlefields()]
    for options in maps:
        measure(BALANCE_ROUND, BALANCE_ROUND, [options])
    plot([measure(round, "yardstick", maps).wins[0] for round in PLOTTED_ROUNDS])
    for lower, higher in pairwise(COMPARED_ROUNDS):
        measure(higher, lower, maps)
    measure(40, 40, maps, FEWER_GAMES)
    for round in (40, 99):
        for trick in TRICKS:
            measure(trick, round, maps, FEWER_GAMES)
    measure("sharp-camper", 99, maps, FEWER_GAMES)


def plot(wins: list[Proportion]) -> None:
    with plots.figure("ladder") as [axes]:
        low, high = [100 * w.low for w in wins], [100 * w.high for w in wins]
        axes.fill_between(PLOTTED_ROUNDS, low, high, color=plots.RED, alpha=0.15, linewidth=0)
        axes.plot(PLOTTED_ROUNDS, [100 * w.share for w in wins], "o-", color=plots.RED)
        axes.axhline(50, color=plots.GREY, linestyle=":")
        axes.set(xscale="log", xlabel="round", ylabel="games that the bot wins, %")
        axes.set_title(f"The bot against the yardstick: {GAMES} games a point, with 95% intervals")
        axes.set_xticks(PLOTTED_ROUNDS, map(str, PLOTTED_ROUNDS))
        axes.minorticks_off()


def paperballs() -> None:
    for line in (5, 4):
        for higher, lower in [("medium", "easy"), ("hard", "medium")]:
            measure(
                higher,
                lower,
                [{"size": 5, "line": line}],
                FEWER_GAMES if higher == "hard" else GAMES,
            )
    for size, line in [(3, 3), (4, 4), (6, 6), (6, 4), (7, 7), (7, 5), (7, 4)]:
        measure("hard", "easy", [{"size": size, "line": line}], 10)


if __name__ == "__main__":
    print("| games | first wins | second wins | draws | side 0 wins | turns | quiet | p99 ms |")
    for part in (punball, paperballs):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
