"""The rules that a format 2 map can set: base hits, a turn limit, and a side that stays still."""

import pytest

from punball.engine.errors import BadOptions
from punball.engine.game import CountedWin
from punball.engine.punball.pressure import adds_pressure
from punball.maps.catalog import battlefields, missions, skirmishes
from tests.support.maps import (
    DUEL,
    EAST,
    NORTH,
    PUZZLE,
    WEST,
    box,
    land,
    move,
    sketch,
    small,
    strike,
)
from tests.support.table import Table, plain

RACE = sketch(bases=((2, 15), (28, 15)), t1=(8, 15), j1=(5, 5), T1=(22, 15), J1=(25, 25))
"""Each side is the other's half turn. The tanks are nearest to the bases, 20 squares away."""
MISS = strike("t1", NORTH)


def result(table):
    return plain(table.state)["result"]


def wait_to_the_end(table):
    while table.state.status == "playing":
        table.stand_still()
    return result(table)


def test_a_format_1_state_has_none_of_the_new_fields():
    state = plain(Table(map={**DUEL, "base_hits": 1, "turn_limit": 2, "still": "?"}).state)
    assert not state.keys() & {"turns", "base_hits", "turn_limit", "pressure"}
    assert state["options"].keys() == {"map", "timing", "round"}


def test_turns_counts_finished_turns_and_starts_again_with_a_round():
    table = Table(mode="bot", map=small(DUEL))
    table.play(move("s1"))
    assert table.state.turns == 0
    table.play(land(1), strike("T1", NORTH), strike("t1"))
    assert (table.state.turns, table.state.status) == (3, "between")
    table.play({"do": "continue"})
    assert (table.state.turns, table.state.round) == (0, 2)


@pytest.mark.parametrize("hits", [1, 2, 3, 4])
def test_a_base_falls_at_base_hits(hits):
    table = Table(map=small(sketch(t1=(20, 2), T1=(5, 15)), base_hits=hits))
    for _ in range(hits):
        assert table.state.status == "playing"
        table.again(strike("t1"))
    assert result(table) == {"reason": "base", "winner": 0}


def test_at_the_limit_more_left_wins_whatever_the_pressure():
    table = Table(map=small(sketch(t1=(9, 5), s1=(9, 9), T1=(15, 20), T2=(15, 25)), turn_limit=6))
    table.play(move("t1"), land(6))
    assert wait_to_the_end(table) == {"reason": "length", "winner": 1}
    assert table.state.turns == 6


def test_a_base_hit_counts_as_less_left():
    table = Table(map=small(sketch(t1=(20, 2), T1=(5, 15)), base_hits=2, turn_limit=1))
    table.play(strike("t1"))
    assert result(table) == {"reason": "length", "winner": 0}


def test_a_win_by_force_on_the_last_turn_is_not_one_by_length():
    table = Table(map=small(DUEL, turn_limit=1))
    table.play(strike("t1"))
    assert result(table) == {"reason": "army", "winner": 0}


@pytest.mark.parametrize("limit", [2, 7, 100])
def test_two_sides_that_sit_still_draw(limit):
    assert wait_to_the_end(Table(map=small(RACE, turn_limit=limit))) == {"reason": "length"}


def test_moving_first_gives_no_pressure():
    table = Table(map=small(RACE, turn_limit=7))
    table.play(move("t1", EAST), land(3), move("T1", WEST), land(3))
    assert wait_to_the_end(table) == {"reason": "length"}


