"""Scripted Punball players that stand in for people, to measure the bot against.

The beginner and the yardstick play plainly, and the expert carefully. Each of the others tries one
cheap trick. docs/bots.md lists them.
"""

from collections.abc import Callable
from random import Random

from ..bot_worker.punball.aim_error import AimError
from ..bot_worker.punball.endgame import would_win_at_limit
from ..engine.punball.sheet import Sheet
from ..engine.punball.state import PunballState
from ..engine.state import Action
from .tactics import Tactics

_POOR_AIM = AimError(aim_degrees=6, release_ms=120)
_DECENT_AIM = AimError(aim_degrees=3, release_ms=60)
_EXPERT_AIM = AimError(aim_degrees=1, release_ms=25)
_SHARP_AIM = AimError(aim_degrees=0.5, release_ms=20)


def _yardstick(tactics: Tactics) -> Action | None:
    return tactics.fire() or tactics.advance()


def _expert(tactics: Tactics) -> Action | None:
    return tactics.snipe() or (tactics.stalk() if tactics.is_patient else tactics.advance())


def _camper(tactics: Tactics) -> Action | None:
    return tactics.fire(at_rims=True)


def _dasher(tactics: Tactics) -> Action | None:
    return _camper(tactics) or (None if would_win_at_limit(tactics.state) else tactics.dash())


def _raider(tactics: Tactics) -> Action | None:
    return tactics.fire(only_at_base=True) or tactics.advance(["jet"]) or _yardstick(tactics)


def _waiter(tactics: Tactics) -> Action | None:
    return tactics.fire() if tactics.is_ahead else _yardstick(tactics)


def _sailor(tactics: Tactics) -> Action | None:
    return tactics.fire() or tactics.embark()


STAND_INS: dict[str, tuple[Callable[[Tactics], Action | None], AimError]] = {
    "yardstick": (_yardstick, _DECENT_AIM),
    "beginner": (_yardstick, _POOR_AIM),
    "expert": (_expert, _EXPERT_AIM),
    "camper": (_camper, _DECENT_AIM),
    "sharp-camper": (_camper, _SHARP_AIM),
    "dasher": (_dasher, _DECENT_AIM),
    "raider": (_raider, _DECENT_AIM),
    "waiter": (_waiter, _DECENT_AIM),
    "sailor": (_sailor, _DECENT_AIM),
}


def choose_as(name: str, state: PunballState, sheet: Sheet, rng: Random) -> Action:
    strategy, aim_error = STAND_INS[name]
    tactics = Tactics(state, sheet, rng, aim_error)
    if state.streak:
        safely = strategy is _expert and tactics.is_patient
        return tactics.land(for_progress=strategy is not _sailor, safely=safely)
    return strategy(tactics) or tactics.wait()
