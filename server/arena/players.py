"""Players by the names that the command line gives them."""

from functools import partial
from random import Random
from time import process_time
from typing import Any, get_args

from msgspec.structs import replace

from ..bot_worker.paperballs.player import choose as choose_paperballs
from ..bot_worker.player import Player
from ..bot_worker.punball.ladder import skill
from ..bot_worker.punball.player import choose_with
from ..engine.errors import BadOptions, Reason, Refusal
from ..engine.paperballs.state import Level, PaperballsState
from ..engine.punball.figures import LAST_ROUND
from ..engine.registry import GAMES
from ..engine.state import Action, State
from .own_bot import OwnBot, is_own_bot
from .stand_ins import STAND_INS, choose_as


class _Reasons(Reason):
    NO_LEVEL = "bad_options", "{name} is none of the levels: {levels}."
    NO_PLAYER = "bad_options", "{name} is neither a round from 1 to {last:d} nor one of {others}."


class BuiltIn:
    """One of our own players, with the methods of an `OwnBot`. It plays in this process."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def check(self) -> None:
        pass

    def begin(self, seed: str, map_file: bytes) -> None:
        pass

    def choose(self, state: State, sheet: Any, rng: Random) -> tuple[Action, float]:
        started = process_time()
        return self._player(state, sheet, rng), process_time() - started

    def refused(self, refusal: Refusal) -> Exception:
        """That is a fault in Punball, which must not pass for a lost game."""
        return RuntimeError(f"A built-in player's action was refused: {refusal}")

    def close(self) -> None:
        pass


Contestant = BuiltIn | OwnBot


def contestant_named(game: str, name: str, time_limit: float) -> Contestant:
    """Raises `BadOptions`."""
    if is_own_bot(name):
        return OwnBot(name, GAMES[game], time_limit)
    return BuiltIn(player_named(game, name))


def player_named(game: str, name: str) -> Player:
    """A Paperballs level, a Punball round or a stand-in. Raises `BadOptions`."""
    if game == "paperballs":
        if name not in get_args(Level):
            raise BadOptions(_Reasons.NO_LEVEL, name=name, levels=", ".join(get_args(Level)))
        return partial(_at_level, name)
    if name in STAND_INS:
        return partial(choose_as, name)
    if name not in map(str, range(1, LAST_ROUND + 1)):
        raise BadOptions(
            _Reasons.NO_PLAYER, name=name, last=LAST_ROUND, others=", ".join(STAND_INS)
        )
    return partial(choose_with, skill(int(name)))


def _at_level(level: str, state: PaperballsState, sheet: None, rng: Random) -> Action:
    return choose_paperballs(replace(state, options=replace(state.options, level=level)), None, rng)
