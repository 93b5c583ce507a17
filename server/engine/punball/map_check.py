"""Whether a well-formed map can be played on. Each fault is named with its place in the file."""

import re
import unicodedata
from collections.abc import Iterable
from math import dist

import numpy as np
import shapely

from .figures import BASE_RADIUS
from .map_format import (
    COVER,
    FARTHEST_COORDINATE,
    LONGEST_MAP_NAME,
    LONGEST_SIDE,
    MOST_SHAPES,
    MOST_UNITS_A_SIDE,
    MOST_VERTICES,
    BadMap,
    MapFile,
    Terrain,
)
from .point_queries import BoolArray, distances_to, points_inside
from .reasons import MapFaults
from .shapes import EPSILON, Circle, Shape
from .sheet import LARGEST_RADIUS, RADII, shape_of

_UNIT_ID = re.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,15}")
_PROBE_OFFSETS = 10 * EPSILON * np.exp(1j * (0.1 + np.arange(8) * np.pi / 4))
"""Eight points in a tiny ring, as complex numbers, at which the surface under a unit is tested.

The centre alone would not do. On a shore the ring finds both land and water, so any unit may
stand there; on the edge that two waters share, it finds only water.
"""


def check_layout(game_map: MapFile) -> None:
    """Raises `BadMap` for the first fault found."""
    _check_name(game_map.name)
    if not all(1 <= side <= LONGEST_SIDE for side in game_map.size):
        raise BadMap(MapFaults.SHEET_SIZE, path="size", most=LONGEST_SIDE)
    _check_terrain(game_map.terrain)
    for side, (x, y) in enumerate(game_map.bases):
        if not (0 <= x <= game_map.size[0] and 0 <= y <= game_map.size[1]):
            raise BadMap(MapFaults.BASE_OFF_SHEET, path=f"bases[{side}]")
    if dist(*game_map.bases) < 2 * BASE_RADIUS - EPSILON:
        raise BadMap(MapFaults.BASES_OVERLAP, path="bases[1]")
    _check_armies(game_map)
    _check_overlaps(game_map)
    _check_surfaces(game_map)


def _check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_MAP_NAME:
        raise BadMap(MapFaults.MAP_NAME_LENGTH, path="name", most=LONGEST_MAP_NAME)
    for letter in name:
        if unicodedata.category(letter) == "Cc":
            raise BadMap(
                MapFaults.MAP_NAME_CHARACTER, path="name", character=f"U+{ord(letter):04X}"
            )


def _check_terrain(terrain: tuple[Terrain, ...]) -> None:
    if len(terrain) > MOST_SHAPES:
        raise BadMap(
            MapFaults.TOO_MANY_SHAPES, path="terrain", count=len(terrain), most=MOST_SHAPES
        )
    vertices = sum(len(piece.polygon or ()) for piece in terrain)
    if vertices > MOST_VERTICES:
        raise BadMap(
            MapFaults.TOO_MANY_VERTICES, path="terrain", count=vertices, most=MOST_VERTICES
        )
    for index, piece in enumerate(terrain):
        place = f"terrain[{index}]"
        if piece.circle is not None and piece.polygon is None:
            _check_numbers(piece.circle, f"{place}.circle")
            if piece.circle[2] <= 0:
                raise BadMap(MapFaults.CIRCLE_RADIUS, path=f"{place}.circle")
        elif piece.polygon is not None and piece.circle is None:
            for number, corner in enumerate(piece.polygon):
                _check_numbers(corner, f"{place}.polygon[{number}]")
            if len(set(piece.polygon)) < 3:
                raise BadMap(MapFaults.POLYGON_CORNERS, path=f"{place}.polygon")
            # GEOS gives the point in its reason: "Self-intersection[9 9]".
            reason = shapely.is_valid_reason(shapely.polygons(piece.polygon))
            if where := re.search(r"\[(\S+) (\S+)\]", reason):
                x, y = map(float, where.groups())
                raise BadMap(MapFaults.POLYGON_CROSSES, path=f"{place}.polygon", x=x, y=y)
        else:
            raise BadMap(MapFaults.CIRCLE_OR_POLYGON, path=place)


