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
from .shapes import TOUCH, Circle, Shape
from .sheet import RADII, WIDEST_BODY, shape_of
from .survey import Flags, clearance, within

_UNIT_ID = re.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,15}")
# A unit on a shore has both elements around it; one on the seam of two waters has only water.
_AROUND = 10 * TOUCH * np.exp(1j * (0.1 + np.arange(8) * np.pi / 4))


def check_layout(plan: MapFile) -> None:
    """Raises `BadMap`."""
    _check_name(plan.name)
    if not all(1 <= side <= LONGEST_SIDE for side in plan.size):
        raise BadMap(f"size: a sheet is 1 to {LONGEST_SIDE} squares each way.")
    _check_terrain(plan.terrain)
    for side, (x, y) in enumerate(plan.bases):
        if not (0 <= x <= plan.size[0] and 0 <= y <= plan.size[1]):
            raise BadMap(f"bases[{side}]: the base is off the sheet.")
    if dist(*plan.bases) < 2 * BASE_RADIUS - TOUCH:
        raise BadMap("bases[1]: the base overlaps the other one.")
    _check_armies(plan)
    _check_bodies(plan)
    _check_elements(plan)


def _check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_MAP_NAME:
        raise BadMap(f"name: a map's name has 1 to {LONGEST_MAP_NAME} characters.")
    for letter in name:
        if unicodedata.category(letter) == "Cc":
            raise BadMap(f"name: U+{ord(letter):04X} is a control character.")


def _check_terrain(terrain: tuple[Terrain, ...]) -> None:
    if len(terrain) > MOST_SHAPES:
        raise BadMap(f"terrain: {len(terrain)} shapes, where a map has at most {MOST_SHAPES}.")
    vertices = sum(len(piece.polygon or ()) for piece in terrain)
    if vertices > MOST_VERTICES:
        raise BadMap(f"terrain: {vertices} vertices, where a map has at most {MOST_VERTICES}.")
    for index, piece in enumerate(terrain):
        place = f"terrain[{index}]"
        if piece.circle is not None and piece.polygon is None:
            _check_numbers(piece.circle, f"{place}.circle")
            if piece.circle[2] <= 0:
                raise BadMap(f"{place}.circle: the radius must be more than 0.")
        elif piece.polygon is not None and piece.circle is None:
            for number, corner in enumerate(piece.polygon):
                _check_numbers(corner, f"{place}.polygon[{number}]")
            if len(set(piece.polygon)) < 3:
                raise BadMap(f"{place}.polygon: a polygon needs at least 3 different corners.")
            reason = shapely.is_valid_reason(shapely.polygons(piece.polygon))
            if where := re.search(r"\[(\S+) (\S+)\]", reason):
                raise BadMap(
                    f"{place}.polygon: not a simple polygon, since its outline crosses or "
                    f"touches itself at [{float(where[1]):g}, {float(where[2]):g}]."
                )
        else:
            raise BadMap(f"{place}: a shape has either a circle or a polygon.")


def _check_numbers(numbers: Iterable[float], place: str) -> None:
    if not all(abs(number) <= FARTHEST_COORDINATE for number in numbers):
        raise BadMap(f"{place}: numbers must be finite and within ±{FARTHEST_COORDINATE}.")


def _check_armies(plan: MapFile) -> None:
    for side in (0, 1):
        army = [unit for unit in plan.units if unit.side == side]
        if not 1 <= len(army) <= MOST_UNITS_A_SIDE:
            raise BadMap(
                f"units: side {side} has {len(army)}, where a side has 1 to {MOST_UNITS_A_SIDE}."
            )
        if all(unit.kind == "boat" for unit in army):
            raise BadMap(f"units: side {side} needs a soldier, tank or jet: boats cannot fire.")
    taken: dict[str, int] = {}
    for index, unit in enumerate(plan.units):
        if not _UNIT_ID.fullmatch(unit.id):
            raise BadMap(
                f"units[{index}].id: an id is 1 to 16 letters, digits, _ or -, "
                "and starts with a letter or digit."
            )
        if taken.setdefault(unit.id, index) != index:
            raise BadMap(f"units[{index}].id: {unit.id} is taken by units[{taken[unit.id]}].")
        _check_numbers(unit.at, f"units[{index}].at")


def _check_bodies(plan: MapFile) -> None:
    xs, ys = np.array([unit.at for unit in plan.units]).T
    radii = np.array([RADII[unit.kind] for unit in plan.units]) - TOUCH
    edge = np.min([xs, ys, plan.size[0] - xs, plan.size[1] - ys], axis=0)
    _blame(plan, edge < radii, "is not wholly on the sheet")
    things: dict[str, Shape] = {
        f"the {piece.kind} at terrain[{index}]": shape_of(piece)
        for index, piece in enumerate(plan.terrain)
        if piece.kind in COVER
    }
    for side, base in enumerate(plan.bases):
        things[f"the base at bases[{side}]"] = Circle(*base, BASE_RADIUS)
    for name, shape in things.items():
        _blame(plan, clearance(shape, xs, ys, WIDEST_BODY) < radii, f"overlaps {name}")
    for index, unit in enumerate(plan.units):
        overlaps = np.hypot(xs - unit.at[0], ys - unit.at[1]) < radii + RADII[unit.kind]
        overlaps[: index + 1] = False
        _blame(plan, overlaps, f"overlaps {unit.id} at units[{index}]")


def _check_elements(plan: MapFile) -> None:
    spots = np.array([complex(*unit.at) for unit in plan.units])[:, None] + _AROUND
    wet, bridged = (
        within((shape_of(p) for p in plan.terrain if p.kind == kind), spots.real, spots.imag)
        for kind in ("water", "bridge")
    )
    boats = np.array([unit.kind == "boat" for unit in plan.units])
    _blame(plan, boats & ~wet.any(axis=1), "is not on water")
    _blame(plan, ~boats & (wet & ~bridged).all(axis=1), "is in water, with no bridge under it")


def _blame(plan: MapFile, guilty: Flags, fault: str) -> None:
    if guilty.any():
        index = int(guilty.argmax())
        unit = plan.units[index]
        raise BadMap(f"units[{index}].at: the {unit.kind} {unit.id} {fault}.")
