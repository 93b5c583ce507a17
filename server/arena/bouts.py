"""Playing games out, on every core."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from random import Random
from time import process_time
from typing import Any, NamedTuple

from ..engine import match
from ..engine.dice import Dice
from ..engine.registry import GAMES
from ..engine.state import Side
from ..maps.catalog import catalog_for
from .entrants import entrant


class Bout(NamedTuple):
    game: str
    options: Mapping[str, Any]
    players: tuple[str, str]
    swapped: bool
    """The second player has side 0."""
    seed: str


class Played(NamedTuple):
    winner: int | None
    """An index into the bout's `players`."""
    winning_side: Side | None
    reason: str
    turns: int
    cpu: tuple[list[float], list[float]]
    """For each player, the seconds that each of its turns took."""


def fixtures(
    game: str, sheets: Sequence[Mapping[str, Any]], players: tuple[str, str], count: int, seed: int
) -> list[Bout]:
    """Each of the sheets' options in turn, twice, with the sides changed over."""
    return [
        Bout(game, sheets[n // 2 % len(sheets)], players, bool(n % 2), f"{seed}/{n}")
        for n in range(count)
    ]


def play_all(bouts: Sequence[Bout], cores: int | None = None) -> Iterator[Played]:
    pool = ProcessPoolExecutor(cores)
    try:
        yield from pool.map(play, bouts)
    finally:
        pool.shutdown(cancel_futures=True)


def play(bout: Bout) -> Played:
    game, rng = GAMES[bout.game], Random(bout.seed)
    seed, seq = rng.randbytes(32), 0
    state, file, _ = game.start("local", bout.options, catalog_for(bout.game), Dice(seed, -1))
    sheet = _open(bout.game, file)
    players = [entrant(bout.game, name) for name in bout.players]
    cpu: tuple[list[float], list[float]] = ([], [])
    spent = 0.0
    while state.status == "playing":
        mover, started = state.turn ^ bout.swapped, process_time()
        action = players[mover](state, sheet, rng)
        spent += process_time() - started
        state = match.act(game, state, sheet, (0, 1), action, Dice(seed, seq))[1].state
        seq += 1
        if not getattr(state, "streak", None):
            cpu[mover].append(spent)
            spent = 0.0
    side = state.result.winner
    winner = None if side is None else side ^ bout.swapped
    return Played(winner, side, state.result.reason, len(cpu[0]) + len(cpu[1]), cpu)


@lru_cache(maxsize=16)
def _open(game: str, file: bytes) -> Any:
    return GAMES[game].open_sheet(file)
