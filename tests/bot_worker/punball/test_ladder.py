from itertools import pairwise

from punball.bot_worker.punball.ladder import skill


def test_every_round_is_better_than_the_last_and_the_first_steps_are_the_steepest():
    for worse, better in pairwise(map(skill, range(1, 100))):
        assert better.aim_degrees < worse.aim_degrees
        assert better.release_ms < worse.release_ms
        assert all(new >= old for old, new in zip(worse[2:], better[2:], strict=True))
    aims = [skill(round).aim_degrees for round in (1, 3, 5, 10)]
    assert all(later < 0.92 * earlier for earlier, later in pairwise(aims))
