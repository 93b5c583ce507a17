import pytest

from punball.bot_worker.punball.ladder import Skill, skill
from punball.bot_worker.punball.news import BOT_NEWS, gain_in_aim, lesson
from punball.engine.punball.figures import LAST_ROUND

PLAIN = Skill(10, 100, 0.5, 2, 0, 0)
TRAITS = {
    "seesMore": "notice_chance", "seesAll": "notice_chance", "triesMore": "units_tried",
    "startsToStalk": "attack_weight", "stalks": "attack_weight",
    "startsToHide": "caution", "hides": "caution",
}  # fmt: skip


def test_what_is_said_of_each_round_is_true_of_the_ladder():
    for number, (gain, learnt) in zip(range(2, LAST_ROUND + 1), BOT_NEWS, strict=True):
        before, after = skill(number - 1), skill(number)
        assert (gain != "none") == (after.aim_degrees < before.aim_degrees)
        if learnt == "steadier":
            assert after.release_ms < before.release_ms
        else:
            assert getattr(after, TRAITS[learnt]) > getattr(before, TRAITS[learnt])


@pytest.mark.parametrize(
    ("aim", "gain"), [(8, "large"), (9.5, "fair"), (9.9, "slight"), (10, "none")]
)
def test_a_gain_in_aim_is_a_share_of_the_error(aim, gain):
    assert gain_in_aim(PLAIN, PLAIN._replace(aim_degrees=aim)) == gain


@pytest.mark.parametrize(
    ("changes", "lessons"),
    [
        ({}, {"nothing"}),
        ({"caution": 0.02}, {"nothing"}),
        ({"release_ms": 90, "units_tried": 3}, {"steadier", "triesMore"}),
        ({"release_ms": 90, "caution": 0.2}, {"startsToHide"}),
        ({"release_ms": 90, "notice_chance": 1}, {"seesAll"}),
    ],
)
def test_a_first_comes_before_gains_and_gains_take_turns(changes, lessons):
    assert {lesson(PLAIN, PLAIN._replace(**changes), turn) for turn in range(5)} == lessons
