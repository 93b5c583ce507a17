"""The figures of docs/bots.md: `scripts/bench ladder [rounds|tricks|balance|paperballs]...`."""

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
PLOTTED_ROUNDS = {
    "beginner": (1, 3, 4, 5, 10),
    "yardstick": (4, 8, 10, 12, 15, 25),
    "expert": (25, 35, 47, 60, 99),
}
"""For each stand-in, the rounds on either side of the one where it should win half."""
COMPARED_ROUNDS = (1, 4, 10, 25, 47, 99)
"""Each of these plays the one before it."""
TRICKS = ("camper", "dasher", "raider", "waiter", "sailor")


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


def rounds() -> None:
    maps = _battlefields()
    plot({
        name: [measure(name, round, maps).wins[0] for round in plotted]
        for name, plotted in PLOTTED_ROUNDS.items()
    })  # fmt: skip
    for lower, higher in pairwise(COMPARED_ROUNDS):
        measure(higher, lower, maps, FEWER_GAMES)


def tricks() -> None:
    for trick in TRICKS:
        measure(trick, 40, _battlefields())
    measure("sharp-camper", 99, _battlefields())


def balance() -> None:
    """Whether a map favours a side."""
    for options in _battlefields():
        measure("yardstick", "yardstick", [options])


def _battlefields() -> list[dict[str, Any]]:
    return [{"map": id} for id in battlefields()]


def plot(wins: dict[str, list[Proportion]]) -> None:
    with plots.figure("ladder") as [axes]:
        for name, colour in zip(wins, (plots.GREY, plots.BLUE, plots.RED), strict=True):
            plotted = PLOTTED_ROUNDS[name]
            low, high = [100 * w.low for w in wins[name]], [100 * w.high for w in wins[name]]
            axes.fill_between(plotted, low, high, color=colour, alpha=0.15, linewidth=0)
            axes.plot(plotted, [100 * w.share for w in wins[name]], "o-", color=colour, label=name)
        axes.axhline(50, color=plots.GREY, linestyle=":")
        axes.set(xscale="log", xlabel="round", ylabel="games that the stand-in wins, %")
        axes.set_title(f"Stand-ins against the bot: {GAMES} games a point, with 95% intervals")
        axes.set_xticks(COMPARED_ROUNDS, map(str, COMPARED_ROUNDS))
        axes.minorticks_off()
        axes.legend(frameon=False, loc="lower left")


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
    for part in (rounds, tricks, balance, paperballs):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
