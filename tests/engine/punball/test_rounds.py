import pytest

from punball.engine.errors import BadOptions
from punball.engine.game import RunRecord
from punball.engine.punball.state import PunballResult
from tests.support.maps import DUEL, NORTH, WEST, box, move, sketch, strike
from tests.support.table import Table

BANK, CONTINUE, RESIGN, REMATCH = ({"do": do} for do in ("bank", "continue", "resign", "rematch"))
RETIRE = {"do": "retire"}


def test_a_base_falls_at_the_fourth_hit():
    table = Table.on(t1=(20, 2))
    for hits in (1, 2, 3):
        assert table.again(strike("t1"))["to"] == [27, 2]
        assert (table.state.bases, table.state.scores) == ((0, hits), (150 * hits, 0))
    assert table.state.status == "playing"
    table.again(strike("t1"))
    assert (table.state.status, table.state.result) == ("over", PunballResult("base", 0))
    assert table.state.scores == (600 + 400, 0)
    assert table.refusal(strike("T9")) == "illegal: The match is over."


def test_felling_ones_own_base_loses():
    table = Table.on(t1=(8, 28)).given(bases=(3, 0))
    table.play(strike("t1", WEST))
    assert (table.state.result, table.state.scores) == (PunballResult("base", 1), (0, 400))


def test_boats_do_not_keep_a_side_in_the_round_but_passengers_do():
    layout = sketch(box("water", 20, 5, 25, 9), t1=(10, 15), T1=(18, 15), B1=(21, 7))
    table = Table(map=layout)
    table.play(strike("t1"))
    assert table.state.result == PunballResult("army", 0)
    layout["units"].append({"id": "S1", "kind": "soldier", "side": 1, "at": [19.5, 7]})
    table = Table(map=layout).given(turn=1)
    table.play({"do": "board", "unit": "S1", "boat": "B1"}, strike("t1"))
    assert table.state.status == "playing"


@pytest.mark.parametrize(
    ("units", "bases", "winner"),
    [({}, (0, 0), None), ({"s1": (5, 5)}, (0, 0), 0), ({"t1": (5, 5)}, (1, 0), 1),
     ({"j1": (5, 5)}, (1, 0), None)],
)  # fmt: skip
def test_after_100_quiet_turns_what_is_left_decides(units, bases, winner):
    table = Table.on(**units).given(bases=bases)
    for _ in range(99):
        table.stand_still()
    assert table.state.status == "playing"
    table.stand_still()
    assert table.state.result == PunballResult("quiet", winner)


@pytest.mark.parametrize("pull", [NORTH, WEST])
def test_any_damage_starts_the_count_again(pull):
    table = Table.on(t1=(8, 28), s1=(8, 25)).given(quiet=99)
    table.play(strike("t1", pull))
    assert (table.state.status, table.state.quiet) == ("playing", 0)


def test_on_one_screen_the_side_to_move_resigns_and_rematches_change_who_starts():
    table = Table(map=DUEL)
    for first in (0, 1, 0):
        assert (table.state.turn, table.state.scores) == (first, (0, 0))
        table.play(RESIGN)
        assert table.state.result == PunballResult("resign", 1 - first)
        table.play(REMATCH)


def run_on_duel(**state):
    return Table(mode="bot", map=DUEL).given(run="run", **state)


def test_a_run_carries_its_score_into_fresh_armies():
    table = run_on_duel(bases=(2, 1), quiet=7)
    table.play(strike("t1"))
    assert (table.state.status, table.game.record(table.state)) == ("between", None)
    assert table.refusal(strike("t1")).startswith("illegal")
    table.play(BANK, CONTINUE)
    assert (table.state.round, table.state.bases, table.state.quiet) == (2, (0, 0), 0)
    assert (table.state.units, table.state.result) == (table.sheet.armies, None)
    assert table.new_round
    table.play(strike("t1"))
    assert table.state.scores[0] == 120 + 400 + 120 + 500
    assert table.game.record(table.state)[2:4] == (520, 1)


