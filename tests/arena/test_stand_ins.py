"""Each stand-in plays as docs/bots.md says, since the bot's measured strength rests on that."""

from math import atan2, degrees, dist
from random import Random

from pytest import approx  # noqa: PT013

from punball.arena.stand_ins import choose_as
from punball.engine.punball.state import Board, Strike
from tests.support.maps import box, disc, sketch
from tests.support.table import Table

EAST, SOUTH = approx(0, abs=10), approx(90, abs=10)


def table_on(*terrain, **units):
    return Table(map=sketch(*terrain, **units))


def choice(name, table):
    return choose_as(name, table.state, table.sheet, Random(1))


def aim(name, table):
    """The direction of its strike in degrees, or `None` if it does something else."""
    action = choice(name, table)
    return degrees(atan2(-action.pull[1], -action.pull[0])) if isinstance(action, Strike) else None


def units_moved(name, table):
    """Play a whole turn for side 0."""
    before = table.given(turn=0).state.units
    while table.state.turn == 0:
        table.play(choice(name, table))
    return {id for id, unit in table.state.units.items() if unit != before[id]}


def test_the_yardstick_fires_at_the_most_valuable_enemy_in_view():
    units = {"t1": (10, 10), "S1": (13, 10), "J1": (10, 18)}
    assert aim("yardstick", table_on(**units)) == SOUTH
    assert aim("yardstick", table_on(disc("rock", 10, 14, 1), **units)) == EAST


def test_with_no_shot_the_yardstick_moves_its_foremost_unit_and_the_camper_none():
    units = {"t1": (5, 20), "t2": (10, 18), "T1": (28, 28)}
    assert units_moved("yardstick", table_on(**units)) == {"t2"}
    assert units_moved("camper", table_on(**units)) == set()


def test_only_the_camper_fires_at_a_target_whose_centre_is_out_of_range():
    table = table_on(t1=(10, 10), T1=(20.3, 10))
    assert (aim("camper", table), aim("yardstick", table)) == (EAST, None)


def test_the_expert_stays_out_of_fire_where_the_yardstick_walks_in_until_it_loses_patience():
    def gap_after_turn(name, quiet=0):
        table = table_on(t1=(8, 20), T1=(17, 11)).given(quiet=quiet)
        units_moved(name, table)
        return dist(table.state.units["t1"].at, (17, 11))

    assert gap_after_turn("expert") > 10.45 > gap_after_turn("yardstick")
    assert gap_after_turn("expert", quiet=40) < 10.45


def test_the_expert_takes_an_outranged_unit_out_of_fire_and_goes_into_range_behind_cover():
    table = table_on(s1=(10, 20), t1=(6, 28), T1=(17, 14))
    assert units_moved("expert", table) == {"s1"}
    assert dist(table.state.units["s1"].at, (17, 14)) > 10.3

    table = table_on(box("ruin", 6, 14, 22, 15), t1=(12, 21), T1=(17, 11))
    units_moved("expert", table)
    assert dist(table.state.units["t1"].at, (17, 11)) < 10
    assert aim("camper", table.given(turn=1)) is None


def test_the_expert_prefers_a_sure_shot_to_a_valuable_one():
    table = table_on(t1=(10, 10), S1=(13, 10), J1=(10, 20.449))
    assert (aim("expert", table), aim("sharp-camper", table)) == (EAST, SOUTH)


def test_the_raider_flies_past_a_target_to_fire_at_the_base():
    assert units_moved("raider", table_on(j1=(5, 20), t1=(15, 15), S1=(15, 18))) == {"j1"}
    assert aim("raider", table_on(j1=(22, 2), J1=(22, 5))) == EAST


def test_the_waiter_advances_only_until_it_leads():
    table = table_on(t1=(5, 20), T1=(28, 28))
    assert units_moved("waiter", table) == {"t1"}
    assert units_moved("waiter", table.given(bases=(0, 1))) == set()


def test_the_sailor_puts_two_units_aboard_and_no_more():
    shore = {"s1": (5.5, 4), "s2": (5.5, 7), "s3": (5.4, 10)}
    boats = {"b1": (7, 4), "b2": (7, 7), "b3": (7, 10)}
    table = table_on(box("water", 6, 2, 12, 12), T1=(28, 28), **shore, **boats)
    assert choice("sailor", table) == Board("s1", "b1")
    assert [units_moved("sailor", table) for _ in range(3)] == [{"s1"}, {"s2"}, set()]


def test_the_dasher_waits_until_it_only_just_has_time_to_fell_the_base():
    """The jet needs two moves and two hits, and it allows two turns more."""

    def moved(turns, **fields):
        units = {"t1": (8, 12), "j1": (4, 14), "T1": (28, 28), "J1": (25, 28)}
        table = Table(map=sketch(**units) | {"format": 2, "base_hits": 2, "turn_limit": 40})
        return units_moved("dasher", table.given(turns=turns, **fields))

    assert moved(0) == moved(26) == set()
    assert moved(28) == moved(28, pressure=(0, 5)) == {"j1"}
    assert moved(28, pressure=(5, 0)) == set()


def test_the_dasher_fires_while_it_waits_and_with_no_limit_dashes_before_the_quiet_turns_end():
    assert aim("dasher", table_on(t1=(10, 10), T1=(20.3, 10))) == EAST
    table = table_on(t1=(5, 20), T1=(28, 28))
    assert units_moved("dasher", table.given(quiet=60)) == set()
    assert units_moved("dasher", table.given(quiet=90)) == {"t1"}


def test_the_beginner_picks_the_yardsticks_target_and_aims_twice_as_badly():
    table = table_on(t1=(10, 10), T1=(18, 10))
    assert aim("beginner", table) == approx(2 * aim("yardstick", table), rel=1e-6)
