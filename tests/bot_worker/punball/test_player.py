from collections import Counter, defaultdict
from math import dist
from random import Random

import pytest

from punball.arena.matches import play_match, schedule
from punball.bot_worker.punball.player import choose
from punball.maps.catalog import battlefields
from tests.support.maps import WEST, box, disc, largest_map, move, sketch
from tests.support.marks import quick_only_for
from tests.support.table import Table

FAR_OFF_TANK = {"t9": (29.4, 29.4)}
"""Keeps the person's side alive, so that one kill does not end the round."""


def against_round(round, *terrain, **layout):
    return Table(mode="bot", round=round, map=sketch(*terrain, **{**FAR_OFF_TANK, **layout}))


def bot_turn(table, rng):
    """Play a whole turn for the bot, and return its stroke. The engine raises if any of it is illegal."""
    stroke = table.given(turn=1).play(choose(table.state, table.sheet, rng))
    if table.state.streak:
        table.play(choose(table.state, table.sheet, rng))
    return stroke


def play_against_idler(table, most_turns):
    """Play while the person only stands still. Returns each bot unit's places after its moves."""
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


def hit_counts(table, tries=20):
    """Replay one turn with many seeds, and count what the bot hit, or else what it did."""
    opening, hits = table.state, Counter()
    for seed in range(tries):
        table.state = opening
        stroke = bot_turn(table, Random(seed))
        hits[stroke.get("hit", {}).get("id", stroke["do"])] += 1
    return hits


def test_with_good_aim_it_takes_the_far_jet_and_with_poor_aim_the_near_soldier():
    layout = {"T1": (15, 15), "s1": (15, 14), "j1": (15, 23.8)}
    assert hit_counts(against_round(99, **layout))["j1"] >= 18
    poor = hit_counts(against_round(3, **layout))
    assert poor["s1"] > 5 * poor["j1"]


def test_in_round_1_it_overlooks_most_of_its_shots():
    moves = hit_counts(against_round(1, T1=(15, 15), s1=(15, 14)), tries=50)["move"]
    assert moves == pytest.approx(0.6 * 50, abs=8)


def test_a_passenger_that_it_has_moved_goes_ashore():
    table = against_round(50, box("water", 22, 8, 25, 12), S1=(21.5, 10), B1=(23, 10))
    table.given(turn=1).play({"do": "board", "unit": "S1", "boat": "B1"})
    table.given(turn=1).play(move("S1", WEST))
    table.play(choose(table.state, table.sheet, Random(1)))
    assert table.state.units["S1"].at == pytest.approx((18, 10))


def test_it_does_not_fire_through_a_friend():
    assert "S1" not in hit_counts(against_round(40, T1=(15, 10), S1=(15, 12), t1=(15, 19.5)))


def test_it_takes_the_last_hit_on_a_base_before_a_kill():
    table = against_round(40, T1=(2, 19), t1=(5, 19)).given(bases=(3, 0))
    assert hit_counts(table)[0] == 20


def test_it_fires_at_what_threatens_its_base_before_an_easier_target():
    table = against_round(60, T1=(21, 8), s1=(28, 8), t1=(18, 8)).given(bases=(0, 3))
    assert hit_counts(table)["s1"] >= 18


def test_it_comes_home_to_meet_a_raider():
    table, rng = against_round(60, T1=(15, 15), j1=(28, 9)).given(bases=(0, 1)), Random(1)
    bot_turn(table, rng)
    assert bot_turn(table, rng)["hit"]["id"] == "j1"


def test_a_late_bot_attacks_a_soldier_from_beyond_its_range():
    table, rng = against_round(60, T1=(20, 8), s1=(10, 19)), Random(1)
    bot_turn(table, rng)
    assert 7.45 < dist(table.state.units["T1"].at, (10, 19)) < 10.3
    assert bot_turn(table, rng)["hit"]["id"] == "s1"


def test_the_last_bot_meets_a_tank_at_the_very_end_of_their_range_and_aims_at_its_centre():
    table, rng = against_round(99, T1=(20, 8), t1=(10, 19)), Random(1)
    bot_turn(table, rng)
    assert 10.41 < dist(table.state.units["T1"].at, (10, 19)) < 10.45
    assert hit_counts(table, tries=100)["t1"] >= 35


@pytest.mark.parametrize("round", [4, 99])
def test_its_tanks_advance_together(round):
    tanks = {"T1": (22, 6), "T2": (25, 7), "T3": (28, 8)}
    table, rng = against_round(round, **tanks), Random(1)
    for _ in range(6):
        bot_turn(table, rng)
    assert all(table.state.units[name].at != at for name, at in tanks.items())


@pytest.mark.slow
@pytest.mark.parametrize("stand_in", ["sharp-camper", "expert"])
def test_the_last_bot_beats_the_steadiest_stand_ins(stand_in):
    maps = [{"map": "old-town"}, {"map": "long-lake"}]
    results = map(play_match, schedule("punball", maps, ("99", stand_in), 4, seed=1))
    assert sum(result.winner == 0 for result in results) >= 3


@pytest.mark.parametrize("round", [1, 20, 99])
@pytest.mark.parametrize("id", quick_only_for(battlefields(), "two-bridges"))
def test_it_never_leaves_an_idle_person_waiting_and_does_not_go_back_and_forth(id, round):
    table = Table(mode="bot", round=round, map=id)
    trails = play_against_idler(table, 250)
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
    table = against_round(round, *terrain, **layout)
    play_against_idler(table, 80)
    assert (table.state.result.winner, table.state.result.reason != "quiet") == (1, True)


def test_with_no_way_at_all_it_still_plays_legally_to_the_end():
    cell = box("ruin", 18, 0, 18.5, 7), box("ruin", 18, 6.5, 30, 7), box("water", 22, 3, 25, 6)
    table = against_round(50, *cell, S1=(21.5, 4), B1=(23, 4))
    table.given(turn=1).play({"do": "board", "unit": "S1", "boat": "B1"})
    play_against_idler(table, 60)
    assert table.state.result.reason == "quiet"


@pytest.mark.slow
def test_it_plays_on_a_map_at_every_limit():
    table = Table(mode="bot", round=99, map=largest_map())
    assert play_against_idler(table, 3)
