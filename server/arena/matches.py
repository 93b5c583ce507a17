"""Scheduling seeded matches, and playing them in a pool of processes."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import lru_cache
from itertools import count
from math import ceil
from random import Random
from typing import Any, NamedTuple

import msgspec

from ..engine import match
from ..engine.dice import Dice
from ..engine.errors import Refusal
from ..engine.game import AnyGame
from ..engine.registry import GAMES
from ..engine.state import Side, State, other
from ..maps.catalog import catalog_for
from .forfeits import TIME_LIMIT, Forfeit, shortened
from .own_bot import is_own_bot
from .players import Contestant, contestant_named
from .pool import process_pool

MOST_ACTIONS_A_TURN = 10
"""The rules end every game, but a player could rename itself for ever."""
_MOST_SERIES = 32
"""A user's bot is loaded once for each series of matches.

They do not depend on the cores, so a run repeats even if the bot remembers its earlier matches.
"""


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
    forfeit: Forfeit | None = None
    """The loser's, if that is how it lost."""


def schedule(
    game: str,
    option_sets: Sequence[Mapping[str, Any]],
    players: tuple[str, str],
    games: int,
    seed: int,
) -> list[MatchSpec]:
    """`games` matches that cycle through `option_sets`, playing each twice with sides swapped."""
    return [
        MatchSpec(game, option_sets[n // 2 % len(option_sets)], players, bool(n % 2), f"{seed}/{n}")
        for n in range(games)
    ]


def play_all(
    specs: Sequence[MatchSpec], cores: int | None = None, time_limit: float = TIME_LIMIT
) -> Generator[MatchResult, None, None]:
    """The results in the order of `specs`. By default it uses every core.

    If any has a user's own bot, all must have the same players.
    """
    has_own_bot = any(is_own_bot(name) for spec in specs for name in spec.players)
    size = ceil(len(specs) / _MOST_SERIES) if has_own_bot else 1
    series = [specs[at : at + size] for at in range(0, len(specs), size)]
    with process_pool(cores) as pool:
        for playing in [pool.submit(play_series, each, time_limit) for each in series]:
            yield from playing.result()


def play_match(spec: MatchSpec) -> MatchResult:
    return play_series([spec], TIME_LIMIT)[0]


def play_series(specs: Sequence[MatchSpec], time_limit: float) -> list[MatchResult]:
    """Matches between the same two players, who are kept from one to the next."""
    with ExitStack() as stack:
        players = [
            stack.enter_context(closing(contestant_named(specs[0].game, name, time_limit)))
            for name in specs[0].players
        ]
        return [_play(spec, players) for spec in specs]


def _play(spec: MatchSpec, players: Sequence[Contestant]) -> MatchResult:
    game, rng = GAMES[spec.game], Random(spec.seed)
    seed = rng.randbytes(32)
    state, map_file, _ = game.start("local", spec.options, catalog_for(spec.game), Dice(seed, -1))
    sheet = shared_sheet(spec.game, map_file)
    if spec.rematch:
        state = game.rematch(state, sheet, Dice(seed, -1))
    for index, player in enumerate(players):
        player.begin(f"{spec.seed}/{index}", map_file)
    rolls = (Dice(seed, seq) for seq in count())
    cpu: tuple[list[float], list[float]] = ([], [])
    forfeit = None
    while state.status == "playing":
        mover = state.turn ^ spec.swapped
        try:
            state, spent = _take_turn(players[mover], game, state, sheet, rng, rolls)
            cpu[mover].append(spent)
        except Forfeit as error:
            players[mover].close()
            state, forfeit = game.end(state, "resign", other(state.turn)), error
    side, reason = state.result.winner, "forfeit" if forfeit else state.result.reason
    winner = None if side is None else side ^ spec.swapped
    return MatchResult(winner, side, reason, len(cpu[0]) + len(cpu[1]), cpu, forfeit)


def _take_turn(
    player: Contestant, game: AnyGame, state: State, sheet: Any, rng: Random, rolls: Iterator[Dice]
) -> tuple[Any, float]:
    """The state after a whole turn, and the CPU seconds that it took. Raises `Forfeit`."""
    spent = 0.0
    for _ in range(MOST_ACTIONS_A_TURN):
        action, seconds = player.choose(state, sheet, rng)
        spent += seconds
        try:
            state = match.act(game, state, sheet, (state.turn,), action, next(rolls))[1].state
        except Refusal as refusal:
            raise player.refused(refusal) from None
        if state.status != "playing" or (match.needs_turn(action) and not game.is_mid_turn(state)):
            return state, spent
    last = shortened(msgspec.json.encode(action).decode())
    raise Forfeit(
        "stalled", f"{MOST_ACTIONS_A_TURN} actions did not end its turn. The last: {last}"
    )


@lru_cache(maxsize=16)
def shared_sheet(game: str, map_file: bytes) -> Any:
    """Matches on one map share a sheet, as rooms do, and with it the bot's cached grids."""
    return GAMES[game].open_sheet(map_file)
