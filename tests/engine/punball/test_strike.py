import pytest
from pytest import approx  # noqa: PT013

from tests.support.maps import NORTH, WEST, box, disc, strike
from tests.support.table import Table

CUP = [[8, 3], [12, 3], [12, 7], [8, 7], [8, 6], [11, 6], [11, 4], [8, 4]]
"""Open to the west, around y = 5."""


@pytest.mark.parametrize(
    ("id", "radius", "points"), [("S1", 0.3, 60), ("T1", 0.45, 120), ("J1", 0.45, 150)]
)
def test_a_unit_is_destroyed_at_its_rim_for_its_points(id, radius, points):
    table = Table.on(t1=(5, 5), **{id: (10, 5)})
    event = table.play(strike("t1"))
    assert (event["hit"], event["to"]) == ({"what": "unit", "id": id}, approx([10 - radius, 5]))
    assert id not in table.state.units
    assert (table.state.scores, table.state.turn) == ((points, 0), 1)
    assert table.state.units["t1"].at == (5, 5)


@pytest.mark.parametrize(
    ("at", "hit"),
    [((15.45, 5), True), ((15.451, 5), False), ((9, 5.45), True), ((9, 5.451), False)],
)
def test_the_very_end_of_a_stroke_hits_and_so_does_a_tangent(at, hit):
    assert ("hit" in Table.on(t1=(5, 5), T1=at).play(strike("t1"))) == hit


def test_only_the_first_thing_is_hit_and_nothing_behind_the_shooter():
    table = Table.on(t1=(5, 5), S1=(8, 5), T1=(10, 5), T2=(4, 5))
    assert table.play(strike("t1"))["hit"]["id"] == "S1"
    assert {"T1", "T2"} < table.state.units.keys()


@pytest.mark.parametrize("kind", ["tree", "rock", "ridge", "ruin"])
@pytest.mark.parametrize("shooter", ["t1", "j1"])
def test_cover_stops_fire_a_jets_too(kind, shooter):
    event = Table.on(disc(kind, 8, 5, 1), T1=(11, 5), **{shooter: (5, 5)}).play(strike(shooter))
    assert (event["hit"], event["to"]) == ({"what": "cover"}, approx([7, 5]))


@pytest.mark.parametrize(
    ("shape", "end"),
    [(box("ruin", 8, 1, 8.0001, 9), 8), (disc("tree", 9, 6, 1), 9), (disc("tree", 9, 6.001, 1), 15),
     ({"kind": "ridge", "polygon": CUP}, 11), (box("rock", 8, 5, 9, 6), 8),
     ({"kind": "rock", "polygon": [[9, 5], [10, 7], [8, 7]]}, 9)],
    ids=["a hair of a wall", "a tangent", "just past", "concave", "along an edge", "a corner"],
)  # fmt: skip
def test_where_cover_is_met(shape, end):
    assert Table.on(shape, t1=(5, 5)).play(strike("t1"))["to"] == approx([end, 5])


def test_cover_at_the_very_end_is_hit():
    assert Table.on(disc("rock", 16, 5, 1), t1=(5, 5)).play(strike("t1"))["hit"]["what"] == "cover"


def test_the_nearer_of_cover_and_a_base_is_hit():
    for rock_x, hit in [(24, "cover"), (29.5, "base")]:
        table = Table.on(disc("rock", rock_x, 2, 0.4), t1=(20, 2))
        assert table.play(strike("t1"))["hit"]["what"] == hit


def test_water_and_bridges_do_not_stop_it_but_the_edge_does():
    table = Table.on(box("water", 6, 0, 9, 30), box("bridge", 6, 4, 9, 6), t1=(5, 5), T1=(12, 5))
    assert table.play(strike("t1"))["hit"]["id"] == "T1"
    event = table.again(strike("t1", NORTH))
    assert (event["to"], "hit" in event) == (approx([5, 0]), False)


def test_a_boat_stops_it_unharmed_and_cannot_fire():
    table = Table.on(box("water", 6, 2, 12, 9), t1=(5, 5), b1=(8, 8), B1=(8, 5), T1=(13, 5))
    assert table.refusal(strike("b1")) == "illegal: A boat cannot fire."
    event = table.play(strike("t1"))
    assert (event["hit"], event["to"]) == ({"what": "boat", "id": "B1"}, approx([7.4, 5]))
    assert ("B1" in table.state.units, table.state.scores, table.state.quiet) == (True, (0, 0), 1)


def test_friendly_fire_destroys_and_earns_nobody_points():
    table = Table.on(t1=(8, 28), s1=(10, 28))
    table.play(strike("t1"))
    assert table.again(strike("t1", WEST))["hit"] == {"what": "base", "id": 0}
    assert "s1" not in table.state.units
    assert (table.state.scores, table.state.bases) == ((0, 0), (1, 0))
