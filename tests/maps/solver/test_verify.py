"""The verifier passes a sound solution, and names the fault in each kind of unsound one."""

import pytest
from msgspec import convert

from punball.engine.punball.state import Board, PunballAction
from punball.maps.solver.orders import RED_BASE, Go, Shoot, carry_out
from punball.maps.solver.replay import Unplayable, replay
from punball.maps.solver.verify import verify
from tests.support.maps import EAST, NORTH, box, disc, land, move, pull_towards, strike
from tests.support.solver import still

FAR_APART = still(t1=(8, 20), T1=(8, 7))
ADVANCE_AND_FIRE = [move("t1", NORTH), land(5), strike("t1", NORTH)]


def verify_wire(sheet, actions):
    return verify(sheet, convert(actions, list[PunballAction]))


def test_a_move_and_its_landing_count_as_one_turn():
    assert verify_wire(FAR_APART, ADVANCE_AND_FIRE) == 2


@pytest.mark.parametrize(
    ("actions", "fault"),
    [
        ([], "turn 0: the solution ends without a win"),
        (ADVANCE_AND_FIRE[:1], "turn 1: the solution ends without a win"),
        (ADVANCE_AND_FIRE[:2], "turn 1: the solution ends without a win"),
        ([*ADVANCE_AND_FIRE, strike("t1")], "turn 3: the round is already over"),
        ([move("t1", NORTH), land(7)], "turn 1: .*green"),
        ([strike("T1")], "turn 1: "),
        ([strike("t1", EAST), *ADVANCE_AND_FIRE], "turn 1: the strike hits no target"),
    ],
)
def test_a_solution_must_be_legal_and_win_with_its_last_action(actions, fault):
    with pytest.raises(Unplayable, match=fault):
        verify_wire(FAR_APART, actions)


def test_running_out_of_turns_is_no_win():
    with pytest.raises(Unplayable, match="turn 2: the round is already over"):
        verify_wire(still(t1=(8, 20), T1=(8, 7), turn_limit=1), ADVANCE_AND_FIRE)


@pytest.mark.parametrize(
    ("sheet", "pull"),
    [
        (still(t1=(8, 16), T1=(8, 8)), pull_towards((8, 16), (8.3, 8))),
        (still(t1=(8, 16), T1=(8, 8)), pull_towards((8, 16), (7.7, 8))),
        (still(box("ruin", 8.08, 11, 12, 12), t1=(8, 16), T1=(8, 8)), NORTH),
        (still(t1=(8, 16), s1=(7.62, 12), T1=(8, 8)), NORTH),
        (still(t1=(8, 16), T1=(8, 5.8)), NORTH),
        (still(t1=(8, 16), T1=(8, 8)), (0, 85)),
        (still(disc("rock", 8.06, 12, 0.01), t1=(8, 16), T1=(8, 8)), NORTH),
    ],
    ids=["right", "left", "wall", "friend", "range", "weak pull", "post between the extremes"],
)
def test_a_strike_that_only_just_hits_is_refused(sheet, pull):
    actions = convert([strike("t1", pull)], list[PunballAction])
    assert replay(sheet, actions)[-1].after.result.winner == 0
    with pytest.raises(Unplayable, match="turn 1: the strike misses if it is turned"):
        verify(sheet, actions)


def test_a_move_that_only_just_gets_through_is_refused():
    sheet = still(box("water", 8.05, 16, 12, 17), t1=(8, 20), T1=(8, 7))
    with pytest.raises(Unplayable, match="turn 1: the move cannot land if it is turned"):
        verify_wire(sheet, ADVANCE_AND_FIRE)


def test_a_landing_that_has_to_be_exact_is_refused():
    with pytest.raises(Unplayable, match=r"turn 1: a landing 0\.25 squares off spoils turn 2"):
        verify_wire(FAR_APART, [move("t1", NORTH), land(2.95), strike("t1", NORTH)])


def test_a_friend_must_not_stop_right_beside_the_line_of_fire():
    sheet = still(t1=(8, 16), s1=(8, 14), T1=(8, 7))
    assert verify_wire(sheet, [move("s1"), land(1), strike("t1", NORTH)]) == 2
    with pytest.raises(Unplayable, match="spoils turn 2: something is in the line of fire"):
        verify_wire(sheet, [move("s1"), land(0.45), strike("t1", NORTH)])


def test_orders_become_a_solution():
    sheet = still(box("water", 0, 12, 16, 20), t1=(12, 21), b1=(12, 19.5), S1=(2, 2), base_hits=1)
    orders = [Board("t1", "b1"), Go("b1", (12, 13)), Go("t1", (13, 8)), Shoot("t1", RED_BASE)]
    actions = carry_out(sheet, orders)
    assert verify(sheet, actions) == 4
    assert replay(sheet, actions)[-1].after.units["t1"].at == pytest.approx((13, 8), abs=0.01)


@pytest.mark.parametrize(("target", "fault"), [("T1", "t1 cannot hit T1"), ("T9", "not on the")])
def test_an_order_that_cannot_be_carried_out_says_why(target, fault):
    with pytest.raises(Unplayable, match=fault):
        carry_out(FAR_APART, [Shoot("t1", target)])
