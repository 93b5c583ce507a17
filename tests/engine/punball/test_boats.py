import pytest
from pytest import approx  # noqa: PT013

from tests.support.maps import WEST, box, disc, land, move, strike
from tests.support.table import Table

LAKE = box("water", 6, 2, 16, 12)


def board(unit, boat="b1"):
    return {"do": "board", "unit": unit, "boat": boat}


def afloat(*terrain, x=7, **others):
    """A soldier aboard a boat at (x, 5)."""
    table = Table.on(LAKE, *terrain, s1=(5, 5), b1=(7, 5), **others)
    table.play(board("s1"))
    table.again(move("b1"), land(x - 7))
    return table


def test_boarding_takes_the_turn_and_reaches_exactly_2_squares():
    table = Table.on(LAKE, s1=(5, 5), b1=(7, 5), s2=(4.999, 8), b2=(7, 8))
    assert "more than 2" in table.refusal(board("s2", "b2"))
    table.play(board("s1"))
    assert (table.state.units["s1"].aboard, table.state.units["s1"].at) == ("b1", (7, 5))
    assert table.state.turn == 1


@pytest.mark.parametrize(
    ("action", "cause"),
    [(board("j1"), "Only a soldier"), (board("b2"), "Only a soldier"), (board("s1", "B1"), "not one"),
     (board("s1", "j1"), "not one"), (board("s1", "x"), "not one"), (board("s1"), "in the way")],
)  # fmt: skip
def test_who_cannot_board(action, cause):
    units = {"s1": (5, 5), "j1": (5.5, 4), "b1": (7, 5), "b2": (8.3, 5), "B1": (6.3, 6.2)}
    assert cause in Table.on(LAKE, disc("rock", 5.8, 5, 0.1), **units).refusal(action)


def test_a_third_passenger_is_refused():
    table = afloat(t1=(5.5, 6), s3=(5.5, 4))
    table.again(board("t1"))
    assert "full" in table.given(turn=0).refusal(board("s3"))


def test_a_passenger_rides_along_and_cannot_fire_be_hit_or_change_boats():
    table = afloat(x=10, b2=(10, 6.5), T1=(17, 5))
    assert table.state.units["s1"].at == approx((10, 5))
    assert table.play(strike("T1", WEST))["hit"] == {"what": "boat", "id": "b1"}
    assert "cannot fire" in table.refusal(strike("s1"))
    assert "cannot change" in table.refusal(board("s1", "b2"))


@pytest.mark.parametrize(
    ("x", "green"),
    [(14, [[0, 0], [2, 5]]), (13.99, [[0, 0]]), (15.8, [[0, 0], [0.9, 5]])],
    ids=["2 squares of water", "a hair more", "the boat takes up room"],
)
def test_leaving_a_boat(x, green):
    assert afloat(x=x).green("s1") == green


def test_from_the_first_land_on_the_usual_rule_holds():
    table = afloat(box("water", 17, 2, 18, 12), x=15)
    assert table.green("s1") == [[0, 0], [1, 2]]
    table.play(land(0))
    assert table.state.units["s1"].aboard == "b1"
    table.again(move("s1"), land(2))
    assert (table.state.units["s1"].aboard, table.state.units["s1"].at) == (None, approx((17, 5)))


def test_a_passenger_wades_only_through_the_water_that_its_boat_is_in():
    table = afloat(box("water", 16.6, 2, 17, 12), x=15.5)
    assert table.green("s1") == [[0, 0], [0.9, 1.1]]


def test_a_boat_is_not_blocked_by_its_own_passenger():
    assert afloat().green("b1") == [[0, 8.8]]
