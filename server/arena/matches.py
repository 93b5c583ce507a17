"""Scheduling seeded matches, and playing them in a pool of processes."""

import multiprocessing
import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from random import Random
from threading import Thread
from time import process_time
from typing import Any, NamedTuple

from ..engine import match
from ..engine.dice import Dice
from ..engine.registry import GAMES
from ..engine.state import Side
from ..maps.catalog import catalog_for
from .players import player_named


class MatchSpec(NamedTuple):
    game: str
    options: Mapping[str, Any]
    players: tuple[str, str]
    swapped: bool
    """Whether the second player has side 0."""
    seed: str
    rematch: bool = False
    """Whether it is Punball's second game between two people, which side 1 opens."""


class MatchResult(NamedTuple):
    winner: int | None
    """An index into the spec's `players`, or `None` for a draw."""
    winning_side: Side | None
    reason: str
    turns: int
    cpu: tuple[list[float], list[float]]
    """For each player, the CPU seconds that each of its turns took."""


def schedule(
    game: str,
    option_sets: Sequence[Mapping[str, Any]],
    players: tuple[str, str],
    count: int,
    seed: int,
) -> list[MatchSpec]:
    """`count` matches that cycle through `option_sets`, playing each twice with sides swapped."""
    return [
        MatchSpec(game, option_sets[n // 2 % len(option_sets)], players, bool(n % 2), f"{seed}/{n}")
        for n in range(count)
    ]


def play_all(specs: Sequence[MatchSpec], cores: int | None = None) -> Iterator[MatchResult]:
    """The results in the order of `specs`. By default it uses every core."""
    pool = ProcessPoolExecutor(cores, initializer=_end_with_parent)
    try:
        yield from pool.map(play_match, specs)
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """A pool's processes would otherwise wait for work for ever, once a signal has killed it."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        os._exit(1)

    Thread(target=watch, daemon=True).start()


def play_match(spec: MatchSpec) -> MatchResult:
    game, rng = GAMES[spec.game], Random(spec.seed)
    seed, seq = rng.randbytes(32), 0
    state, map_file, _ = game.start("local", spec.options, catalog_for(spec.game), Dice(seed, -1))
    sheet = shared_sheet(spec.game, map_file)
    if spec.rematch:
        state = game.rematch(state, sheet, Dice(seed, -1))
    players = [player_named(spec.game, name) for name in spec.players]
    cpu: tuple[list[float], list[float]] = ([], [])
    spent = 0.0
    while state.status == "playing":
        mover, started = state.turn ^ spec.swapped, process_time()
        action = players[mover](state, sheet, rng)
        spent += process_time() - started
        state = match.act(game, state, sheet, (0, 1), action, Dice(seed, seq))[1].state
        seq += 1
        # A Punball move and its landing are two actions, but one turn.
        if not getattr(state, "streak", None):
            cpu[mover].append(spent)
            spent = 0.0
    side = state.result.winner
    winner = None if side is None else side ^ spec.swapped
    return MatchResult(winner, side, state.result.reason, len(cpu[0]) + len(cpu[1]), cpu)


@lru_cache(maxsize=16)
def shared_sheet(game: str, map_file: bytes) -> Any:
    """Matches on one map share a sheet, as rooms do, and with it the bot's cached grids."""
    return GAMES[game].open_sheet(map_file)
