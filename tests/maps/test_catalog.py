"""The battlefields keep the promises that docs/maps.md makes, and the skirmishes share some."""

from collections import Counter
from itertools import combinations
from math import cos, dist, radians, sin

import numpy as np
import pytest

from punball.bot_worker.punball.pathfinding import NavGrid
from punball.engine.punball.collisions import first_hit
from punball.engine.punball.figures import KINDS
from punball.engine.punball.shapes import point_at, ray_between
from punball.engine.punball.streak import green_spans
from punball.maps.catalog import battlefields, skirmishes

MAPS = battlefields() | skirmishes()
each_map = pytest.mark.parametrize("sheet", MAPS.values(), ids=MAPS)
each_battlefield = pytest.mark.parametrize("sheet", battlefields().values(), ids=battlefields())


def test_there_are_ten_and_at_least_four_have_water():
    assert len({sheet.name for sheet in battlefields().values()}) == 10
    assert sum(sheet.has_water for sheet in battlefields().values()) >= 4


@each_battlefield
def test_the_armies_are_whole(sheet):
    army = Counter(tank=10, soldier=10, jet=2, boat=2 * sheet.has_water)
    for side in (0, 1):
        assert Counter(u.kind for u in sheet.armies.values() if u.side == side) == army


@each_map
def test_the_armies_are_spread_out(sheet):
    assert min(dist(a.at, b.at) for a, b in combinations(sheet.armies.values(), 2)) >= 1.5


def rays(at, step_degrees):
    return [(*at, cos(radians(a)), sin(radians(a))) for a in np.arange(0, 360, step_degrees)]


def has_enemy_in_range(sheet, unit):
    """Whether any part of an enemy unit or base is within its range, cover or not."""
    base = sheet.bases[1 - unit.side]
    bodies = [(u.at, KINDS[u.kind].radius) for u in sheet.armies.values() if u.side != unit.side]
    bodies.append(((base.x, base.y), base.radius))
    return any(dist(unit.at, at) - radius < KINDS[unit.kind].fires + 0.01 for at, radius in bodies)


@each_map
def test_no_first_turn_can_hit_the_enemy(sheet):
    for unit in sheet.armies.values():
        if not has_enemy_in_range(sheet, unit):
            continue
        for ray in rays(unit.at, 0.5):
            _, hit = first_hit(sheet, sheet.armies, ray, KINDS[unit.kind].fires)
            if hit and hit.what != "cover":
                assert (hit.id if hit.what == "base" else sheet.armies[hit.id].side) == unit.side


@each_battlefield
@pytest.mark.parametrize("side", [0, 1])
def test_a_tank_can_hit_on_its_sides_third_turn(sheet, side):
    def can_hit_from(at):
        for id, enemy in sheet.armies.items():
            if enemy.side != side and enemy.kind != "boat" and dist(at, enemy.at) < 10:
                _, hit = first_hit(sheet, sheet.armies, ray_between(at, enemy.at)[0], 10)
                if hit and hit.id == id:
                    return True
        return False

    def farthest_stops(unit, at):
        for ray in rays(at, 15):
            length = min(6, sheet.distance_to_edge(ray))
            yield point_at(ray, green_spans(sheet, sheet.armies, unit, ray, length)[-1][1])

    assert any(
        can_hit_from(second)
        for unit in sheet.armies.values()
        if (unit.side, unit.kind) == (side, "tank")
        for first in farthest_stops(unit, unit.at)
        for second in farthest_stops(unit, first)
    )


@each_map
def test_every_ground_unit_can_walk_to_the_enemy_base(sheet):
    grid = NavGrid(sheet)
    for side, base in zip((1, 0), sheet.bases, strict=True):
        beside_base = grid.walkable & (np.hypot(grid.xs - base.x, grid.ys - base.y) < 1.6)
        distances = grid.shortest_distances(np.where(beside_base, 0, np.inf))
        for unit in sheet.armies.values():
            if unit.side == side and unit.kind in ("soldier", "tank"):
                assert distances[int(unit.at[1] * 2), int(unit.at[0] * 2)] < np.inf
