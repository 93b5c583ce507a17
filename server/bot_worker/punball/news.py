"""What is new about each round's bot, for the page to put into a player's words.

It is worked out from the ladder, so it stays true when the ladder changes.
"""

from ...engine.punball.figures import LAST_ROUND
from .ladder import Skill, skill

_NOTICEABLE_WEIGHT = 0.1
"""Below this, the weight of a tactic hardly changes what the bot does."""
_GAINS_IN_AIM = ((0.1, "large"), (0.04, "fair"), (0.0, "slight"))
"""By the share of its aim's error that it has lost."""


def gain_in_aim(before: Skill, after: Skill) -> str:
    share = 1 - after.aim_degrees / before.aim_degrees
    return next((gain for least, gain in _GAINS_IN_AIM if share > least), "none")


def lesson(before: Skill, after: Skill, turn: int) -> str:
    """Something that the bot does for the first time, if there is any such thing.

    Otherwise one of the things that it does better. Those take turns, for variety.
    """
    firsts = {
        "startsToHide": before.caution < _NOTICEABLE_WEIGHT <= after.caution,
        "startsToStalk": before.attack_weight < _NOTICEABLE_WEIGHT <= after.attack_weight,
        "seesAll": before.notice_chance < 1 <= after.notice_chance,
    }
    gains = {
        "seesMore": after.notice_chance > before.notice_chance,
        "steadier": after.release_ms < before.release_ms,
        "triesMore": after.units_tried > before.units_tried,
        "stalks": after.attack_weight > before.attack_weight >= _NOTICEABLE_WEIGHT,
        "hides": after.caution > before.caution >= _NOTICEABLE_WEIGHT,
    }
    news = _true(firsts) or _true(gains) or ["nothing"]
    return news[turn % len(news)]


def _true(claims: dict[str, bool]) -> list[str]:
    return [name for name, holds in claims.items() if holds]


BOT_NEWS = tuple(
    (gain_in_aim(skill(won), skill(won + 1)), lesson(skill(won), skill(won + 1), won - 1))
    for won in range(1, LAST_ROUND)
)
"""The gain in aim and the lesson of each round's bot, from round 2."""
