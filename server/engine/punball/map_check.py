"""Whether a well-formed map can be played on. Each fault is named with its place."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice
from math import dist, isfinite

import numpy as np
import shapely

from ..errors import Fault
from .figures import BASE_HITS, BASE_RADIUS
from .map_format import (
    COVER,
    FARTHEST_COORDINATE,
    LONGEST_MAP_NAME,
    LONGEST_SIDE,
    MOST_FAULTS,
    MOST_SHAPES,
    MOST_TURNS,
    MOST_UNITS_A_SIDE,
    MOST_VERTICES,
    BadMap,
    MapFile,
    Placement,
    Terrain,
)
from .point_queries import BoolArray, distances_to, points_inside
from .reasons import MapFaults
from .shapes import EPSILON, Circle, Shape
from .sheet import LARGEST_RADIUS, RADII, shape_of
from .state import Point

UNIT_ID = re.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,15}")
_PROBE_OFFSETS = 10 * EPSILON * np.exp(1j * (0.1 + np.arange(8) * np.pi / 4))
"""Eight points in a tiny ring, as complex numbers, at which the surface under a unit is tested.

The centre alone would not do. On a shore the ring finds both land and water, so any unit may
stand there; on the edge that two waters share, it finds only water.
"""
_Faults = Iterator[Fault]


def check_layout(game_map: MapFile) -> None:
    """Raises `BadMap` for the first fault, with every fault up to `MOST_FAULTS` in its `faults`."""
    faults = tuple(islice(_all_faults(game_map), MOST_FAULTS))
    if faults:
        error = faults[0].failure
        error.faults = tuple(Fault(each, _on_sheet(at, game_map)) for each, at in faults)
        raise error


def _all_faults(game_map: MapFile) -> _Faults:
    """A shape or a unit that is itself at fault is left out of the checks that would need it."""
    yield from _name_faults(game_map.name)
    if not _has_fair_size(game_map):
        yield _fault(MapFaults.SHEET_SIZE, None, path="size", most=LONGEST_SIDE)
    yield from _rule_faults(game_map)

    too_much_terrain = list(_terrain_size_faults(game_map.terrain))
    yield from too_much_terrain
    terrain: dict[str, Terrain] = {}
    for index, piece in enumerate(() if too_much_terrain else game_map.terrain):
        if fault := _shape_fault(piece, f"terrain[{index}]"):
            yield fault
        else:
            terrain[f"terrain[{index}]"] = piece

    yield from _base_faults(game_map)
    yield from _army_faults(game_map.units)
    units = {f"units[{n}]": unit for n, unit in enumerate(game_map.units) if _in_range(unit.at)}
    # Comparing every unit with every other takes time, so it waits until they are few enough.
    if 0 < len(units) <= 4 * MOST_UNITS_A_SIDE:
        yield from _overlap_faults(game_map, terrain, units)
        surfaces = [piece for piece in terrain.values() if piece.kind not in COVER]
        if len(surfaces) == sum(piece.kind not in COVER for piece in game_map.terrain):
            yield from _surface_faults(surfaces, units)


def _fault(reason: MapFaults, at: Sequence[float] | None, **params: str | float) -> Fault:
    return Fault(BadMap(reason, **params), (at[0], at[1]) if at else None)


def _on_sheet(at: Point | None, game_map: MapFile) -> Point | None:
    """The nearest point of the sheet, where a fault that lies beyond its edge can be shown."""
    if at is None or not all(map(isfinite, at)) or not _has_fair_size(game_map):
        return None
    return min(max(at[0], 0), game_map.size[0]), min(max(at[1], 0), game_map.size[1])


def _has_fair_size(game_map: MapFile) -> bool:
    return all(1 <= side <= LONGEST_SIDE for side in game_map.size)


def _in_range(numbers: Iterable[float]) -> bool:
    return all(abs(number) <= FARTHEST_COORDINATE for number in numbers)


def _range_fault(numbers: Sequence[float], path: str) -> Fault:
    return _fault(MapFaults.NUMBER_RANGE, numbers, path=path, most=FARTHEST_COORDINATE)


def _name_faults(name: str) -> _Faults:
    if not name.strip() or len(name) > LONGEST_MAP_NAME:
        yield _fault(MapFaults.MAP_NAME_LENGTH, None, path="name", most=LONGEST_MAP_NAME)
    if control := next((each for each in name if unicodedata.category(each) == "Cc"), None):
        character = f"U+{ord(control):04X}"
        yield _fault(MapFaults.MAP_NAME_CHARACTER, None, path="name", character=character)


def _rule_faults(game_map: MapFile) -> _Faults:
    for field, most in (("base_hits", BASE_HITS), ("turn_limit", MOST_TURNS), ("par", MOST_TURNS)):
        count = getattr(game_map, field)
        if count is not None and not 1 <= count <= most:
            yield _fault(MapFaults.COUNT_RANGE, None, path=field, most=most)


def _terrain_size_faults(terrain: Sequence[Terrain]) -> _Faults:
    vertices = sum(len(piece.polygon or ()) for piece in terrain)
    for reason, count, most in (
        (MapFaults.TOO_MANY_SHAPES, len(terrain), MOST_SHAPES),
        (MapFaults.TOO_MANY_VERTICES, vertices, MOST_VERTICES),
    ):
        if count > most:
            yield _fault(reason, None, path="terrain", count=count, most=most)


def _shape_fault(piece: Terrain, path: str) -> Fault | None:
    circle, corners = piece.circle, piece.polygon
    if circle is not None and corners is None:
        if not _in_range(circle):
            return _range_fault(circle, f"{path}.circle")
        if circle[2] <= 0:
            return _fault(MapFaults.CIRCLE_RADIUS, circle, path=f"{path}.circle")
        return None
    if corners is None or circle is not None:
        return _fault(MapFaults.CIRCLE_OR_POLYGON, circle, path=path)
    for number, corner in enumerate(corners):
        if not _in_range(corner):
            return _range_fault(corner, f"{path}.polygon[{number}]")
    if len(set(corners)) < 3:
        return _fault(MapFaults.POLYGON_CORNERS, next(iter(corners), None), path=f"{path}.polygon")
    # GEOS gives the point in its reason: "Self-intersection[9 9]".
    reason = shapely.is_valid_reason(shapely.polygons(corners))
    if where := re.search(r"\[(\S+) (\S+)\]", reason):
        x, y = map(float, where.groups())
        return _fault(MapFaults.POLYGON_CROSSES, (x, y), path=f"{path}.polygon", x=x, y=y)
    return None


def _base_faults(game_map: MapFile) -> _Faults:
    width, height = game_map.size
    for side, (x, y) in enumerate(game_map.bases):
        if _has_fair_size(game_map) and not (0 <= x <= width and 0 <= y <= height):
            yield _fault(MapFaults.BASE_OFF_SHEET, (x, y), path=f"bases[{side}]")
    if dist(*game_map.bases) < 2 * BASE_RADIUS - EPSILON:
        yield _fault(MapFaults.BASES_OVERLAP, game_map.bases[1], path="bases[1]")


def _army_faults(units: Sequence[Placement]) -> _Faults:
    for side in (0, 1):
        army = [unit for unit in units if unit.side == side]
        if not 1 <= len(army) <= MOST_UNITS_A_SIDE:
            figures = {"side": side, "count": len(army), "most": MOST_UNITS_A_SIDE}
            yield _fault(MapFaults.ARMY_SIZE, None, path="units", **figures)
        elif all(unit.kind == "boat" for unit in army):
            yield _fault(MapFaults.ONLY_BOATS, None, path="units", side=side)
    first_use: dict[str, int] = {}
    for index, unit in enumerate(units):
        path = f"units[{index}].id"
        if not UNIT_ID.fullmatch(unit.id):
            yield _fault(MapFaults.UNIT_ID, unit.at, path=path)
        elif first_use.setdefault(unit.id, index) != index:
            other = f"units[{first_use[unit.id]}]"
            yield _fault(MapFaults.UNIT_ID_TAKEN, unit.at, path=path, unit=unit.id, other=other)
        if not _in_range(unit.at):
            yield _range_fault(unit.at, f"units[{index}].at")


def _overlap_faults(
    game_map: MapFile, terrain: dict[str, Terrain], units: dict[str, Placement]
) -> _Faults:
    """`terrain` and `units` are by their paths."""
    xs, ys = np.array([unit.at for unit in units.values()]).T
    radii = np.array([RADII[unit.kind] for unit in units.values()]) - EPSILON
    if _has_fair_size(game_map):
        to_edge = np.min([xs, ys, game_map.size[0] - xs, game_map.size[1] - ys], axis=0)
        yield from _unit_faults(units, to_edge < radii, MapFaults.UNIT_OFF_SHEET)
    obstacles: dict[tuple[str, str], Shape] = {
        (piece.kind, path): shape_of(piece)
        for path, piece in terrain.items()
        if piece.kind in COVER
    }
    for side, base in enumerate(game_map.bases):
        if _in_range(base):
            obstacles["base", f"bases[{side}]"] = Circle(*base, BASE_RADIUS)
    for (kind, path), shape in obstacles.items():
        overlaps = distances_to(shape, xs, ys, LARGEST_RADIUS) < radii
        yield from _unit_faults(units, overlaps, MapFaults.UNIT_OVERLAPS, obstacle=kind, other=path)
    for index, (path, unit) in enumerate(units.items()):
        overlaps = np.hypot(xs - unit.at[0], ys - unit.at[1]) < radii + RADII[unit.kind]
        overlaps[: index + 1] = False  # Of two units, the later one in the file is named.
        yield from _unit_faults(
            units, overlaps, MapFaults.UNITS_OVERLAP, obstacle=_short_id(unit), other=path
        )


def _surface_faults(terrain: Sequence[Terrain], units: dict[str, Placement]) -> _Faults:
    probes = np.array([complex(*unit.at) for unit in units.values()])[:, None] + _PROBE_OFFSETS
    wet, bridged = (
        points_inside((shape_of(p) for p in terrain if p.kind == kind), probes.real, probes.imag)
        for kind in ("water", "bridge")
    )
    boats = np.array([unit.kind == "boat" for unit in units.values()])
    yield from _unit_faults(units, boats & ~wet.any(axis=1), MapFaults.BOAT_ON_LAND)
    yield from _unit_faults(units, ~boats & (wet & ~bridged).all(axis=1), MapFaults.UNIT_IN_WATER)


def _unit_faults(
    units: dict[str, Placement], at_fault: BoolArray, reason: MapFaults, **params: str
) -> _Faults:
    for path, unit in compress(units.items(), at_fault.tolist()):
        name = _short_id(unit)
        yield _fault(reason, unit.at, path=f"{path}.at", kind=unit.kind, unit=name, **params)


def _short_id(unit: Placement) -> str:
    """An id that is itself at fault may be of any length, and hold any characters."""
    return ascii(unit.id[:16])[1:-1]
