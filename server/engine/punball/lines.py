"""What lies along a line: the first thing a strike meets, and where a move may stop."""

from .figures import WADING_REACH
from .layer import squares_under
from .shapes import TOUCH, Circle, Polygon, Ray, Shape, along
from .sheet import RADII, WIDEST_BODY, Sheet
from .spans import gaps
from .state import Hit, Span, Unit

_COVER = Hit("cover")


def first_obstacle(sheet: Sheet, ray: Ray, length: float) -> tuple[float, Hit | None]:
    """Where a line on the sheet first meets cover or a base; its length if it meets neither."""
    met = None
    for shape in sheet.obstacles.near(squares_under(ray[:2], along(ray, length))):
        distance = shape.met(ray)
        if distance <= length + TOUCH:
            length, met = min(distance, length), shape
    if met is None:
        return length, None
    return length, Hit("base", sheet.bases.index(met)) if met in sheet.bases else _COVER


def first_hit(
    sheet: Sheet, units: dict[str, Unit], ray: Ray, length: float
) -> tuple[float, Hit | None]:
    """Where a strike from a unit's centre ends, and on what."""
    length, hit = first_obstacle(sheet, ray, min(length, sheet.room_ahead(ray)))
    for name, unit in _beside(units, ray, length, WIDEST_BODY + 2 * TOUCH):
        distance = Circle(*unit.at, RADII[unit.kind]).met(ray)
        if 0 <= distance <= length + TOUCH:
            length = min(distance, length)
            hit = Hit("boat" if unit.kind == "boat" else "unit", name)
    return length, hit


def green(
    sheet: Sheet, units: dict[str, Unit], mover: Unit, ray: Ray, length: float
) -> tuple[Span, ...]:
    """Where one of `units` may stop along its streak, which must not leave the sheet."""
    body, flies = RADII[mover.kind], mover.kind == "jet"
    far = max(min(length, sheet.room_ahead(ray, body - TOUCH)), 0.0)
    squares = squares_under(ray[:2], along(ray, far))
    taken = _wrong_element(sheet, squares, ray, far, afloat=mover.kind == "boat")
    if not flies:
        wades = mover.aboard is not None
        for start, end in taken:
            if not (wades and start == 0 and end <= WADING_REACH + TOUCH):
                far = start
                break
    for shape in sheet.obstacles.near(squares):
        if crowded := shape.crowded(ray, body):
            taken += crowded
            if not flies:
                far = min(far, shape.met(ray))
            elif isinstance(shape, Polygon):
                taken += shape.inside(ray, TOUCH)
    for _, unit in _beside(units, ray, far, body + WIDEST_BODY):
        if unit is not mover:
            taken += Circle(*unit.at, RADII[unit.kind]).crowded(ray, body)
    clear = gaps(taken, 0.0, far)
    if not clear or clear[0][0] > 0:
        clear.insert(0, (0.0, 0.0))
    return tuple(clear)


def _beside(
    units: dict[str, Unit], ray: Ray, length: float, margin: float
) -> list[tuple[str, Unit]]:
    """The units, passengers apart, whose centres are this near a stroke."""
    x, y, dx, dy = ray
    end_x, end_y = along(ray, length)
    top, bottom = min(y, end_y) - margin, max(y, end_y) + margin
    left, right = min(x, end_x) - margin, max(x, end_x) + margin
    return [
        (name, unit)
        for name, unit in units.items()
        if top <= (at := unit.at)[1] <= bottom
        and left <= at[0] <= right
        and abs((at[0] - x) * dy - (at[1] - y) * dx) <= margin
        and unit.aboard is None
    ]


def _wrong_element(
    sheet: Sheet, squares: tuple[int, int, int, int], ray: Ray, far: float, *, afloat: bool
) -> list[Span]:
    """Where a boat would be aground, or anything else in water that no bridge spans.

    A shore belongs to both land and water, but the seam between two waters is no shore. So a
    stretch is wrong only if it is wrong a hair to the left and a hair to the right.
    """
    waters = sheet.waters.near(squares)
    if not (waters or afloat):
        return []
    right: list[Span] = []
    for lean in (TOUCH, -TOUCH):
        wet = _inside(waters, ray, lean)
        if afloat:
            right += wet
        else:
            right += gaps(wet, 0.0, far)
            right += _inside(sheet.bridges.near(squares), ray, lean)
        if not (wrong := gaps(right, 0.0, far)):
            break
    return wrong


def _inside(shapes: list[Shape], ray: Ray, lean: float) -> list[Span]:
    return [span for shape in shapes for span in shape.inside(ray, lean)]
