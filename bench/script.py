"""A long game of Punball, worked out in advance. With timing off it plays the same in any room."""

from functools import cache
from random import Random
from typing import Any

import msgspec

from punball.engine.dice import Dice
from punball.engine.errors import Refusal
from punball.engine.punball.game import Punball
from punball.engine.punball.state import Land, Move, PunballState, Strike
from punball.engine.state import Action
from punball.maps.catalog import battlefields

OPTIONS = {"map": "two-bridges", "timing": "off"}
_ACTIONS = 1900
_TURNS_A_KILL = 70


@cache
def script() -> list[dict[str, Any]]:
    """Half its turns are strikes. Kills are rare, so that nearly all 48 units stay on the sheet."""
    game, rng, dice = Punball(), Random(1), Dice(b"", 0)
    state, file, _ = game.start("friend", OPTIONS, battlefields(), dice)
    sheet = game.open_sheet(file)
    steps: list[dict[str, Any]] = []
    while len(steps) < _ACTIONS:
        action = _any_action(state, rng)
        try:
            after = game.play(state, sheet, action, dice).state
        except Refusal:
            continue
        killed = len(after.units) < len(state.units)
        if after.bases == (0, 0) and killed == (state.quiet == _TURNS_A_KILL):
            steps.append({"side": state.turn, "action": msgspec.to_builtins(action)})
            state = after
    return steps


def _any_action(state: PunballState, rng: Random) -> Action:
    if state.streak:
        return Land(rng.uniform(*state.streak.clear[-1]))
    unit = rng.choice([name for name, unit in state.units.items() if unit.side == state.turn])
    pull = rng.gauss(0, 80), rng.gauss(0, 80)
    return rng.choice([Move, Strike])(unit, pull, 760)
