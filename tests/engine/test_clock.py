"""The turn clock, abandoning and the rules of paired matches, checked on each game."""

import pytest

from punball.engine.errors import BadOptions
from punball.engine.registry import GAMES
from tests.support.maps import DUEL, land, move, small, strike
from tests.support.table import Table, plain

RESIGN, REMATCH, ABANDON = {"do": "resign"}, {"do": "rematch"}, {"do": "abandon"}
RENAME = {"do": "name", "name": "Ann"}
MINUTE = 60_000


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def table(game):
    return Table(game, "friend", clock=30)


def finish_turn(table):
    side = table.state.turn
    while table.state.turn == side:
        table.play(table.game.plain_action(table.state, table.sheet))


def ending(table):
    state = table.state
    assert (state.status, state.deadline, state.last_chance) == ("over", None, None)
    return state.result.reason, state.result.winner


@pytest.mark.parametrize("seconds", [5, 30.0, 259_200])
def test_a_clock_is_whole_seconds(game, seconds):
    state = plain(Table(game, "friend", clock=seconds).state)
    assert (repr(state["options"]["clock"]), state["deadline"]) == (
        f"{seconds:.0f}",
        seconds * 1000,
    )


@pytest.mark.parametrize("seconds", [0, 4, 259_201, 5.5, "30", True, [30], float("nan"), 10**400])
def test_any_other_clock_is_refused(game, seconds):
    with pytest.raises(BadOptions, match="whole number of seconds, from 5 to 259200"):
        Table(game, "friend", clock=seconds)


@pytest.mark.parametrize("mode", ["local", "bot"])
def test_a_clock_needs_two_devices(game, mode):
    with pytest.raises(BadOptions, match="two devices"):
        Table(game, mode, clock=30)


def test_a_match_without_a_clock_shows_nothing_of_one(game):
    table = Table(game, "friend", clock=None)
    finish_turn(table)
    state = plain(table.state)
    assert not {"deadline", "last_chance", "clock"} & {*state, *state["options"]}


def test_each_turn_gets_the_clock_and_time_to_watch_the_last(table):
    table.now = 29_000
    finish_turn(table)
    assert 0 < table.state.deadline - table.now - 30_000 <= 3000


def test_a_timeout_ends_the_turn_and_the_second_in_a_row_loses(table):
    assert table.run_out()[0] == {"e": "timeout", "side": 0}
    assert (table.state.turn, table.state.last_chance) == (1, (True, False))
    assert table.state.deadline > table.now + 30_000
    finish_turn(table)
    assert table.run_out() == [{"e": "timeout", "side": 0}]
    assert ending(table) == ("time", 1)


def test_a_finished_turn_gives_the_chance_back(table):
    table.run_out()
    finish_turn(table)
    finish_turn(table)
    assert table.state.last_chance is None
    finish_turn(table)
    table.run_out()
    assert (table.state.status, table.state.turn) == ("playing", 1)


def test_with_both_gone_the_first_to_leave_loses(table):
    assert [table.run_out()[0]["side"] for _ in range(3)] == [0, 1, 0]
    assert ending(table) == ("time", 1)


@pytest.mark.parametrize(("late_ms", "applied"), [(5000, True), (5001, False)])
def test_a_timeout_that_an_outage_held_up_only_starts_the_clock_again(table, late_ms, applied):
    before = plain(table.state)
    assert bool(table.run_out(late_ms)) == applied
    if not applied:
        assert plain(table.state) == {**before, "deadline": table.now + 30_000}


def test_a_name_is_changed_on_ones_own_turn_and_buys_no_time(table):
    table.now = 20_000
    assert table.refusal(RENAME, sides=(1,)).startswith("not_your_turn")
    table.play(RENAME, sides=(0,))
    assert table.state.deadline == 30_000
    table.play(RESIGN, sides=(0,))
    assert ending(table) == ("resign", 1)
    assert table.refusal(RENAME, sides=(1,)) == "accepted"


def test_a_rematch_starts_the_clock_afresh(table):
    table.run_out()
    table.play(RESIGN)
    table.play(REMATCH, sides=(0,))
    assert table.state.deadline is None
    table.now = 500_000
    table.play(REMATCH, sides=(1,))
    assert (table.state.deadline, table.state.last_chance) == (530_000, None)


