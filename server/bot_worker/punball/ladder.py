"""How good the bot is in each round. The page's account of it is generated from this module."""

from bisect import bisect_left
from functools import cache
from math import log
from typing import NamedTuple

from ...engine.punball.figures import LAST_ROUND


class Skill(NamedTuple):
    aim_degrees: float
    """The standard deviation of its aim."""
    release_ms: float
    """The standard deviation of its release."""
    notice: float
    """The chance that it sees a given unit's shot."""
    movers: float
    """How many units it thinks of moving."""
    ambition: float
    """How far it moves for the sake of a shot next turn, from 0 to 1."""
    caution: float
    """How much it minds the reply, to its units and to its base, from 0 to 1."""


_RUNGS = {
    1: Skill(aim_degrees=12.0, release_ms=200, notice=0.40, movers=2, ambition=0.0, caution=0.0),
    5: Skill(aim_degrees=7.4, release_ms=135, notice=0.58, movers=2, ambition=0.05, caution=0.0),
    15: Skill(aim_degrees=4.9, release_ms=90, notice=0.76, movers=3, ambition=0.15, caution=0.0),
    23: Skill(aim_degrees=3.9, release_ms=74, notice=0.83, movers=4, ambition=0.4, caution=0.28),
    40: Skill(aim_degrees=1.4, release_ms=36, notice=1.00, movers=7, ambition=1.0, caution=0.95),
    99: Skill(aim_degrees=0.35, release_ms=16, notice=1.00, movers=10, ambition=1.0, caution=1.0),
}


@cache
def skill(round: int) -> Skill:
    """Between rungs it goes by the round's logarithm, so the first steps are the steepest."""
    rounds = list(_RUNGS)
    upper = max(bisect_left(rounds, round), 1)
    low, high = rounds[upper - 1], rounds[upper]
    share = log(round / low) / log(high / low)
    return Skill(*(a + (b - a) * share for a, b in zip(_RUNGS[low], _RUNGS[high], strict=True)))


BOT_HANDS = tuple(
    (round(skill(n).aim_degrees, 2), round(skill(n).release_ms, 1))
    for n in range(1, LAST_ROUND + 1)
)
"""Aim and release, from round 1 on."""

BOT_LESSONS = {
    2: "It overlooks fewer shots, and its release is steadier.",
    6: "It thinks about more of its units, and moves for a clear shot.",
    16: "It starts to keep out of your lines of fire, and to use cover.",
    24: "It goes first for whatever threatens its army or its base.",
    30: "It weighs your reply, and fires from where your hand is worse than its own.",
    41: "It overlooks nothing, and tries more moves each round.",
}
"""What is improving in its head, from each of these rounds on."""
