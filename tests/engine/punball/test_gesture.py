from copy import copy
from functools import cache
from math import atan2, degrees, dist

import pytest
from pytest import approx  # noqa: PT013

from tests.support.maps import move, sketch, strike
from tests.support.table import Table


@cache
def open_ground(timing):
    return Table(map=sketch(t1=(10, 15), s1=(10, 10), j1=(10, 20), T1=(29, 29)), timing=timing)


def stroke(action, timing="classic", seed=b"seed", seq=0):
    table = copy(open_ground(timing))
    table.seed, table.seq = seed, seq
    return table.play(action)


def length(event):
    return dist(event["from"], event["to"])


@pytest.mark.parametrize(("unit", "moves", "fires"), [("s1", 5, 7), ("t1", 6, 10), ("j1", 10, 8.8)])
def test_a_full_perfect_pull_gives_the_kinds_range(unit, moves, fires):
    assert length(stroke(move(unit))) == approx(moves)
    assert length(stroke(strike(unit))) == approx(fires)


def test_the_stroke_leaves_the_centre_against_the_pull():
    event = stroke(strike("t1", (33, -44)))
    assert (event["from"], event["to"]) == ([10, 15], approx([7, 19]))


@pytest.mark.parametrize(
    ("pixels", "squares"), [(12, 12 / 11), (109, 109 / 11), (110, 10), (111, 10)]
)
def test_power_is_the_pull_up_to_110_pixels(pixels, squares):
    assert length(stroke(strike("t1", (-pixels, 0)))) == approx(squares)


@pytest.mark.parametrize("pixels", [0, 11, 11.999])
def test_a_pull_under_12_pixels_spends_no_turn(pixels):
    assert Table.on(t1=(5, 5)).refusal(strike("t1", (pixels, 0))).startswith("short_pull")


@pytest.mark.parametrize(
    ("timing", "hold_ms", "grade", "miss"),
    [("classic", 0, "early", 1), ("classic", 703, "early", 1 / 704), ("classic", 704, "perfect", 0),
     ("classic", 816, "perfect", 0), ("classic", 817, "late", 1 / 704),
     ("classic", 1519, "late", 703 / 704), ("classic", 1520, "early", 1),
     ("classic", 2280, "perfect", 0), ("relaxed", 591, "early", 1 / 592),
     ("relaxed", 592, "perfect", 0), ("relaxed", 928, "perfect", 0),
     ("relaxed", 929, "late", 1 / 592), ("off", 0, "perfect", 0), ("off", 1519, "perfect", 0)],
)  # fmt: skip
def test_the_wind_up(timing, hold_ms, grade, miss):
    event = stroke(strike("t1", hold_ms=hold_ms), timing)
    assert (event["grade"], length(event)) == (grade, approx(10 * (1 - 0.65 * miss)))
    assert (event["to"][1] == 15) == (miss == 0)


def wobble(hold_ms, **dice):
    x, y = stroke(strike("t1", hold_ms=hold_ms), **dice)["to"]
    return degrees(atan2(y - 15, x - 10))


@pytest.mark.parametrize(("hold_ms", "most"), [(0, 6), (352, 3)])
def test_the_wobble_fills_six_degrees_times_the_miss(hold_ms, most):
    draws = [wobble(hold_ms, seq=seq) for seq in range(200)]
    assert -most <= min(draws) < -0.9 * most < 0.9 * most < max(draws) <= most


def test_the_wobble_depends_on_the_seed_and_the_seq_alone():
    assert wobble(0) == wobble(0) == approx(2 * wobble(352))
    assert len({wobble(0), wobble(0, seq=1), wobble(0, seed=b"other")}) == 3
