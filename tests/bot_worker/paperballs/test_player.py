from random import Random

import pytest
from msgspec.structs import replace

from punball.bot_worker.paperballs.perfect import tablebase_for
from punball.bot_worker.paperballs.player import choose
from punball.bot_worker.paperballs.tablebase import WON
from punball.engine.paperballs.bitboard import Bitboard
from punball.engine.paperballs.grid import grid_for
from punball.engine.paperballs.rules import legal_actions, play
from tests.support.marks import quick_only_for
from tests.support.paperballs import (
    FACTS,
    FACTS_5X5,
    fact_id,
    loses_within,
    table_for_fact,
    table_with,
    wins_within,
)
from tests.support.table import Table, plain


def random_states(games, **options):
    rng = Random(1)
    for _ in range(games):
        table = Table("paperballs", **options)
        while table.state.status == "playing" and table.seq < 30:
            yield table.state
            table.play(rng.choice(legal_actions(table.state)))


def after(state, action):
    """The grid, and the balls of the side that is to reply and of the one that moved."""
    reached = play(state, action).state
    mine, theirs, turn = Bitboard.from_state(reached)
    return grid_for(state.options), *((theirs, mine) if turn == state.turn else (mine, theirs))


def outcomes(state):
    """What `after` gives for each legal action, without building the states."""
    grid, (mine, theirs, _) = grid_for(state.options), Bitboard.from_state(state)
    return [(grid, theirs, mine ^ move) for move in grid.moves(mine, theirs)]


@pytest.mark.parametrize("fact", FACTS["positions"], ids=fact_id)
def test_hard_plays_one_of_a_separate_solvers_best_moves(fact):
    state = table_for_fact(fact, level="hard").state
    assert all(plain(choose(state, None, Random(seed))) in fact["best"] for seed in range(10))


@pytest.mark.parametrize("fact", FACTS_5X5["positions"], ids=lambda f: f"{f['kind']} {fact_id(f)}")
def test_hard_on_5x5_answers_an_opening_avoids_a_trap_and_holds_out_longest(fact):
    state = table_for_fact(fact, level="hard").state
    seeds = range(20 if fact["kind"] == "reply" else 1)
    assert all(plain(choose(state, None, Random(seed))) in fact["moves"] for seed in seeds)


@pytest.mark.parametrize("fact", FACTS["openings"], ids=str)
def test_the_openings_have_a_separate_solvers_values(fact):
    value = tablebase_for(grid_for(Table("paperballs", **fact).state.options)).value(0, 0)
    assert value == (WON - fact["plies"] if fact["value"] == "win" else 0)


@pytest.mark.parametrize("level", quick_only_for(["easy", "medium", "hard"], "easy", "medium"))
@pytest.mark.parametrize(("size", "line"), [(3, 3), (5, 4), (7, 3)])
def test_every_level_takes_a_win_in_one_and_blocks_a_loss_in_one(level, size, line):
    wins = blocks = 0
    for state in random_states(8, size=size, line=line, level=level):
        threats = [wins_within(*outcome, 1) for outcome in outcomes(state)]
        if wins_within(grid_for(state.options), *Bitboard.from_state(state)[:2], 1):
            wins += 1
            assert play(state, choose(state, None, Random(wins))).state.result.winner == state.turn
        elif any(threats) and not all(threats):
            blocks += 1
            assert not wins_within(*after(state, choose(state, None, Random(blocks))), 1)
    assert min(wins, blocks) > 0


@pytest.mark.parametrize(
    ("size", "line", "diagonals"),
    quick_only_for([(5, 3, "all"), (5, 4, "none"), (6, 3, "main")], (5, 3, "all")),
)
def test_hard_sees_every_forced_win_within_five_plies(size, line, diagonals):
    found = 0
    for state in random_states(3, size=size, line=line, diagonals=diagonals, level="hard"):
        here = grid_for(state.options), *Bitboard.from_state(state)[:2]
        if found < 4 and not wins_within(*here, 3) and wins_within(*here, 5):
            found += 1
            assert loses_within(*after(state, choose(state, None, Random(found))), 4)
    assert found


@pytest.mark.parametrize("size", quick_only_for([3, 4], 3))
@pytest.mark.parametrize("diagonals", ["none", "main", "all"])
def test_hard_gives_nothing_away_and_converts_its_wins(size, diagonals):
    rng = Random(2)
    for state in list(random_states(3, size=size, diagonals=diagonals, level="hard"))[::4]:
        starter, tablebase = state.turn, tablebase_for(grid_for(state.options))
        value = tablebase.value(*Bitboard.from_state(state)[:2])
        state = replace(state, seen=None)
        while state.status == "playing":
            state = play(state, choose(state, None, rng)).state
        assert state.result.winner == (
            None if value == 0 else starter if value > 0 else 1 - starter
        )


@pytest.mark.slow
def test_a_child_who_plans_two_moves_ahead_beats_easy_on_the_default_board():
    def child(state, rng):
        """Wins, blocks, sets a trap that is two moves deep, or else gathers on one line."""
        grid = grid_for(state.options)

        def preference(action):
            _, theirs, moved = here = after(state, action)
            free = [line for line in grid.lines if not line & theirs]
            gathered = max(((line & moved).bit_count() for line in free), default=0)
            safe = not wins_within(*here, 1)
            return (
                grid.winning_line(moved) > 0,
                safe,
                loses_within(*here, 2),
                gathered,
                rng.random(),
            )

        return max(legal_actions(state), key=preference)

    winners = []
    for seed in range(10):
        table, rng = Table("paperballs", level="easy"), Random(seed)
        while table.state.status == "playing":
            table.play(
                choose(table.state, None, rng) if table.state.turn else child(table.state, rng)
            )
        winners.append(table.state.result.winner)
    assert winners.count(0) >= 2, winners


@pytest.mark.parametrize(
    ("size", "level"),
    [(3, "hard"), (5, "easy"), (5, "medium"), pytest.param(5, "hard", marks=pytest.mark.slow)],
)
def test_it_varies_among_equal_moves_and_a_seed_repeats(size, level):
    state = Table("paperballs", size=size, level=level).state
    second = play(state, legal_actions(state)[size * size // 2]).state
    chosen = [choose(second, None, Random(seed)) for seed in [0, 1, 2, 3, 4, 5, 0]]
    assert len(set(chosen)) > 1
    assert chosen[0] == chosen[-1]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_when_it_is_lost_it_takes_a_draw_by_repetition(level):
    lost = table_with(["11.", "0.1", "0.0"], diagonals="none", level=level).state
    for action in legal_actions(lost):
        (key,) = play(lost, action).state.seen
        assert choose(replace(lost, seen={key: 2}), None, Random(1)) == action


def test_the_tablebase_lets_a_side_that_is_stuck_pass():
    state = table_with(["110.", "110.", "00..", "...."], diagonals="none").state
    free, stuck, _ = Bitboard.from_state(state)
    tablebase = tablebase_for(grid_for(state.options))
    assert tablebase.value(stuck, free) == -tablebase.value(free, stuck)


def test_medium_spoils_a_line_that_is_only_begun_and_easy_does_not():
    def rows_chosen(level):
        state = table_with(["0....", ".....", "11...", ".....", "....."], level=level).state
        return {choose(state, None, Random(seed)).at[1] for seed in range(5)}

    assert rows_chosen("medium") == {2}
    assert 2 not in rows_chosen("easy")
