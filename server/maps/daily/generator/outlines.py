"""Outlines that look drawn by hand. A point is a complex number, so a product is a rotation."""

from cmath import rect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sin, tau

import shapely
from shapely.geometry.base import BaseGeometry

from .chance import Chance

WALL_THICKNESS = 0.6


def xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def heading(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)


def dot(point: complex) -> BaseGeometry:
    return shapely.Point(xy(point))


def line(path: Iterable[complex]) -> BaseGeometry:
    return shapely.LineString([xy(point) for point in path])


def disc(centre: complex, radius: float) -> BaseGeometry:
    return dot(centre).buffer(radius, quad_segs=4)


def area(corners: Iterable[complex]) -> BaseGeometry:
    """Where a tight bend makes the outline cross itself, the loop is dropped."""
    return shapely.Polygon([xy(corner) for corner in corners]).buffer(0)


def strip(path: Iterable[complex], width: float) -> BaseGeometry:
    """With square ends and sharp corners."""
    return line(path).buffer(width / 2, cap_style="flat", join_style="mitre")


def curve(path: Sequence[complex]) -> list[complex]:
    """A smooth path with the same ends, by cutting its corners twice (Chaikin's method)."""
    points = list(path)
    for _ in range(2):
        cuts = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return points


def arc(centre: complex, start: complex, radians: float, step: float = 1.4) -> list[complex]:
    """Points on a circle, from `centre + start` onwards."""
    steps = max(2, round(abs(start) * abs(radians) / step))
    return [centre + start * rect(1, radians * n / steps) for n in range(steps + 1)]


def blob(
    chance: Chance, centre: complex, radius: float, stretch: complex = 1, rough: float = 0.11
) -> BaseGeometry:
    """A lumpy disc. It is `abs(stretch)` times as long as it is wide, in `stretch`'s direction."""
    waves = [(lobes, chance.between(0.4, 1), chance.between(0, tau)) for lobes in (2, 3, 5)]
    count = round(9 + 3.5 * radius * abs(stretch))
    corners = []
    for angle in (tau * step / count for step in range(count)):
        swell = sum(size * sin(lobes * angle + phase) for lobes, size, phase in waves)
        point = rect(radius * (1 + rough * swell), angle)
        corners.append(centre + complex(point.real, point.imag / abs(stretch)) * stretch)
    return area(corners)


def ribbon(
    chance: Chance, path: Sequence[complex], width: float, rough: float = 0.15
) -> BaseGeometry:
    """A band along a path. Each of its edges swells and narrows in its own way."""
    neighbours = zip([path[0], *path[:-1]], [*path[1:], path[-1]], strict=True)
    normals = [1j * heading(before, after) for before, after in neighbours]
    edges = []
    for side in (1, -1):
        pace, phase = chance.between(0.7, 1.4), chance.between(0, tau)
        edges.append(
            [
                point + side * normal * width / 2 * (1 + rough * sin(pace * step + phase))
                for step, (point, normal) in enumerate(zip(path, normals, strict=True))
            ]
        )
    return area([*edges[0], *reversed(edges[1])])


def hedge(chance: Chance, path: Sequence[complex]) -> BaseGeometry:
    wavy = [point + chance.offset(0.12) for point in path]
    return line(wavy).buffer(chance.between(0.55, 0.65), quad_segs=2, join_style="mitre")


def wall(chance: Chance, path: Sequence[complex]) -> BaseGeometry:
    """A wall with a brick knocked out of each end."""
    outline = strip(path, WALL_THICKNESS)
    for end, before in ((path[0], path[1]), (path[-1], path[-2])):
        outwards = heading(before, end)
        corner = end + outwards * 1j * chance.sign() * WALL_THICKNESS / 2
        outline -= strip([corner - 0.4 * outwards, corner + 0.1 * outwards], WALL_THICKNESS)
    return outline


def simple_polygons(shape: BaseGeometry, grid: float) -> list[shapely.Polygon]:
    """The shape's parts, with their corners on a grid.

    A map's polygons have no holes, so a part with one is cut through it, with an overlap.
    """
    found = []
    for part in shapely.get_parts(shapely.normalize(shapely.set_precision(shape, grid))):
        if not isinstance(part, shapely.Polygon) or part.is_empty:
            continue
        polygon = shapely.set_precision(part, 0)
        if part.interiors:
            left, top, right, bottom = part.bounds
            cut = part.interiors[0].centroid.y
            found += simple_polygons(polygon & shapely.box(left, top, right, cut + 0.1), grid)
            found += simple_polygons(polygon & shapely.box(left, cut - 0.1, right, bottom), grid)
        else:
            found.append(polygon)
    return found
