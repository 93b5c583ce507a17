import pytest
from pytest import approx  # noqa: PT013

from tests.support.maps import EAST, NORTH, SOUTH, WEST, box, disc, land, move, strike
from tests.support.table import Table

RIVER = box("water", 7, 0, 9, 30)
CUP = [[6, 3], [10, 3], [10, 7], [6, 7], [6, 6], [9, 6], [9, 4], [6, 4]]

GREENS = {
    "open ground": ([], {}, [[0, 6]]),
    "a rock": ([disc("rock", 9, 5, 1)], {}, [[0, 2.55]]),
    "a wall thinner than any step": ([box("ruin", 7, 1, 7.0001, 9)], {}, [[0, 1.55]]),
    "into a concave ridge": ([{"kind": "ridge", "polygon": CUP}], {}, [[0, 3.55]]),
    "a tree beside the path": ([disc("tree", 8, 6.2, 1)], {}, [[0, 2.186], [3.814, 6]]),
    "a tree in the row above": ([disc("tree", 8, 3.8, 1)], {}, [[0, 2.186], [3.814, 6]]),
    "a tree that the body only touches": ([disc("tree", 8, 6.45, 1)], {}, [[0, 6]]),
    "a tree that the path touches": ([disc("tree", 8, 6, 1)], {}, [[0, 1.95]]),
    "the base": ([], {"bases": ((8, 5), (28, 2))}, [[0, 1.55]]),
    "units take up room": ([], {"s1": (7, 5), "T1": (9.5, 5)}, [[0, 1.25], [2.75, 3.6], [5.4, 6]]),
    "a shore may be overhung": ([RIVER], {}, [[0, 2]]),
    "a hair of a stream": ([box("water", 7, 0, 7.001, 30)], {}, [[0, 2]]),
    "a bridge": ([RIVER, box("bridge", 7, 4.9, 9, 5.1)], {}, [[0, 6]]),
    "a broken bridge": ([RIVER, box("bridge", 6, 4, 8, 6)], {}, [[0, 3]]),
    "two bridges": ([RIVER, box("bridge", 6, 4, 8, 6), box("bridge", 8, 4, 9, 6)], {}, [[0, 6]]),
    "a seam of two waters": ([box("water", 7, 0, 9, 5), box("water", 7, 5, 9, 9)], {}, [[0, 2]]),
    "along a shore on the right": ([box("water", 7, 5, 9, 9)], {}, [[0, 6]]),
    "along a shore on the left": ([box("water", 7, 1, 9, 5)], {}, [[0, 6]]),
    "a round pond": ([disc("water", 9, 5.6, 1)], {}, [[0, 3.2]]),
    "bridges a rounding error apart": (
        [RIVER, box("bridge", 6, 4, 8, 6), box("bridge", 8 + 1e-7, 4, 9, 6)],
        {},
        [[0, 6]],
    ),
}


@pytest.mark.parametrize(("terrain", "layout", "green"), GREENS.values(), ids=GREENS)
def test_a_tanks_green(terrain, layout, green):
    table = Table.on(*terrain, t1=(5, 5), **layout)
    assert table.green("t1") == green
    assert table.state.streak.to == approx((11, 5))


@pytest.mark.parametrize(
    ("at", "pull", "end"),
    [((5, 5), NORTH, (5, 0)), ((5, 5), WEST, (0, 5)), ((25, 9), EAST, (30, 9)),
     ((9, 35), SOUTH, (9, 40))],
)  # fmt: skip
def test_the_edge_cuts_the_streak_and_the_body_stays_inside(at, pull, end):
    table = Table.on(t1=at, size=(30, 40))
    assert table.green("t1", pull) == [[0, 4.55]]
    assert table.state.streak.to == approx(end)


def test_a_jet_flies_over_everything_to_a_clear_landing():
    terrain = RIVER, box("bridge", 7.5, 4, 8, 6), box("ridge", 10, 2, 12, 8)
    table = Table.on(*terrain, j1=(5, 5), S1=(14, 5))
    assert table.green("j1") == [[0, 2], [2.5, 3], [4, 4.55], [7.45, 8.25], [9.75, 10]]


def test_a_boat_sails_8_8_across_a_seam_and_under_a_bridge():
    terrain = box("water", 3, 3, 8, 7), box("water", 8, 3, 20, 7), box("bridge", 9, 2, 10, 8)
    assert Table.on(*terrain, b1=(5, 5)).green("b1") == [[0, 8.8]]


def test_a_boat_stops_at_a_shore_or_a_rock():
    terrain = box("water", 3, 3, 8, 7), box("water", 8.1, 3, 20, 7), disc("rock", 3, 5, 1)
    assert Table.on(*terrain, b1=(5, 5)).green("b1") == [[0, 3]]
    assert Table.on(*terrain, b1=(5, 5)).green("b1", WEST) == [[0, 0.4]]


def test_the_turn_is_committed_with_the_streak_and_ends_with_the_landing():
    table = Table.on(t1=(5, 5), s1=(8, 5))
    table.play(move("t1"))
    assert table.state.turn == 0
    for action in (strike("s1"), move("t1"), land(2.26), land(3.74), land(6.01), land(-1)):
        assert table.refusal(action).startswith("illegal")
    table.play(land(3.75))
    assert (table.state.units["t1"].at, table.state.streak) == (approx((8.75, 5)), None)
    assert table.state.turn == 1


def test_distance_0_is_always_allowed():
    table = Table.on(box("ruin", 5.45, 1, 6, 9), t1=(5, 5))
    assert table.green("t1") == [[0, 0]]
    table.play(land(0))
    assert (table.state.units["t1"].at, table.state.turn) == ((5, 5), 1)


@pytest.mark.parametrize(("distance", "x"), [(2.2504, 7.25), (3.7496, 8.75)])
def test_a_distance_rounded_to_just_off_the_green_lands_on_it(distance, x):
    table = Table.on(t1=(5, 5), s1=(8, 5))
    table.play(move("t1"))
    for too_far_off in (2.2506, 3.7494, -0.0001):
        assert "on the green" in table.refusal(land(too_far_off))
    table.play(land(distance))
    assert table.state.units["t1"].at == approx((x, 5))
