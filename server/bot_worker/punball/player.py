"""The bot's choice of action: its best strike or its best move, whichever is worth more."""

from math import tau
from random import Random

import numpy as np

from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Land, Move, PunballState, Streak, Strike
from ...engine.state import Action
from .endgame import is_about_to_win, turns_left
from .evaluator import Evaluator
from .ladder import Skill, skill
from .moves import MovePlan, best_landing, best_moves
from .ray_casts import RayCasts
from .strikes import best_strikes

_LEAST_GAIN = 2.0
"""An action that is worth fewer points than this makes no real progress."""
_STRIKE_PREFERENCE = 3.0
"""A move gives the enemy the next shot, so it must be worth this many times the best strike."""
_EXTRA_UNITS_WHEN_STUCK = 12


def choose(state: PunballState, sheet: Sheet, rng: Random) -> Action:
    """The `Player` for Punball: it plays with the skill of the state's round."""
    return choose_with(skill(state.round), state, sheet, rng)


def choose_with(skill: Skill, state: PunballState, sheet: Sheet, rng: Random) -> Action:
    casts = RayCasts(state, sheet)
    evaluator = Evaluator(casts, skill)
    if state.streak:
        return _land(evaluator, skill, state.streak)

    engaged = np.flatnonzero(casts.engaged & casts.mine)
    noticed = engaged[[rng.random() < skill.notice_chance for _ in engaged]]
    strike = next(best_strikes(casts, noticed, evaluator.target_value, evaluator.aim_error), None)
    movers = _movers_by_priority(evaluator, rng)
    count = int(skill.units_tried + rng.random())
    move = _best_move(evaluator, movers[:count], rng)
    if move is None and (strike is None or strike.value < _LEAST_GAIN):
        # Nothing safe makes progress. Take a risk, so as not to leave a person waiting.
        more_movers = movers[: count + _EXTRA_UNITS_WHEN_STUCK]
        move = _best_move(_bolder(casts, skill), more_movers, rng)

    gesture, timing = evaluator.aim_error.gesture, state.options.timing
    if strike and turns_left(state) == 1:
        move = None  # No turn is left in which to use a better place.
    if strike and (move is None or strike.value * _STRIKE_PREFERENCE >= move.value):
        return Strike(casts.names[strike.body], *gesture(strike.bearing, timing, rng))
    if move:
        return Move(casts.names[move.body], *gesture(move.bearing, timing, rng))
    # There is no useful action, and no way to pass, so move anything anywhere.
    fighters = [n for n, u in state.units.items() if u.side == state.turn and u.kind != "boat"]
    return Move(rng.choice(fighters), *gesture(rng.random() * tau, timing, rng))


def _land(evaluator: Evaluator, skill: Skill, streak: Streak) -> Land:
    casts = evaluator.casts
    if streak.unit not in casts.names:
        # A passenger is no body, so it cannot be evaluated. It goes as far ashore as it can.
        return Land(streak.clear[-1][1])
    body = casts.names.index(streak.unit)
    # If caution says to stay put, the turn would be wasted, so pick again without it.
    return Land(
        best_landing(streak, evaluator.gain_function(body), evaluator.rings(body))
        or best_landing(streak, _bolder(casts, skill).gain_function(body))
    )


def _bolder(casts: RayCasts, skill: Skill) -> Evaluator:
    """It drops all caution, unless it is about to win: then the limit ends the wait."""
    return Evaluator(casts, skill if is_about_to_win(casts.state) else skill._replace(caution=0))


def _movers_by_priority(evaluator: Evaluator, rng: Random) -> list[int]:
    """The bot's units that can fire, with those most worth moving first.

    A unit's rank is its distance to the nearest enemy, in squares. A threatening enemy counts as
    up to 8 nearer. Valuable units, which are also the fastest, get a head start, and noise of up
    to 6 varies the order.
    """
    casts = evaluator.casts
    enemies = ~casts.mine & (casts.value > 0)
    gap = (casts.distance[:, enemies] - np.minimum(evaluator.threat[enemies] / 20, 8)).min(axis=1)
    fighters = map(int, np.flatnonzero(casts.mine & (casts.fire_range > 0)))
    return sorted(fighters, key=lambda body: gap[body] - casts.value[body] / 15 + 6 * rng.random())


def _best_move(evaluator: Evaluator, movers: list[int], rng: Random) -> MovePlan | None:
    casts = evaluator.casts
    plans = (
        next(
            best_moves(casts, body, evaluator.gain_function(body), rng, evaluator.rings(body)), None
        )
        for body in movers
    )
    return max((plan for plan in plans if plan and plan.value >= _LEAST_GAIN), default=None)
