"""The bot's choice of action: its best shot or its best move, whichever is worth more."""

from math import tau
from random import Random

import numpy as np

from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Land, Move, PunballState, Strike
from ...engine.state import Action
from .head import Head
from .ladder import Skill, skill
from .moves import Trip, landing, trips
from .sight import Sight
from .strikes import shots

_WORTH_A_TURN = 2.0
"""A move that gains less is marking time."""
_TEMPO = 3.0
"""A move hands the other side the next shot, so it must be this much better than a shot now."""


def choose(state: PunballState, sheet: Sheet, rng: Random) -> Action:
    return choose_with(skill(state.round), state, sheet, rng)


def choose_with(skill: Skill, state: PunballState, sheet: Sheet, rng: Random) -> Action:
    sight = Sight(state, sheet)
    head = Head(sight, skill)
    if streak := state.streak:
        if streak.unit not in sight.names:
            return Land(streak.clear[-1][1])
        body = sight.names.index(streak.unit)
        distance = landing(streak, head.gains(body))
        return Land(distance or landing(streak, _reckless(head, skill).gains(body)))

    engaged = np.flatnonzero(sight.engaged & sight.mine)
    noticed = engaged[[rng.random() < skill.notice for _ in engaged]]
    shot = next(shots(sight, noticed, head.worth, head.hand), None)
    movers = _movers(head, rng)
    count = int(skill.movers + rng.random())
    trip = _best_trip(head, movers[:count], rng)
    if trip is None and (shot is None or shot.value < _WORTH_A_TURN):
        # It would sooner take a risk than leave a person waiting.
        trip = _best_trip(_reckless(head, skill), movers[: count + 12], rng)
    timing = state.options.timing
    if shot and (trip is None or shot.value * _TEMPO >= trip.value):
        return Strike(sight.names[shot.body], *head.hand.gesture(shot.bearing, timing, rng))
    if trip:
        return Move(sight.names[trip.body], *head.hand.gesture(trip.bearing, timing, rng))
    stranded = [n for n, u in state.units.items() if u.side == state.turn and u.kind != "boat"]
    return Move(rng.choice(stranded), *head.hand.gesture(rng.random() * tau, timing, rng))


def _reckless(head: Head, skill: Skill) -> Head:
    return Head(head.sight, skill._replace(caution=0))


def _movers(head: Head, rng: Random) -> list[int]:
    """Its fighters, likeliest first: near the enemy, above all near one that menaces; and swift."""
    sight = head.sight
    foes = ~sight.mine & (sight.worth > 0)
    gap = (sight.apart[:, foes] - np.minimum(head.menace[foes] / 20, 8)).min(axis=1)
    fighters = map(int, np.flatnonzero(sight.mine & (sight.reach > 0)))
    return sorted(fighters, key=lambda b: gap[b] - sight.worth[b] / 15 + 6 * rng.random())


def _best_trip(head: Head, movers: list[int], rng: Random) -> Trip | None:
    found = (next(trips(head.sight, body, head.gains(body), rng), None) for body in movers)
    return max((trip for trip in found if trip and trip.value >= _WORTH_A_TURN), default=None)
