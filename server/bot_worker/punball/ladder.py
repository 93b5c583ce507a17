"""How good the bot is in each round. The page shows `STRENGTHS`."""

from bisect import bisect_left
from functools import cache
from math import log
from typing import NamedTuple


class Skill(NamedTuple):
    aim_degrees: float
    """The standard deviation of its aim."""
    release_ms: float
    """The standard deviation of its release."""
    notice_chance: float
    """The chance that it considers a strike by any one unit that has a target in range."""
    units_tried: float
    """How many units it considers moving. A fraction is the chance of one more."""
    attack_weight: float
    """How much a shot next turn counts when it picks a move, from 0 to 1."""
    caution: float
    """How much the enemy's next shot, at its units or its base, counts, from 0 to 1."""


_ANCHORS = {
    #         aim  release notice units attack caution
    1:  Skill(12.0,  200,   0.40,   2,   0.00,  0.00),
    4:  Skill(5.05,   96,   0.76,   3,   0.15,  0.00),
    10: Skill(3.80,   70,   0.85,   4,   0.23,  0.07),
    25: Skill(2.30,   48,   0.95,   5,   0.55,  0.32),
    47: Skill(1.20,   31,   1.00,   7,   1.00,  0.95),
    99: Skill(0.25,   16,   1.00,  10,   1.00,  1.00),
}  # fmt: skip
"""The skill at some of the rounds. `news.py` works out what improves between them."""


@cache
def skill(round: int) -> Skill:
    """Interpolates `_ANCHORS` by the round's logarithm, so early rounds improve the fastest."""
    rounds = list(_ANCHORS)
    upper = max(bisect_left(rounds, round), 1)
    low, high = rounds[upper - 1], rounds[upper]
    fraction = log(round / low) / log(high / low)
    return Skill(
        *(a + (b - a) * fraction for a, b in zip(_ANCHORS[low], _ANCHORS[high], strict=True))
    )


STRENGTHS: dict[str, int] = {"rookie": 2, "regular": 4, "veteran": 10, "ace": 47}
"""The strengths that a skirmish offers, weakest first, each with the round whose skill it has."""