@pytest.mark.parametrize("limit", [4, 8, 20, 40])
def test_a_small_early_step_beats_a_long_late_dash(limit):
    table = Table(map=small(RACE, turn_limit=limit))
    table.play(move("t1", EAST), land(1))
    dashes = min(limit // 4, 3)
    while table.state.status == "playing":
        if table.state.turn == 1 and limit - table.state.turns < 2 * dashes:
            table.play(move("T1", WEST), land(5.5))
        else:
            table.stand_still()
    assert table.state.units["T1"].at[0] < 17
    assert result(table) == {"reason": "length", "winner": 0}


@pytest.mark.parametrize("limit", [2, 3, 4, 5, 10])
def test_a_dash_in_a_sides_last_turn_does_not_even_break_a_draw(limit):
    table = Table(map=small(RACE, turn_limit=limit))
    for _ in range(limit // 2 * 2 - 1):
        table.stand_still()
    table.play(move("T1", WEST), land(6))
    assert wait_to_the_end(table) == {"reason": "length"}


def test_side_1_can_win_by_pressure():
    table = Table(map=small(RACE, turn_limit=12))
    table.play(move("t1", EAST), land(1), move("T1", WEST), land(2))
    assert wait_to_the_end(table) == {"reason": "length", "winner": 1}
    assert table.state.pressure == (280, 320)


def test_the_side_that_is_nearer_wins_though_the_other_has_come_further():
    table = Table(map=small(sketch(t1=(24, 2), T1=(20, 28)), turn_limit=12))
    table.stand_still()
    table.play(move("T1", WEST), land(6))
    assert wait_to_the_end(table) == {"reason": "length", "winner": 0}


def test_a_passenger_presses_and_an_empty_boat_does_not():
    canal = box("water", 9, 13, 21, 17)
    armies = {"t1": (8, 15), "b1": (9.8, 15), "T1": (22, 15), "B1": (20.2, 15)}
    table = Table(map=small(sketch(canal, bases=RACE["bases"], **armies), turn_limit=4))
    table.play({"do": "board", "unit": "t1", "boat": "b1"}, move("B1", WEST), land(8))
    assert table.state.pressure == (78, 60)


def test_pressure_is_taken_after_each_pair_of_turns_in_the_first_two_thirds():
    assert [turns for turns in range(1, 13) if adds_pressure(turns, 12)] == [2, 4, 6, 8]


def test_against_the_bot_a_map_with_a_limit_is_one_round():
    table = Table(mode="bot", map=small(DUEL, turn_limit=9), round=7)
    table.play(strike("t1"))
    assert (table.state.status, table.game.record(table.state)) == ("over", None)
    table.play({"do": "rematch"})
    assert (table.state.round, table.state.turns, table.state.pressure) == (7, 0, (0, 0))


def test_only_the_battlefields_are_ranked():
    assert all(Table(mode="bot", map=name).state.run for name in battlefields())
    assert not any(Table(mode="bot", map=name).state.run for name in skirmishes())
    assert {sheet.format for sheet in (skirmishes() | missions()).values()} == {2}


def test_a_solo_player_keeps_the_turn_and_loses_at_the_limit_however_far_ahead():
    table = Table(mode="solo", map=PUZZLE)
    for turns in range(1, PUZZLE["turn_limit"] + 1):
        assert table.state.status == "playing"
        table.play(MISS, sides=(0,))
        assert (table.state.turn, table.state.turns) == (0, turns)
    assert result(table) == {"reason": "length", "winner": 1}
    table.play({"do": "rematch"}, sides=(0,))
    assert (table.state.status, table.state.turn, table.state.turns) == ("playing", 0, 0)
    assert table.refusal(strike("T1"), sides=(0,)).startswith("illegal")


def test_with_no_limit_a_solo_player_cannot_win_by_waiting():
    table = Table(mode="solo", map=small(DUEL, still=True))
    assert wait_to_the_end(table) == {"reason": "quiet", "winner": 1}


@pytest.mark.parametrize(
    ("game", "mode", "options", "reason"),
    [("punball", "solo", {}, "solo_needs_still"), ("paperballs", "solo", {}, "no_solo"),
     ("punball", "solo", {"map": {**DUEL, "still": True}}, "solo_needs_still"),
     *(("punball", mode, {"map": PUZZLE}, "still_needs_solo") for mode in ("local", "bot", "friend")),
     ("punball", "solo", {"map": PUZZLE, "counted": 1}, "bad_counted_option")],
)  # fmt: skip
def test_solo_and_still_go_only_together(game, mode, options, reason):
    with pytest.raises(BadOptions) as refused:
        Table(game, mode, **options)
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    ("options", "before", "counts"),
    [({"counted": True}, [], True), ({}, [], False),
     ({"counted": True, "timing": "relaxed"}, [], False),
     ({"counted": True}, [{"do": "resign"}, {"do": "rematch"}], False)],
)  # fmt: skip
def test_only_a_first_try_with_classic_timing_is_counted(options, before, counts):
    table = Table(mode="solo", map=PUZZLE, **options)
    for action in [*before, MISS, strike("t1")]:
        assert table.game.record(table.state) is None
        table.play(action)
    assert table.game.record(table.state) == (CountedWin("custom", 2) if counts else None)
