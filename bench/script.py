"""A long round of Punball, worked out in advance, for the benchmarks to replay.

With timing off there is no wobble, so the same actions are legal whatever a room's seed is.
"""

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
_QUIET_TURNS_BETWEEN_KILLS = 70


@cache
def script() -> list[dict[str, Any]]:
    """Half its turns are strikes. Kills are rare, so that nearly all 48 units stay on the sheet."""
    game, rng, dice = Punball(), Random(1), Dice(b"", 0)
    state, map_file, _ = game.start("friend", OPTIONS, battlefields(), dice)
    sheet = game.open_sheet(map_file)
    steps: list[dict[str, Any]] = []
    while len(steps) < _ACTIONS:
        action = _random_action(state, rng)
        try:
            after = game.play(state, sheet, action, dice).state
        except Refusal:
            continue
        killed = len(after.units) < len(state.units)
        # Keep an action only if it hits no base, and kills just when a kill is due. The kills
        # stop the round from ending by its quiet turns.
        if after.bases == (0, 0) and killed == (state.quiet == _QUIET_TURNS_BETWEEN_KILLS):
            steps.append({"side": state.turn, "action": msgspec.to_builtins(action)})
            state = after
    return steps


def _random_action(state: PunballState, rng: Random) -> Action:
    if state.streak:
        return Land(rng.uniform(*state.streak.clear[-1]))
    unit = rng.choice([name for name, unit in state.units.items() if unit.side == state.turn])
    pull = rng.gauss(0, 80), rng.gauss(0, 80)
    return rng.choice([Move, Strike])(unit, pull, 760)
