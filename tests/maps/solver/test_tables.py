"""The solver's tables agree with the engine, at seeded places on some of the missions."""

from cmath import phase
from functools import cache
from math import radians

import numpy as np
import pytest

from punball.engine.punball.collisions import first_hit
from punball.engine.punball.figures import KINDS
from punball.engine.punball.state import Hit, Unit
from punball.engine.punball.streak import green_spans
from punball.maps.catalog import missions
from punball.maps.solver.moves import Moves, Way
from punball.maps.solver.orders import ray_from
from punball.maps.solver.places import Places
from punball.maps.solver.precision import THUMB
from punball.maps.solver.shots import Shots

SAMPLES = 200


@cache
def places_of(mission):
    return Places(missions()[mission], 0.7, THUMB)


def sample(rows):
    assert len(rows) >= SAMPLES
    return np.random.default_rng(1).permutation(rows)[:SAMPLES]


def point(place):
    return place.real, place.imag


def lands(sheet, way, start, end, degrees):
    unit = Unit(way.kind, 0, point(start), "boat" if way.how == "leave" else None)
    ray = ray_from(unit.at, phase(end - start) + radians(degrees))
    green = green_spans(sheet, {}, unit, ray, KINDS[way.kind].moves)
    return any(near <= abs(end - start) <= far for near, far in green)


@pytest.mark.parametrize(
    ("mission", "way"),
    [
        ("delta", Way("move", "soldier")),
        ("delta", Way("move", "tank")),
        ("delta", Way("move", "boat")),
        ("delta", Way("leave", "tank")),
        ("eyrie", Way("move", "jet")),
    ],
)
def test_a_move_is_in_the_table_if_it_lands_with_room_to_spare_and_only_if_it_lands(mission, way):
    sheet, places = missions()[mission], places_of(mission)
    table, at = Moves(places).table(way), places.at
    for start, end in sample(np.argwhere(table)):
        assert all(lands(sheet, way, at[start], at[end], degrees) for degrees in (-1.5, 0, 1.5))
    starts = places.room["boat" if way.how == "leave" else way.kind] > 0.15
    distances = abs(at - at[:, None])
    near = (distances > 0.5) & (distances < KINDS[way.kind].moves - 0.1)
    for start, end in sample(np.argwhere(near & starts[:, None] & (places.room[way.kind] > 0.4))):
        farther_back = at[start] - 0.1 * (at[end] - at[start]) / distances[start, end]
        if all(lands(sheet, way, farther_back, at[end], n / 2) for n in range(-10, 11)):
            assert table[start, end]


def hits_in_a_row(sheet, start, target):
    """The most strikes in a row, 0.25° apart, that hit the target with range to spare."""
    bearing, best, run = phase(complex(*sheet.armies[target].at) - start), 0, 0
    for n in range(-24, 25):
        ray = ray_from(point(start), bearing + radians(n / 4))
        hit = first_hit(sheet, sheet.armies, ray, KINDS["tank"].fires - THUMB.spare_range)[1]
        run = run + 1 if hit == Hit("unit", target) else 0
        best = max(best, run)
    return best


def test_a_target_is_in_sight_from_a_place_if_a_fan_of_strikes_hits_it():
    sheet, places = missions()["easy-prize"], places_of("easy-prize")
    everyone = (1 << len(places.centres)) - 1
    seen = Shots(places).margins("tank", places.names.index("rt2"), everyone) > 0
    chosen = sample(np.flatnonzero(abs(places.at - complex(*sheet.armies["rt2"].at)) < 11))
    assert 20 < seen[chosen].sum() < SAMPLES - 20
    for place in chosen:
        if min(abs(places.at[place] - places.centres)) > 1:
            fan = hits_in_a_row(sheet, places.at[place], "rt2")
            assert fan >= 12 if seen[place] else fan <= 17
