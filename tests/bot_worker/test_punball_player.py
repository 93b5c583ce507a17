from collections import Counter, defaultdict
from itertools import pairwise
from math import atan2, degrees, dist
from random import Random
from statistics import stdev

import pytest

from punball.bot_worker.punball.aim_error import AimError
from punball.bot_worker.punball.ladder import skill
from punball.bot_worker.punball.player import choose
from punball.engine.punball.gesture import grade_release
from punball.maps.catalog import battlefields
from tests.support.maps import box, disc, largest_map, sketch, strike
from tests.support.table import Table

SAFE = {"t9": (29.4, 29.4)}
"""Keeps the person in the round."""


def against(round, *terrain, **layout):
    return Table(mode="bot", round=round, map=sketch(*terrain, **{**SAFE, **layout}))


def bot_turn(table, rng):
    """Returns its stroke. The engine raises if any of it is illegal."""
    stroke = table.given(turn=1).play(choose(table.state, table.sheet, rng))
    if table.state.streak:
        table.play(choose(table.state, table.sheet, rng))
    return stroke


def besiege(table, most_turns):
    """The person never does anything. Returns where each unit has stood."""
    rng, trails = Random(1), defaultdict(list)
    for _ in range(most_turns):
        table.stand_still()
        if table.state.status == "playing":
            stroke = bot_turn(table, rng)
            if stroke["do"] == "move":
                trails[stroke["unit"]].append(table.state.units[stroke["unit"]].at)
        if table.state.status != "playing":
            break
    return trails


def test_every_round_is_better_than_the_last_and_the_first_steps_are_the_steepest():
    for worse, better in pairwise(map(skill, range(1, 100))):
        assert better.aim_degrees < worse.aim_degrees
        assert better.release_ms < worse.release_ms
        assert all(new >= old for old, new in zip(worse[2:], better[2:], strict=True))
    aims = [skill(round).aim_degrees for round in (1, 3, 5, 10)]
    assert all(later < 0.92 * earlier for earlier, later in pairwise(aims))


def test_its_hand_errs_the_same_with_relaxed_timing():
    aim_error = AimError(aim_degrees=4, release_ms=150)
    for seed in range(100):
        classic, relaxed = (
            aim_error.gesture(0, t, Random(seed))[1] for t in ("classic", "relaxed")
        )
        assert grade_release(classic, "classic")[0] == pytest.approx(
            grade_release(relaxed, "relaxed")[0]
        )


def test_its_hand_errs_as_much_with_timing_off():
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


def targets(table, tries=20):
    opening, hits = table.state, Counter()
    for seed in range(tries):
        table.state = opening
        stroke = bot_turn(table, Random(seed))
        hits[stroke.get("hit", {}).get("id", stroke["do"])] += 1
    return hits


def test_a_sure_hand_takes_the_far_jet_and_a_poor_one_the_near_soldier():
    layout = {"T1": (15, 15), "s1": (15, 14), "j1": (15, 23.8)}
    assert targets(against(99, **layout))["j1"] >= 18
    poor = targets(against(3, **layout))
    assert poor["s1"] > 5 * poor["j1"]


def test_it_does_not_fire_through_a_friend():
    assert "S1" not in targets(against(40, T1=(15, 10), S1=(15, 12), t1=(15, 19.5)))


def test_it_takes_the_last_hit_on_a_base_before_a_kill():
    table = against(40, T1=(2, 19), t1=(5, 19)).given(bases=(3, 0))
    assert targets(table)[0] == 20


def test_it_fires_at_what_threatens_its_base_before_an_easier_target():
    table = against(60, T1=(21, 8), s1=(28, 8), t1=(18, 8)).given(bases=(0, 3))
    assert targets(table)["s1"] >= 18


def test_it_comes_home_to_meet_a_raider():
    table, rng = against(60, T1=(15, 15), j1=(28, 9)).given(bases=(0, 1)), Random(1)
    bot_turn(table, rng)
    assert bot_turn(table, rng)["hit"]["id"] == "j1"


def test_a_late_bot_attacks_a_soldier_from_beyond_its_range():
    table, rng = against(60, T1=(20, 8), s1=(10, 19)), Random(1)
    bot_turn(table, rng)
    assert 7.45 < dist(table.state.units["T1"].at, (10, 19)) < 10.3
    assert bot_turn(table, rng)["hit"]["id"] == "s1"


@pytest.mark.parametrize("round", [1, 20, 99])
@pytest.mark.parametrize("id", battlefields())
def test_it_never_leaves_an_idle_person_waiting_and_does_not_shuffle(id, round):
    table = Table(mode="bot", round=round, map=id)
    trails = besiege(table, 250)
    assert (table.state.result.winner, table.state.result.reason != "quiet") == (1, True)
    for trail in trails.values():
        returns = [
            dist(a, c) < 0.5 < dist(a, b)
            for a, b, c in zip(trail, trail[1:], trail[2:], strict=False)
        ]
        assert sum(returns) <= 1


MAZES = {
    "a river with one narrow bridge": (
        [box("water", 0, 8, 30, 22), box("bridge", 26, 7, 27.2, 23)],
        {"S1": (3, 3), "bases": ((3, 28), (10, 2))},
    ),
    "a cup and a hairline wall": (
        [box("ruin", 0, 12, 24, 12.01), box("ridge", 8, 3, 9, 12), disc("rock", 26, 16, 2)],
        {"T1": (3, 9), "bases": ((3, 27), (15, 2))},
    ),
    "a walled-in base": (
        [box("ruin", 0, 25, 5, 25.5), box("ruin", 4.5, 25, 5, 30)],
        {"T1": (20, 5)},
    ),
    "only a jet": ([box("water", 0, 10, 30, 17)], {"J1": (20, 5)}),
}


@pytest.mark.parametrize(("terrain", "layout"), MAZES.values(), ids=MAZES)
@pytest.mark.parametrize("round", [5, 99])
def test_it_finds_its_way(terrain, layout, round):
    table = against(round, *terrain, **layout)
    besiege(table, 80)
    assert (table.state.result.winner, table.state.result.reason != "quiet") == (1, True)


def test_with_no_way_at_all_it_still_plays_legally_to_the_end():
    cell = box("ruin", 18, 0, 18.5, 7), box("ruin", 18, 6.5, 30, 7), box("water", 22, 3, 25, 6)
    table = against(50, *cell, S1=(21.5, 4), B1=(23, 4))
    table.given(turn=1).play({"do": "board", "unit": "S1", "boat": "B1"})
    besiege(table, 60)
    assert table.state.result.reason == "quiet"


def test_it_plays_on_a_map_at_every_limit():
    table = Table(mode="bot", round=99, map=largest_map())
    assert besiege(table, 3)