def _check_numbers(numbers: Iterable[float], place: str) -> None:
    if not all(abs(number) <= FARTHEST_COORDINATE for number in numbers):
        raise BadMap(MapFaults.NUMBER_RANGE, path=place, most=FARTHEST_COORDINATE)


def _check_armies(game_map: MapFile) -> None:
    for side in (0, 1):
        army = [unit for unit in game_map.units if unit.side == side]
        if not 1 <= len(army) <= MOST_UNITS_A_SIDE:
            raise BadMap(
                MapFaults.ARMY_SIZE,
                path="units",
                side=side,
                count=len(army),
                most=MOST_UNITS_A_SIDE,
            )
        if all(unit.kind == "boat" for unit in army):
            raise BadMap(MapFaults.ONLY_BOATS, path="units", side=side)
    first_use: dict[str, int] = {}
    for index, unit in enumerate(game_map.units):
        if not _UNIT_ID.fullmatch(unit.id):
            raise BadMap(MapFaults.UNIT_ID, path=f"units[{index}].id")
        if first_use.setdefault(unit.id, index) != index:
            path, other = f"units[{index}].id", f"units[{first_use[unit.id]}]"
            raise BadMap(MapFaults.UNIT_ID_TAKEN, path=path, unit=unit.id, other=other)
        _check_numbers(unit.at, f"units[{index}].at")


def _check_overlaps(game_map: MapFile) -> None:
    xs, ys = np.array([unit.at for unit in game_map.units]).T
    radii = np.array([RADII[unit.kind] for unit in game_map.units]) - EPSILON
    to_edge = np.min([xs, ys, game_map.size[0] - xs, game_map.size[1] - ys], axis=0)
    _refuse_first_unit(game_map, to_edge < radii, MapFaults.UNIT_OFF_SHEET)
    obstacles: dict[tuple[str, str], Shape] = {
        (piece.kind, f"terrain[{index}]"): shape_of(piece)
        for index, piece in enumerate(game_map.terrain)
        if piece.kind in COVER
    }
    for side, base in enumerate(game_map.bases):
        obstacles["base", f"bases[{side}]"] = Circle(*base, BASE_RADIUS)
    for (kind, path), shape in obstacles.items():
        overlaps = distances_to(shape, xs, ys, LARGEST_RADIUS) < radii
        _refuse_first_unit(game_map, overlaps, MapFaults.UNIT_OVERLAPS, obstacle=kind, other=path)
    for index, unit in enumerate(game_map.units):
        overlaps = np.hypot(xs - unit.at[0], ys - unit.at[1]) < radii + RADII[unit.kind]
        overlaps[: index + 1] = False  # Of two units, the later one in the file is named.
        _refuse_first_unit(
            game_map, overlaps, MapFaults.UNITS_OVERLAP, obstacle=unit.id, other=f"units[{index}]"
        )


def _check_surfaces(game_map: MapFile) -> None:
    probes = np.array([complex(*unit.at) for unit in game_map.units])[:, None] + _PROBE_OFFSETS
    wet, bridged = (
        points_inside(
            (shape_of(p) for p in game_map.terrain if p.kind == kind), probes.real, probes.imag
        )
        for kind in ("water", "bridge")
    )
    boats = np.array([unit.kind == "boat" for unit in game_map.units])
    _refuse_first_unit(game_map, boats & ~wet.any(axis=1), MapFaults.BOAT_ON_LAND)
    _refuse_first_unit(game_map, ~boats & (wet & ~bridged).all(axis=1), MapFaults.UNIT_IN_WATER)


def _refuse_first_unit(
    game_map: MapFile, at_fault: BoolArray, fault: MapFaults, **params: str
) -> None:
    """Raise `BadMap` for the first unit that is `at_fault`, if any is."""
    if at_fault.any():
        index = int(at_fault.argmax())
        unit = game_map.units[index]
        raise BadMap(fault, path=f"units[{index}].at", kind=unit.kind, unit=unit.id, **params)
