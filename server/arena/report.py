"""What a set of games adds up to."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

import numpy as np
from msgspec import Struct

from .bouts import Played


class Share(Struct):
    count: int
    share: float
    low: float
    high: float
    """`low` and `high` bound Wilson's 95% interval."""

    @classmethod
    def of(cls, count: int, games: int) -> "Share":
        z = 1.96
        centre, half = count + z * z / 2, z * sqrt(count * (games - count) / games + z * z / 4)
        return cls(count, count / games, *((centre + s * half) / (games + z * z) for s in (-1, 1)))

    def __str__(self) -> str:
        return f"{self.count} ({self.share:.1%}; 95% interval {self.low:.1%} to {self.high:.1%})"


class Spread(Struct):
    median: float
    p99: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Spread":
        return cls(*np.percentile(values or [0], [50, 99]).round(2).tolist())


class Report(Struct):
    players: tuple[str, str]
    games: int
    wins: list[Share]
    draws: Share
    side_0_wins: Share
    endings: dict[str, int]
    turns: Spread
    cpu_ms: list[Spread]

    @classmethod
    def of(cls, players: tuple[str, str], played: Sequence[Played]) -> "Report":
        games, winners = len(played), Counter(game.winner for game in played)
        return cls(
            players,
            games,
            wins=[Share.of(winners[player], games) for player in (0, 1)],
            draws=Share.of(winners[None], games),
            side_0_wins=Share.of(sum(game.winning_side == 0 for game in played), games),
            endings=dict(Counter(game.reason for game in played).most_common()),
            turns=Spread.of([game.turns for game in played]),
            cpu_ms=[Spread.of([1000 * s for g in played for s in g.cpu[p]]) for p in (0, 1)],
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
        ]
        width = max(len(label) for label, _ in rows)
        return "\n".join(f"{label:<{width}}  {value}" for label, value in rows)
