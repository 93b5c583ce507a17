"""Statistics of a set of matches. The structs' fields are the JSON of `punball arena --json`."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

import numpy as np
from msgspec import Struct

from .forfeits import Cause
from .matches import MatchResult


class Proportion(Struct):
    count: int
    share: float
    low: float
    high: float
    """`low` and `high` bound Wilson's 95% interval."""

    @classmethod
    def of(cls, count: int, games: int) -> "Proportion":
        z = 1.96
        centre, half = count + z * z / 2, z * sqrt(count * (games - count) / games + z * z / 4)
        return cls(count, count / games, *((centre + s * half) / (games + z * z) for s in (-1, 1)))

    def __str__(self) -> str:
        return f"{self.count} ({self.share:.1%}; 95% interval {self.low:.1%} to {self.high:.1%})"


class Percentiles(Struct):
    median: float
    p99: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Percentiles":
        return cls(*np.percentile(values or [0], [50, 99]).round(2).tolist())


class Forfeits(Struct):
    """The games that one player lost in the same way."""

    player: int
    """An index into the report's `players`."""
    cause: Cause
    count: int
    first_game: int
    """Counted from 1."""
    message: str
    """That of the first game."""

    @classmethod
    def of(cls, results: Sequence[MatchResult]) -> "list[Forfeits]":
        """The commonest first."""
        found: dict[tuple[int, Cause, str], Forfeits] = {}
        for game, result in enumerate(results, 1):
            if lost := result.forfeit:
                player = 0 if result.winner else 1
                first = cls(player, lost.cause, 0, game, lost.message)
                found.setdefault((player, lost.cause, lost.kind), first).count += 1
        return sorted(found.values(), key=lambda each: -each.count)

    def __str__(self) -> str:
        cause = self.cause.replace("_", " ")
        return f"{self.count} × {cause}, first in game {self.first_game}: {self.message}"


class Report(Struct, omit_defaults=True):
    players: tuple[str, str]
    games: int
    wins: list[Proportion]
    draws: Proportion
    side_0_wins: Proportion
    endings: dict[str, int]
    turns: Percentiles
    cpu_ms: list[Percentiles]
    forfeits: list[Forfeits] = []

    @classmethod
    def of(cls, players: tuple[str, str], results: Sequence[MatchResult]) -> "Report":
        games, winners = len(results), Counter(result.winner for result in results)
        return cls(
            players,
            games,
            wins=[Proportion.of(winners[player], games) for player in (0, 1)],
            draws=Proportion.of(winners[None], games),
            side_0_wins=Proportion.of(sum(result.winning_side == 0 for result in results), games),
            endings=dict(Counter(result.reason for result in results).most_common()),
            turns=Percentiles.of([result.turns for result in results]),
            cpu_ms=[Percentiles.of([1000 * s for r in results for s in r.cpu[p]]) for p in (0, 1)],
            forfeits=Forfeits.of(results),
        )

    def __str__(self) -> str:
        rows = [
            ("games", self.games),
            *((f"{name} wins", wins) for name, wins in zip(self.players, self.wins, strict=True)),
            ("draws", self.draws),
            ("side 0 wins", self.side_0_wins),
            ("endings", ", ".join(f"{reason} {count}" for reason, count in self.endings.items())),
            ("turns", f"median {self.turns.median:g}, p99 {self.turns.p99:g}"),
            *(
                (f"{name} CPU a turn", f"median {cpu.median:g} ms, p99 {cpu.p99:g} ms")
                for name, cpu in zip(self.players, self.cpu_ms, strict=True)
            ),
            *((f"{self.players[each.player]} forfeits", each) for each in self.forfeits),
        ]
        width = max(len(label) for label, _ in rows)
        return "\n".join(f"{label:<{width}}  {value}" for label, value in rows)