@pytest.mark.parametrize(("now", "deadline"), [(1000, 30_000), (29_000, 35_000), (31_000, 37_000)])
def test_a_streak_leaves_time_to_land(now, deadline):
    table = Table(mode="friend", map=DUEL, clock=30)
    table.now = now
    table.play(move("s1"))
    assert table.state.deadline == deadline


def test_a_streak_that_times_out_lands_at_0_and_is_no_finished_turn():
    table = Table(mode="friend", map=small(DUEL), clock=30)
    units = table.state.units
    table.play(move("s1"))
    assert table.run_out() == [{"e": "timeout", "side": 0}]
    assert (table.state.units, table.state.streak, table.state.turns) == (units, None, 1)
    table.play(move("T1"), land(0), move("s1"))
    table.run_out()
    assert (ending(table), table.state.streak) == (("time", 1), None)


def test_a_turn_that_ends_the_round_stops_the_clock_whether_played_or_timed_out():
    table = Table(mode="friend", map=DUEL, clock=30)
    table.play(strike("t1"))
    assert ending(table) == ("army", 0)
    table = Table(mode="friend", map=small(DUEL, turn_limit=2), clock=30)
    table.run_out()
    table.run_out()
    assert ending(table) == ("length", 0)


def test_paperballs_plays_a_plain_move_on_a_timeout():
    table = Table("paperballs", "friend", clock=30)
    assert table.run_out() == [{"e": "timeout", "side": 0}, {"e": "place", "at": [0, 0]}]
    assert table.state.board[0] == "0...."


@pytest.fixture
def paired(game):
    return Table(game, "paired").given(paired_by="queue")


@pytest.mark.parametrize("absent", [0, 1])
def test_a_paired_side_that_never_plays_loses_at_its_first_timeout(paired, absent):
    assert paired.state.deadline == 30_000
    if absent:
        finish_turn(paired)
    paired.run_out()
    assert ending(paired) == ("time", 1 - absent)


def test_a_paired_side_that_has_played_gets_its_second_chance(paired):
    finish_turn(paired)
    finish_turn(paired)
    paired.run_out()
    assert paired.state.status == "playing"


def test_strangers_pass_no_text_and_must_both_want_a_rematch(paired):
    assert paired.refusal(RENAME, sides=(0,)).startswith("illegal")
    assert paired.refusal(RENAME, sides=(1,)).startswith("illegal")
    paired.play(RESIGN, REMATCH, sides=(0,))
    assert (paired.state.status, paired.refusal(RENAME)[:7]) == ("over", "illegal")
    paired.play(REMATCH, sides=(1,))
    state = paired.state
    assert (state.status, state.mode, state.paired_by) == ("playing", "paired", "queue")


def test_a_partys_match_has_no_rematch(paired):
    paired.given(paired_by="party").play(RESIGN)
    assert paired.refusal(REMATCH).startswith("illegal: A party's match")


@pytest.mark.parametrize("seconds", [None, 30])
def test_an_unanswered_invitation_can_be_abandoned_for_good(game, seconds):
    table = Table(game, "friend", clock=seconds).given(status="waiting", deadline=None)
    table.play(ABANDON, sides=(0,))
    assert ending(table) == ("abandoned", None)
    assert table.refusal(REMATCH, sides=(0,)).startswith("illegal: Nobody joined")
    assert table.refusal(ABANDON, sides=(0,)) == "illegal: The match is over."


def test_a_friend_who_sits_on_their_turn_can_be_left_after_ten_minutes(game):
    table = Table(game, "friend")
    table.idle_ms = 10 * MINUTE - 1
    assert table.refusal(ABANDON, sides=(1,)).endswith("after 1 min more.")
    table.idle_ms += 1
    assert table.refusal(ABANDON, sides=(0,)).startswith("illegal: It is your turn")
    table.play(ABANDON, sides=(1,))
    assert ending(table) == ("abandoned", None)
    assert not any(getattr(table.state, "scores", ()))
    table.play(REMATCH, sides=(0,))
    table.play(REMATCH, sides=(1,))
    assert table.state.status == "playing"


@pytest.mark.parametrize(
    ("mode", "seconds"), [("friend", 259_200), ("paired", 30), ("local", None), ("bot", None)]
)
def test_no_other_match_can_be_abandoned(game, mode, seconds):
    table = Table(game, mode, clock=seconds).given(turn=1)
    table.idle_ms = 60 * MINUTE
    assert table.refusal(ABANDON, sides=(0,)).startswith("illegal")
