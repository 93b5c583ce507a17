"""The green of a streak: the distances at which a moving unit may stop."""

from heapq import nlargest

from .collisions import units_near
from .figures import MOST_GREEN_PIECES, WADING_REACH
from .shapes import EPSILON, Circle, Polygon, Ray, Shape, point_at
from .sheet import LARGEST_RADIUS, RADII, Sheet
from .spans import gaps
from .spatial_index import Squares, bounding_squares
from .state import Span, Unit


def green_spans(
    sheet: Sheet, units: dict[str, Unit], mover: Unit, ray: Ray, length: float
) -> tuple[Span, ...]:
    """Where `mover`, one of `units`, may stop along its streak. This is `Streak.clear`.

    Two things limit it: `path_end`, which the unit cannot pass, and the `blocked` spans, which it
    can pass but not stop in.
    """
    radius, flies = RADII[mover.kind], mover.kind == "jet"
    path_end = max(min(length, sheet.distance_to_edge(ray, radius - EPSILON)), 0.0)
    squares = bounding_squares(ray[:2], point_at(ray, path_end))
    blocked = _wrong_surface(sheet, squares, ray, path_end, is_boat=mover.kind == "boat")
    if not flies:
        # The path ends at the first wrong surface, but a passenger may wade ashore from its boat.
        wades = mover.aboard is not None
        for start, end in blocked:
            if not (wades and start == 0 and end <= WADING_REACH + EPSILON):
                path_end = start
                break
    for shape in sheet.obstacles.near(squares):
        if overlaps := shape.overlap_spans(ray, radius):
            blocked += overlaps
            if not flies:
                path_end = min(path_end, shape.hit_distance(ray))
            elif isinstance(shape, Polygon):
                # A polygon's overlaps are only with its outline, and a jet can get past that.
                blocked += shape.inside_spans(ray, EPSILON)
    for _, unit in units_near(units, ray, path_end, radius + LARGEST_RADIUS):
        if unit is not mover:
            blocked += Circle(*unit.at, RADII[unit.kind]).overlap_spans(ray, radius)
    clear = gaps(blocked, 0.0, path_end)
    if not clear or clear[0][0] > 0:
        clear.insert(0, (0.0, 0.0))  # Staying put is always allowed.
    if len(clear) > MOST_GREEN_PIECES:
        # The green is stored and broadcast with the move, so a map must not decide its size.
        longest = nlargest(MOST_GREEN_PIECES - 1, clear[1:], key=lambda span: span[1] - span[0])
        clear[1:] = sorted(longest)
    return tuple(clear)


def _wrong_surface(
    sheet: Sheet, squares: Squares, ray: Ray, length: float, *, is_boat: bool
) -> list[Span]:
    """Where a boat would be on land, or any other unit in water with no bridge over it.

    A path exactly along a shore counts as both land and water, but one along the edge that two
    waters share is only in water. To tell them apart, the ray is tested twice, shifted by
    `EPSILON` to each side, and a span is wrong only if it is wrong both times.
    """
    waters = sheet.waters.near(squares)
    if not (waters or is_boat):
        return []
    allowed: list[Span] = []
    for offset in (EPSILON, -EPSILON):
        wet = _inside_any(waters, ray, offset)
        if is_boat:
            allowed += wet
        else:
            allowed += gaps(wet, 0.0, length)
            allowed += _inside_any(sheet.bridges.near(squares), ray, offset)
        if not (wrong := gaps(allowed, 0.0, length)):
            break
    return wrong


def _inside_any(shapes: list[Shape], ray: Ray, offset: float) -> list[Span]:
    return [span for shape in shapes for span in shape.inside_spans(ray, offset)]
