from itertools import product
from random import Random

import pytest

from punball.bot_worker.paperballs import book
from punball.bot_worker.paperballs.perfect import tablebase_for
from punball.bot_worker.paperballs.symmetry import canonical, image, symmetries_of
from punball.engine.paperballs.grid import Grid
from scripts.solve_openings import CHOICES, lines_of_play
from tests.support.paperballs import wins_within

DIAGONALS = ["none", "main", "all"]


@pytest.mark.parametrize(("line", "diagonals"), list(product([3, 4], DIAGONALS)))
def test_it_has_a_move_for_the_first_three_placings_whatever_the_opponent_does(line, diagonals):
    grid, rng = Grid(5, diagonals, line), Random(1)
    for opening in [0, *grid.moves(0, 0)] * 2:
        mine, theirs = 0, opening
        for _ in CHOICES:
            if not grid.winning_line(theirs):
                mine ^= rng.choice(book.moves(grid, mine, theirs))
                theirs ^= rng.choice(grid.moves(theirs, mine))


@pytest.mark.slow
@pytest.mark.parametrize("diagonals", DIAGONALS)
def test_no_opening_wins_by_force_within_the_five_placings(diagonals):
    grid = Grid(5, diagonals, 4)
    for _, opening in {canonical(grid, 0, point) for point in grid.moves(0, 0)}:
        for reply in {canonical(grid, m, opening) for m in book.moves(grid, 0, opening)}:
            assert not wins_within(grid, *reversed(reply), 7)


def test_that_search_finds_the_win_after_a_reply_straight_beside_the_centre():
    grid = Grid(5, "all", 4)
    assert wins_within(grid, grid.point((2, 2)), grid.point((2, 1)), 7)


@pytest.mark.parametrize("diagonals", DIAGONALS)
def test_a_symmetry_keeps_the_lines_and_the_joins(diagonals):
    grid = Grid(5, diagonals, 4)
    assert len({tuple(way.values()) for way in symmetries_of(grid)}) == 8
    for way in symmetries_of(grid):
        assert {image(line, way) for line in grid.lines} == set(grid.lines)
        assert {way[at]: image(to, way) for at, to in grid.joins.items()} == grid.joins


def test_the_script_keeps_only_moves_that_give_nothing_away():
    grid = Grid(4, "all", 3)
    tablebase = tablebase_for(grid)
    played = list(lines_of_play(grid, tablebase))
    assert {mine.bit_count() for mine, _, _ in played} == {0, 1, 2}
    for mine, theirs, move in played:
        value, after = tablebase.value(mine, theirs), -tablebase.value(theirs, mine ^ move)
        assert after - value == (value > 0) - (value < 0)  # The same result, one ply nearer.
