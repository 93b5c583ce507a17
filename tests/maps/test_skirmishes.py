"""The skirmishes keep the promises that docs/skirmishes.md makes. test_catalog.py checks more."""

from collections import Counter
from math import dist

import pytest
from msgspec.structs import replace

from punball.arena.matches import play_match, schedule
from punball.arena.report import Report
from punball.engine.punball.collisions import first_hit
from punball.engine.punball.figures import BASE_RADIUS, BOARDING_REACH, KINDS
from punball.engine.punball.shapes import point_at, ray_between
from punball.engine.punball.state import Hit
from punball.engine.punball.streak import green_spans
from punball.maps.catalog import skirmishes
from tests.maps.test_catalog import rays

each_sheet = pytest.mark.parametrize("sheet", skirmishes().values(), ids=skirmishes())
each_side = pytest.mark.parametrize("side", [0, 1])


def army(sheet, side):
    return {id: unit for id, unit in sheet.armies.items() if unit.side == side}


def sheets_with(kind):
    return [id for id, s in skirmishes().items() if any(u.kind == kind for u in s.armies.values())]


def after_a_move(sheet, id, starts):
    """The unit at the far end of each stretch of green, from each of `starts`: one to a square."""
    moved = {}
    for unit in starts:
        units = sheet.armies | {id: unit}
        for ray in rays(unit.at, 7.5):
            length = min(KINDS[unit.kind].moves, sheet.distance_to_edge(ray))
            for _, far in green_spans(sheet, units, unit, ray, length):
                x, y = point_at(ray, far)
                if far:
                    moved[round(x), round(y)] = replace(unit, at=(x, y), aboard=None)
    return list(moved.values())


def can_hit_base(sheet, id, places):
    def hits(unit):
        base, fires = sheet.bases[1 - unit.side], KINDS[unit.kind].fires
        ray, distance = ray_between(unit.at, (base.x, base.y))
        return distance - BASE_RADIUS <= fires and first_hit(
            sheet, sheet.armies | {id: unit}, ray, fires
        )[1] == Hit("base", 1 - unit.side)

    return any(map(hits, places))


def test_there_are_eight_with_jets_on_three_and_boats_on_two():
    assert len({sheet.name for sheet in skirmishes().values()}) == 8
    assert (len(sheets_with("jet")), len(sheets_with("boat"))) == (3, 2)


@each_sheet
def test_it_is_small_and_short_and_the_armies_are_alike(sheet):
    assert (sheet.size, sheet.turn_limit, sheet.still) == ((18, 26), 40, False)
    blue, red = (Counter(unit.kind for unit in army(sheet, side).values()) for side in (0, 1))
    assert blue == red
    assert 4 <= blue.total() <= 5


@each_sheet
def test_no_single_move_gives_a_shot_at_the_base_and_no_single_hit_fells_it(sheet):
    assert sheet.base_hits >= 2
    for id, unit in sheet.armies.items():
        assert not can_hit_base(sheet, id, after_a_move(sheet, id, [unit]))


@each_side
@pytest.mark.parametrize("map_id", sheets_with("boat"))
def test_the_boat_brings_a_passenger_to_a_shot_at_the_base_sooner_than_it_can_walk(map_id, side):
    """A crossing takes three turns: board, sail and go ashore."""
    sheet = skirmishes()[map_id]
    units = army(sheet, side)
    [(boat_id, boat)] = [(id, unit) for id, unit in units.items() if unit.kind == "boat"]
    moorings = after_a_move(sheet, boat_id, [boat])

    def gains_by_boat(id, unit):
        aboard = [replace(unit, at=mooring.at, aboard=boat_id) for mooring in moorings]
        walked = [unit]
        for _ in range(3):
            walked += after_a_move(sheet, id, walked)
        ashore = after_a_move(sheet, id, aboard)
        return can_hit_base(sheet, id, ashore) and not can_hit_base(sheet, id, walked)

    beside = {id: u for id, u in units.items() if 0 < dist(u.at, boat.at) <= BOARDING_REACH}
    assert any(gains_by_boat(id, unit) for id, unit in beside.items())


@pytest.mark.slow
def test_a_sample_of_games_over_all_the_sheets_meets_the_goals():
    """This catches a change of the rules or the stand-ins. The bench measures each sheet."""

    def report(first):
        players, maps = (first, "yardstick"), [{"map": id} for id in skirmishes()]
        return Report.of(players, list(map(play_match, schedule("punball", maps, players, 96, 1))))

    even = report("yardstick")
    assert 12 <= even.turns.median <= 26
    assert even.side_0_wins.low < 0.5 < even.side_0_wins.high
    assert even.endings.get("length", 0) <= 0.15 * even.games
    assert report("dasher").wins[0].high < 0.5
