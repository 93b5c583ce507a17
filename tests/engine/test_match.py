"""The rules that every game shares, checked on each game."""

import pytest

from punball.engine.registry import GAMES
from tests.support.table import Table

RESIGN, REMATCH = {"do": "resign"}, {"do": "rematch"}
WITHDRAW = {**REMATCH, "withdraw": True}


@pytest.fixture(params=GAMES)
def table(request):
    return Table(request.param, "friend")


def rename(name, **fields):
    return {"do": "name", "name": name, **fields}


def any_action(table):
    return table.game.plain_action(table.state, table.sheet)


def test_only_the_side_to_move_plays_but_either_may_resign(table):
    assert table.refusal(any_action(table), sides=(1,)).startswith("not_your_turn")
    table.play(RESIGN, sides=(1,))
    assert (table.state.result.reason, table.state.result.winner) == ("resign", 0)


@pytest.mark.parametrize(("status", "cause"), [("waiting", "has joined"), ("over", "is over")])
def test_before_and_after_the_match_a_side_can_be_named_but_cannot_play(table, status, cause):
    action = any_action(table)
    table.given(status=status)
    assert cause in table.refusal(action)
    assert cause in table.refusal(RESIGN)
    assert table.refusal(rename("Ann")) == "accepted"


def test_a_seat_names_only_its_own_sides_and_by_default_the_one_to_move(table):
    assert "your own side" in table.refusal(rename("Ann", side=0), sides=(1,))
    table.play(rename(" Bo "), sides=(1,))
    assert table.state.names == ("", "Bo")
    table.play(rename("Ann"), rename("Cy", side=1))
    assert table.state.names == ("Ann", "Cy")


@pytest.mark.parametrize("name", ["", "x" * 24, "a\u200db", "a\u200fb", "a\u202fb"], ids=ascii)
def test_a_name_may_be_empty_or_24_long_and_hold_joiners_and_direction_marks(name):
    table = Table("paperballs")
    table.play(rename(name))
    assert table.state.names[0] == name


@pytest.mark.parametrize(
    "name", ["x" * 25, *(f"a{c}b" for c in "\n\ud800\u2028\u2029\u202a\u202e\u2066\u2069")], ids=ascii
)  # fmt: skip
def test_a_name_that_is_too_long_or_would_disturb_the_page_is_refused(name):
    assert Table("paperballs").refusal(rename(name)).startswith("malformed")


def test_friends_must_both_ask_for_a_rematch_which_keeps_their_names(table):
    table.given(names=("Ann", "Bo"))
    assert "once the match is over" in table.refusal(REMATCH)
    table.play(RESIGN, REMATCH, REMATCH, sides=(1,))
    assert (table.state.status, table.state.rematch) == ("over", (False, True))
    assert not table.new_round
    table.play(REMATCH, sides=(0,))
    assert (table.state.status, table.state.rematch, table.state.turn) == ("playing", None, 1)
    assert (table.new_round, table.state.names) == (True, ("Ann", "Bo"))


@pytest.mark.parametrize("side", [0, 1])
def test_a_seat_that_plays_both_sides_says_which_resigns(table, side):
    table.given(mode="local").play({**RESIGN, "side": side})
    assert (table.state.result.reason, table.state.result.winner) == ("resign", 1 - side)


def test_any_other_seat_resigns_only_for_itself(table):
    assert "your own side" in table.refusal({**RESIGN, "side": 0}, sides=(1,))
    table.play({**RESIGN, "side": 1}, sides=(1,))
    assert table.state.result.winner == 0


def test_a_request_for_a_rematch_is_withdrawn_only_by_its_maker_and_twice_is_harmless(table):
    assert "once the match is over" in table.refusal(WITHDRAW)
    table.play(RESIGN, REMATCH, sides=(1,))
    table.play(WITHDRAW, sides=(0,))
    assert table.state.rematch == (False, True)
    table.play(WITHDRAW, WITHDRAW, sides=(1,))
    assert table.state.rematch is None
    table.play(REMATCH, sides=(0,))
    assert (table.state.status, table.state.rematch) == ("over", (True, False))


@pytest.mark.parametrize("mode", ["local", "bot"])
def test_withdrawing_starts_no_rematch_where_one_request_would(table, mode):
    table.given(mode=mode).play(RESIGN, WITHDRAW, sides=(0,))
    assert (table.state.status, table.state.rematch) == ("over", None)
