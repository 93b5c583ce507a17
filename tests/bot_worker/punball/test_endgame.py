"""How the bot plays for the end of a round on a format 2 map."""

from math import dist, inf
from random import Random

import pytest

from punball.bot_worker.punball.endgame import patience, turns_left
from punball.maps.catalog import skirmishes
from tests.bot_worker.punball.test_player import (
    FAR_OFF_TANK,
    bot_turn,
    hit_counts,
    play_against_idler,
)
from tests.support.maps import sketch
from tests.support.table import Table


def against_round(round, layout, **fields):
    return Table(mode="bot", round=round, map=sketch(**layout) | {"format": 2} | fields)


@pytest.mark.parametrize(("base_hits", "taken"), [(1, 0), (2, 1), (3, 2)])
def test_it_takes_a_last_hit_before_shooting_what_threatens_its_base(base_hits, taken):
    layout = {"T1": (2, 19), "T2": (21, 8), "s1": (28, 8), **FAR_OFF_TANK}
    table = against_round(60, layout, base_hits=base_hits)
    assert hit_counts(table.given(bases=(taken, max(base_hits - 2, 0))))[0] == 20


def test_even_with_no_caution_it_defends_its_bases_last_hit():
    layout = {"T1": (22, 10), "s1": (24, 8), "t1": (20, 12)}
    at_stake, safe = (hit_counts(against_round(4, layout, base_hits=hits)) for hits in (1, 2))
    assert (at_stake["t1"], safe["s1"]) == (0, 0)
    assert min(at_stake["s1"], safe["t1"]) >= 8


def test_it_leaves_an_easy_kill_to_stop_a_raider_only_if_it_is_losing_the_race():
    layout = {"T1": (16, 10), "s1": (16, 14), "j1": (28, 8)}
    losing, winning = (
        hit_counts(against_round(47, layout, base_hits=4).given(bases=taken))
        for taken in [(1, 1), (2, 1)]
    )
    assert losing["move"] == winning["s1"] == 20


def test_it_ends_the_round_on_the_last_enemy_but_on_format_1_plays_as_it_always_did():
    layout = {"T1": (2, 19), "s1": (10, 19)}
    assert hit_counts(against_round(60, layout))["s1"] >= 18
    assert hit_counts(against_round(60, layout, format=1))[0] == 20


def test_each_side_has_half_of_the_turns_that_are_left():
    table = against_round(1, {"t1": (5, 5), "T1": (20, 20)}, turn_limit=10)
    assert [turns_left(table.given(turns=n).state) for n in (0, 1, 2, 8, 9)] == [5, 5, 4, 1, 1]
    assert turns_left(Table().state) == inf


def test_caution_runs_out_near_the_limit_unless_the_bot_would_win_there():
    def at(turns, **fields):
        table = against_round(60, {"t1": (5, 5), "T1": (20, 20)}, turn_limit=40)
        return patience(table.given(turn=1, turns=turns, **fields).state)

    assert 1 == at(1) == at(21) > at(25) > at(31) == 0
    assert at(35, pressure=(0, 1)) == at(35, bases=(1, 0), pressure=(9, 0)) == 1
    assert at(35, pressure=(1, 0)) == at(35, bases=(0, 1), pressure=(0, 9)) == 0


def test_when_it_is_losing_on_time_it_moves_into_fire_for_a_shot():
    """The soldier at the back can go on making safe moves, which gain nothing in time."""

    def movers(turns):
        layout = {"S1": (20, 17), "S2": (28, 5), "t1": (9, 17), "t2": (9, 20)}
        table = against_round(99, layout, turn_limit=40)
        opening, moved = table.given(turns=turns).state, set()
        for seed in range(5):
            table.state = opening
            moved.add(bot_turn(table, Random(seed))["unit"])
        return moved

    assert (movers(1), movers(37)) == ({"S2"}, {"S1"})


def test_with_a_lead_and_few_turns_left_it_does_not_walk_into_fire():
    def is_exposed_after_its_turn(turns, bases):
        layout = {"S1": (20, 17), "t1": (9, 17)}
        table = against_round(99, layout, turn_limit=80).given(quiet=30, turns=turns, bases=bases)
        bot_turn(table, Random(1))
        return dist(table.state.units["S1"].at, (9, 17)) < 10.3

    assert not is_exposed_after_its_turn(75, bases=(1, 0))
    assert is_exposed_after_its_turn(75, bases=(0, 0))
    assert is_exposed_after_its_turn(31, bases=(1, 0))


def test_on_its_last_turn_it_takes_a_poor_shot_rather_than_move():
    layout = {"T1": (15, 10), "s1": (15, 20.2), **FAR_OFF_TANK}
    early, last = (
        hit_counts(against_round(4, layout, turn_limit=40).given(turns=n)) for n in (1, 39)
    )
    assert early["move"] == 20
    assert last["move"] <= 10  # It still overlooks about one shot in four.


@pytest.mark.parametrize("id", skirmishes())
@pytest.mark.parametrize("round", [1, 99])
def test_it_beats_an_idle_person_on_every_skirmish(id, round):
    table = Table(mode="bot", round=round, map=id)
    play_against_idler(table, 20)
    assert (table.state.status, table.state.result.winner) == ("over", 1)
