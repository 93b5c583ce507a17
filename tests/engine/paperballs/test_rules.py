from functools import cache

import pytest

from punball.engine.errors import BadOptions
from punball.engine.paperballs.bitboard import Bitboard
from punball.engine.paperballs.grid import grid_for
from punball.engine.paperballs.rules import drawing_bitboards, moves_left
from tests.support.paperballs import FACTS, fact_id, place, slide, table_for_fact, table_with
from tests.support.table import Table, plain


@pytest.mark.parametrize("fact", FACTS["counts"], ids=fact_id)
def test_the_move_counts_match_a_separate_solver(fact):
    """A perft test: how many sequences of moves there are of each length. A pass is a move."""
    state = table_for_fact(fact).state
    grid = grid_for(state.options)
    winning_line = cache(grid.winning_line)

    @cache
    def count(mine, theirs, depth):
        if winning_line(theirs):
            return 0
        moves = grid.moves(mine, theirs) or [0]
        if depth == 1:
            return len(moves)
        return sum(count(theirs, mine ^ move, depth - 1) for move in moves)

    depths = range(1, len(fact["counts"]) + 1)
    assert [count(*Bitboard.from_state(state)[:2], depth) for depth in depths] == fact["counts"]


def test_the_defaults():
    options = {"size": 5, "diagonals": "all", "line": 5, "level": "medium", "first": 0}
    assert plain(Table("paperballs").state.options) == options


@pytest.mark.parametrize(
    "options",
    [{"size": 2}, {"size": 8}, {"line": 2}, {"line": 6}, {"first": True}, {"level": "cruel"},
     {"diagonals": []}],
)  # fmt: skip
def test_a_bad_option_is_named(options):
    with pytest.raises(BadOptions, match=next(iter(options))):
        Table("paperballs", **options)


def test_placing_comes_first_and_then_sliding():
    table = table_with(["01.", "10.", "..."])
    assert "Place all" in table.refusal(slide((1, 1), (2, 1)))
    for taken in [(0, 0), (1, 0)]:
        assert "already" in table.refusal(place(*taken))
    for outside in [(-1, 0), (0, -1), (3, 0), (0, 3)]:
        assert "off the board" in table.refusal(place(*outside))
    table.play(place(2, 1), place(2, 2))
    assert (table.state.phase, table.state.board) == ("slide", ("01.", "100", "..1"))
    assert "are down" in table.refusal(place(2, 0))
    assert "no ball" in table.refusal(slide((1, 0), (2, 0)))
    assert "next point" in table.refusal(slide((0, 0), (2, 0)))


@pytest.mark.parametrize(
    ("diagonals", "on_long", "off_long"),
    [("none", False, False), ("main", True, False), ("all", True, True)],
)
def test_diagonal_joins(diagonals, on_long, off_long):
    def allowed(action):
        return table_with(["01.", "100", "..1"], diagonals=diagonals).refusal(action) == "accepted"

    assert (allowed(slide((1, 1), (0, 2))), allowed(slide((2, 1), (1, 2)))) == (on_long, off_long)


def test_a_short_diagonal_wins_whatever_the_joins_and_a_gap_does_not():
    table = table_with([".0..", "..0.", "11..", "...."], line=3, diagonals="none")
    table.play(place(3, 2))
    assert plain(table.state.result) == {
        "reason": "line",
        "winner": 0,
        "line": [[1, 0], [2, 1], [3, 2]],
    }
    table = table_with(["00..", "....", "11..", "...."], line=3)
    table.play(place(3, 0))
    assert table.state.status == "playing"


def test_a_side_that_cannot_move_passes_and_a_pass_is_not_a_slide():
    table = table_with(["110.", "11.0", "00..", "...."], diagonals="none")
    table.play(slide((3, 1), (2, 1)))
    assert (table.state.turn, table.state.slides) == (0, 1)
    assert table.events == [{"e": "slide", "from": [3, 1], "to": [2, 1]}, {"e": "pass", "side": 1}]


def test_the_third_occurrence_of_a_board_draws():
    table = table_with(["01.", "100", "..."], turn=1)
    table.play(place(2, 2))
    there_and_back = [((2, 1), (2, 0)), ((2, 2), (1, 2)), ((2, 0), (2, 1)), ((1, 2), (2, 2))]
    for start, to in (there_and_back * 2)[:-1]:
        table.play(slide(start, to))
    assert table.state.status == "playing"
    drawing = drawing_bitboards(table.state)
    table.play(slide(*there_and_back[-1]))
    assert Bitboard.from_state(table.state) in drawing
    assert plain(table.state.result) == {"reason": "repetition"}


@pytest.mark.parametrize(
    ("slides", "to", "reason"),
    [(198, (1, 2), None), (199, (1, 2), "length"), (199, (2, 1), "line")],
)
def test_200_slides_draw_unless_the_last_one_wins(slides, to, reason):
    table = table_with(["11.", "00.", "1.0"]).given(slides=slides)
    table.play(slide((2, 2), to))
    assert (table.state.result and table.state.result.reason) == reason


def test_the_moves_left_are_the_placings_and_the_slides_to_come():
    assert moves_left(table_with(["01.", "...", "..."]).state) == 4 + 200
    assert moves_left(table_with(["11.", "00.", "1.0"]).given(slides=198).state) == 2


@pytest.mark.parametrize(("turn", "key"), [(0, "BGCG"), (1, "AQ4x")])
def test_a_bitboards_key_is_as_stored_rooms_hold_it(turn, key):
    state = table_with(["11.", "00.", "1.0"], turn).state
    grid, bitboard = grid_for(state.options), Bitboard.from_state(state)
    assert (bitboard.key(grid), Bitboard.from_key(grid, key)) == (key, bitboard)


def test_a_whole_number_may_be_written_as_a_float():
    assert Table("paperballs", size=3.0).state.board == ("...",) * 3


def test_after_a_resignation_the_other_side_starts():
    table = Table("paperballs", "bot")
    table.play({"do": "resign"}, sides=(0,))
    assert plain(table.state.result) == {"reason": "resign", "winner": 1}
    table.play({"do": "rematch"}, sides=(0,))
    assert (table.state.turn, table.state.status) == (1, "playing")
