"""The solver on positions small enough to work out by hand."""

import pytest

from punball.engine.punball.map_file import check_map
from punball.engine.punball.state import Board
from punball.maps.catalog import battlefields, missions
from punball.maps.solver.orders import RED_BASE, Go, Shoot, carry_out, order_of
from punball.maps.solver.replay import replay
from punball.maps.solver.solve import QUICK, USUAL, margins, shortcut, solve
from punball.maps.solver.verify import verify
from tests.support.maps import box, disc, sketch
from tests.support.solver import still

WALL = box("ruin", 0, 12, 16, 13)
LAKE = box("water", 0, 10, 16, 20)
KEEP = [box("ruin", 13, 0, 13.5, 3), box("ruin", 13, 2.5, 16, 3)]
"""Walls that shut red's base in."""
FAR_APART = still(t1=(8, 20), T1=(8, 7))


def summary(sheet, **options):
    """The solution in short: `t1>` is a move, `t1+` a boarding and `t1*T1` a strike."""
    solution = solve(sheet, **options)
    if solution is None:
        return None
    assert verify(sheet, solution.actions) == solution.turns
    return " ".join(
        f"{order.unit}*{order.target.replace(RED_BASE, 'base')}"
        if isinstance(order, Shoot)
        else order.unit + ("+" if isinstance(order, Board) else ">")
        for order in map(order_of, replay(sheet, solution.actions))
    )


POSITIONS = {
    "in range": (still(t1=(8, 16), T1=(8, 7)), "t1*T1"),
    "two moves away": (still(s1=(3, 20), T1=(3, 5)), "s1> s1> s1*T1"),
    "the longer gun": (still(s1=(6, 15), t1=(10, 16), T1=(8, 7)), "t1*T1"),
    "front to back": (still(t1=(8, 16), T1=(8, 8), T2=(8, 11)), "t1*T2 t1*T1"),
    "a red boat is no target": (still(LAKE, t1=(8, 9), B1=(8, 11), T1=(8, 3)), "t1*T1"),
    "walled off": (still(WALL, t1=(8, 16), T1=(8, 8)), None),
    "a jet flies over": (still(WALL, j1=(8, 16), T1=(8, 8)), "j1> j1*T1"),
    "too wide to fly": (still(box("water", 0, 9, 16, 21), j1=(8, 22), T1=(8, 4)), None),
    "a bridge": (
        still(LAKE, box("bridge", 7, 9, 9, 21), t1=(8, 22), T1=(8, 2)),
        "t1> t1> t1*T1",
    ),
    "a ferry": (still(LAKE, t1=(8, 21), b1=(8, 19.5), T1=(3, 2)), "t1+ b1> t1> t1*T1"),
    "a boat that has to come first": (
        still(LAKE, disc("rock", 6, 21, 1), box("rock", 5, 21, 7, 24), t1=(3, 20.7), b1=(11, 18),
              T1=(3, 2)),
        "b1> t1+ b1> t1> t1*T1",
    ),
    "a boat sails out of the way": (
        still(box("water", 0, 8, 16, 24), box("bridge", 7.8, 15.8, 8.2, 16.2),
              t1=(8, 16), b1=(8, 13), T1=(8, 7)),
        "b1> t1*T1",
    ),
    "the landing has to be cleared": (
        still(box("water", 0, 0, 16, 20), disc("bridge", 8, 12, 0.8), disc("bridge", 8, 4, 0.5),
              box("tree", 7, 20, 9, 20.5), j1=(8, 21.2), t1=(4, 20.5), T1=(8, 12), T2=(8, 4)),
        "t1*T1 j1> j1*T2",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("sheet", "expected"), POSITIONS.values(), ids=POSITIONS)
def test_it_finds_the_shortest_way(sheet, expected):
    assert summary(sheet) == expected


def test_it_takes_the_quicker_win_unless_told_which():
    sheet = still(t1=(12, 8), T1=(6, 8), T2=(12, 14), T3=(7, 12), base_hits=2)
    assert summary(sheet) == summary(sheet, win="base") == "t1*base t1*base"
    assert summary(sheet, win="army") == "t1*T1 t1*T2 t1*T3"
    assert summary(still(*KEEP, t1=(12, 8), T1=(6, 8)), win="base") is None


def test_a_slit_too_narrow_for_a_thumb_is_left_to_a_sharp_hand():
    walls = box("ruin", 0, 10, 7.9, 10.5), box("ruin", 8.1, 10, 13, 10.5)
    sheet = still(*walls, box("water", 0, 11, 13, 15), t1=(8, 16), T1=(8, 8))
    assert solve(sheet).turns > 2
    assert shortcut(sheet, 2, USUAL) == [Shoot("t1", "T1")]
    assert shortcut(FAR_APART, 2, USUAL) is None


def test_it_lands_where_the_strike_is_easy():
    assert margins(FAR_APART, solve(FAR_APART).actions)[0] > 3


def test_it_keeps_within_the_turn_limit_and_most_turns():
    assert summary(still(t1=(8, 20), T1=(8, 7), turn_limit=1)) is None
    assert summary(FAR_APART, most_turns=1) is None
    assert summary(FAR_APART, most_turns=2) == "t1> t1*T1"


def test_a_known_solution_stands_unless_it_is_beaten_or_unsound():
    short = carry_out(FAR_APART, [Go("t1", (9, 15)), Shoot("t1", "T1")])
    long = carry_out(FAR_APART, [Go("t1", (8, 18)), Go("t1", (8, 14)), Shoot("t1", "T1")])
    assert solve(FAR_APART, short) == (short, 2, True)
    assert solve(FAR_APART, long).turns == 2
    assert solve(FAR_APART, short[-1:]) == solve(FAR_APART)


def test_with_no_budget_it_gives_back_what_was_known_and_says_so():
    long = carry_out(FAR_APART, [Go("t1", (8, 18)), Go("t1", (8, 14)), Shoot("t1", "T1")])
    no_budget = QUICK._replace(budget=0)
    assert solve(FAR_APART, long, effort=no_budget) == (long, 3, False)
    assert solve(FAR_APART, effort=no_budget) is None


def test_an_unplayable_plan_does_not_hide_a_playable_one_that_ends_alike():
    # At this pitch the search first finds a spot that only just sees down two lanes at once.
    assert solve(missions()["three-lanes"], effort=USUAL._replace(pitch=0.3)).turns == 8


def test_it_refuses_a_sheet_that_it_is_not_made_for():
    rules = {"format": 2, "still": True}
    crowd = {f"S{n}": (1 + n % 14, 4 + n // 14) for n in range(61)}
    for sheet, fault in [
        (battlefields()["two-bridges"], "only a still map"),
        (check_map(sketch(t1=(5, 5), T1=(9, 5)) | rules), "up to 800 squares"),
        (still(t1=(8, 20), **crowd), "up to 61 units"),
    ]:
        with pytest.raises(ValueError, match=fault):
            solve(sheet)
