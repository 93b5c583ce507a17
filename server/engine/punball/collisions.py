"""The first thing that a stroke meets."""

from .shapes import EPSILON, Circle, Ray, point_at
from .sheet import LARGEST_RADIUS, RADII, Sheet
from .spatial_index import bounding_squares
from .state import Hit, Unit

_COVER = Hit("cover")


def first_obstacle(sheet: Sheet, ray: Ray, length: float) -> tuple[float, Hit | None]:
    """The distance to the first cover or base, and which; `length` and `None` if there is none.

    The ray must stay on the sheet for all of `length`.
    """
    nearest = None
    for shape in sheet.obstacles.near(bounding_squares(ray[:2], point_at(ray, length))):
        distance = shape.hit_distance(ray)
        if distance <= length + EPSILON:
            length, nearest = min(distance, length), shape
    if nearest is None:
        return length, None
    return length, Hit("base", sheet.bases.index(nearest)) if nearest in sheet.bases else _COVER


def first_hit(
    sheet: Sheet, units: dict[str, Unit], ray: Ray, length: float
) -> tuple[float, Hit | None]:
    """How far a strike from a unit's centre goes, and what it hits, if anything."""
    length, hit = first_obstacle(sheet, ray, min(length, sheet.distance_to_edge(ray)))
    for name, unit in units_near(units, ray, length, LARGEST_RADIUS + 2 * EPSILON):
        distance = Circle(*unit.at, RADII[unit.kind]).hit_distance(ray)
        # The shooter's own distance is negative, because the ray starts inside it.
        if 0 <= distance <= length + EPSILON:
            length = min(distance, length)
            hit = Hit("boat" if unit.kind == "boat" else "unit", name)
    return length, hit


def units_near(
    units: dict[str, Unit], ray: Ray, length: float, margin: float
) -> list[tuple[str, Unit]]:
    """A cheap filter: the units whose centres may be within `margin` of a stroke.

    Passengers are left out, since they take up no room and cannot be hit.
    """
    x, y, dx, dy = ray
    end_x, end_y = point_at(ray, length)
    top, bottom = (y - margin, end_y + margin) if dy > 0 else (end_y - margin, y + margin)
    left, right = (x - margin, end_x + margin) if dx > 0 else (end_x - margin, x + margin)
    near = []
    for name, unit in units.items():
        unit_x, unit_y = unit.at
        if unit_y < top or unit_y > bottom or unit_x < left or unit_x > right:
            continue
        if abs((unit_x - x) * dy - (unit_y - y) * dx) <= margin and unit.aboard is None:
            near.append((name, unit))
    return near
