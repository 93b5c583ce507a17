"""The figures of docs/skirmishes.md: `scripts/bench skirmishes [balance|strengths]`.

It exits with 1 if a sheet misses one of its goals.
"""

import argparse
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from punball.arena import matches
from punball.arena.report import Report
from punball.bot_worker.punball.ladder import STRENGTHS
from punball.maps.catalog import skirmishes

MEDIAN_TURNS = (12, 26)
SIDE_0_WINS = (0.4, 0.6)
MOST_ENDED_BY_LIMIT = 0.15
TRICKS_WIN_UNDER = 0.5
OPPONENTS = ("beginner", "yardstick", "expert", "camper", "dasher", "sharp-camper")
"""The stand-ins that each strength of the bot is measured against."""


@dataclass(frozen=True)
class Arena:
    games: int
    seed: int
    cores: int | None

    def play(self, first: str, second: str, map_id: str, *, rematch: bool = False) -> Report:
        """The games of `punball arena FIRST SECOND --map ID`, with the same seed and count."""
        specs = self._schedule(first, second, [map_id])
        return self._report([spec._replace(rematch=rematch) for spec in specs])

    def play_as_person(self, stand_in: str, round: int) -> Report:
        """Games over all the sheets. The stand-in always has side 0, as a person would."""
        specs = self._schedule(stand_in, str(round), skirmishes())
        return self._report([spec._replace(swapped=False) for spec in specs])

    def _schedule(self, first: str, second: str, maps: Iterable[str]) -> list[matches.MatchSpec]:
        option_sets = [{"map": map_id} for map_id in maps]
        return matches.schedule("punball", option_sets, (first, second), self.games, self.seed)

    def _report(self, specs: list[matches.MatchSpec]) -> Report:
        return Report.of(specs[0].players, list(matches.play_all(specs, self.cores)))


def balance(arena: Arena) -> list[str]:
    """Print a row for each sheet, and return the goals that were missed."""
    print_header(
        *("sheet", "median turns", "side 0 wins", "ended by the limit"),
        *("`camper` wins", "`dasher` wins", "`sharp-camper` wins", "side 0 wins a rematch"),
    )
    missed = []
    for map_id, sheet in skirmishes().items():
        even = arena.play("yardstick", "yardstick", map_id)
        turns, side_0 = even.turns.median, even.side_0_wins.share
        by_limit = even.endings.get("length", 0) / even.games
        camper, dasher, sharp = (
            arena.play(trick, "yardstick", map_id).wins[0].share
            for trick in ("camper", "dasher", "sharp-camper")
        )
        rematch = arena.play("yardstick", "yardstick", map_id, rematch=True).side_0_wins.share
        shares = (side_0, by_limit, camper, dasher, sharp, rematch)
        print_row(sheet.name, f"{turns:g}", *(f"{share:.0%}" for share in shares))
        goals = {
            "median turns": MEDIAN_TURNS[0] <= turns <= MEDIAN_TURNS[1],
            "side 0 wins": SIDE_0_WINS[0] <= side_0 <= SIDE_0_WINS[1],
            "ended by the limit": by_limit <= MOST_ENDED_BY_LIMIT,
            "camper wins": camper < TRICKS_WIN_UNDER,
            "dasher wins": dasher < TRICKS_WIN_UNDER,
        }
        missed += [f"{sheet.name}: {goal}" for goal, met in goals.items() if not met]
    return missed


def strengths(arena: Arena) -> None:
    print_header("strength", "round", *(f"`{name}` wins" for name in OPPONENTS))
    for name, round in STRENGTHS.items():
        shares = (arena.play_as_person(stand_in, round).wins[0].share for stand_in in OPPONENTS)
        print_row(name.capitalize(), str(round), *(f"{share:.0%}" for share in shares))


def print_header(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=["balance", "strengths"])
    parser.add_argument("--games", type=int, default=400, help="for each figure")
    parser.add_argument("--seed", type=int, default=12)
    parser.add_argument("--cores", type=int)
    arguments = parser.parse_args()
    if min(arguments.games, arguments.cores or 1) < 1:
        parser.error("--games and --cores must be at least 1")
    arena = Arena(arguments.games, arguments.seed, arguments.cores)
    missed = balance(arena) if arguments.table != "strengths" else []
    if arguments.table != "balance":
        strengths(arena)
    if missed:
        sys.exit(f"Goals missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
