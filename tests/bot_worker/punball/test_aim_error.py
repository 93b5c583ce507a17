from math import atan2, degrees, dist
from random import Random
from statistics import stdev

import pytest

from punball.bot_worker.punball.aim_error import AimError
from punball.engine.punball.gesture import grade_release
from tests.support.maps import sketch, strike
from tests.support.table import Table


def test_the_miss_is_the_same_with_relaxed_timing():
    aim_error = AimError(aim_degrees=4, release_ms=150)
    for seed in range(100):
        classic, relaxed = (
            aim_error.gesture(0, t, Random(seed))[1] for t in ("classic", "relaxed")
        )
        assert grade_release(classic, "classic") == pytest.approx(grade_release(relaxed, "relaxed"))


def test_strokes_scatter_as_much_with_timing_off():
    def strokes(timing):
        table = Table(mode="bot", timing=timing, map=sketch(t1=(2, 2), T1=(15, 15)))
        opening, rng = table.state, Random(1)
        for _ in range(300):
            pull, hold = AimError(1, 300).gesture(0, timing, rng)
            table.state = opening
            event = table.given(turn=1).play(strike("T1", pull, hold))
            yield (
                dist(event["from"], event["to"]),
                degrees(atan2(event["to"][1] - 15, event["to"][0] - 15)),
            )

    for classic, off in zip(
        zip(*strokes("classic"), strict=True), zip(*strokes("off"), strict=True), strict=True
    ):
        assert stdev(off) == pytest.approx(stdev(classic), rel=0.2)


def test_releases_are_both_early_and_late():
    holds = [AimError(4, 150).gesture(0, "classic", Random(seed))[1] for seed in range(30)]
    assert {grade_release(hold, "classic")[1] for hold in holds} == {"early", "perfect", "late"}