@pytest.mark.parametrize(
    ("state", "actions", "score"),
    [({}, [RESIGN], 9), ({}, [strike("t1"), RESIGN], 9 + 520), ({"round": 99}, [strike("t1")], 10329),
     ({"turn": 1}, [strike("T1", WEST), strike("s1"), strike("T1", (93.3, -58.3))], 9),
     ({"quiet": 99, "bases": (1, 0)}, [strike("t1", NORTH)], 9)],
)  # fmt: skip
def test_every_end_of_a_run_submits_it(state, actions, score):
    table = run_on_duel(scores=(9, 0), **state)
    table.play(*actions)
    assert (table.state.status, table.game.record(table.state).score) == ("over", score)


def test_a_round_that_is_won_by_quiet_turns_leaves_no_count_for_the_next():
    table = run_on_duel(quiet=99)
    table.play(strike("t1", NORTH), CONTINUE)
    assert (table.state.round, table.state.quiet) == (2, 0)


def test_resigning_between_rounds_records_the_persons_name_and_gives_the_bot_nothing():
    table = run_on_duel(names=("Ann", "Bot"))
    table.play(strike("t1"), RESIGN)
    assert table.state.scores == (520, 0)
    assert table.game.record(table.state) == RunRecord("run", "Ann", 520, 1, "custom")


def test_retiring_records_the_score_and_ends_the_run_on_its_last_win():
    table = run_on_duel(names=("Ann", "Bot"))
    assert table.refusal(RETIRE).startswith("illegal")
    table.play(strike("t1"), BANK, CONTINUE, strike("t1"), RETIRE)
    assert (table.state.status, table.state.result) == ("over", PunballResult("army", 0))
    assert table.game.record(table.state) == RunRecord("run", "Ann", 1140, 2, "custom")
    assert table.refusal(RETIRE) == table.refusal(CONTINUE) == "illegal: The match is over."


def test_a_practice_run_retires_with_nothing_recorded():
    table = Table(mode="bot", map=DUEL)
    table.play(strike("t1"), RETIRE)
    assert (table.state.status, table.state.banked) == ("over", None)


def test_resigning_in_mid_move_clears_the_streak():
    table = Table.on(t1=(5, 5))
    table.play(move("t1"), RESIGN)
    assert table.state.streak is None


def test_a_run_may_start_at_the_last_round():
    assert Table(mode="bot", round=99).state.round == 99


def test_a_rematch_against_the_bot_is_a_new_run():
    table = Table(mode="bot")
    run = table.state.run
    table.play(RESIGN, REMATCH, sides=(0,))
    assert (table.state.turn, table.state.round, table.state.banked) == (0, 1, None)
    assert table.state.run not in (run, None)


@pytest.mark.parametrize(
    "room",
    [{"mode": "local"}, {"mode": "friend"}, {"round": 2}, {"timing": "relaxed"}, {"map": DUEL}],
)
def test_only_a_run_from_round_1_on_the_ten_maps_with_classic_timing_is_ranked(room):
    table = Table(**{"mode": "bot", **room})
    table.play(RESIGN)
    assert (table.state.run, table.game.record(table.state)) == (None, None)


def test_practice_has_nothing_to_bank():
    table = Table(mode="bot", map=DUEL)
    table.play(strike("t1"))
    assert "practice" in table.refusal(BANK)


@pytest.mark.parametrize(
    "options",
    [{"round": 0}, {"round": 100}, {"round": 1.5}, {"round": True}, {"round": 2, "mode": "local"},
     {"timing": "slow"}, {"map": "atlantis"}, {"map": 7}],
)  # fmt: skip
def test_a_bad_option_is_named(options):
    with pytest.raises(BadOptions, match=f"options.{next(iter(options))}"):
        Table(**{"mode": "bot", **options})
