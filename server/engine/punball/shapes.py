"""Where a straight line meets circles and polygons, solved exactly.

Every answer is a distance along the line. Shapes are never merged in the plane, where two combs
make millions of corners: callers merge their spans instead.
"""

from collections.abc import Sequence
from math import hypot, inf, sqrt

from .state import Point, Span

TOUCH = 1e-9
"""Things this near each other touch: far above rounding error, far below what a map can draw."""

Ray = tuple[float, float, float, float]
"""A start and a direction of length 1: x, y, dx, dy."""

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""


def along(ray: Ray, distance: float) -> Point:
    x, y, dx, dy = ray
    return x + dx * distance, y + dy * distance


def towards(start: Point, end: Point) -> tuple[Ray, float]:
    """The ray from one point through a different one, and the distance between them."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    distance = hypot(dx, dy)
    return (start[0], start[1], dx / distance, dy / distance), distance


class Circle:
    __slots__ = ("box", "radius", "x", "y")

    def __init__(self, x: float, y: float, radius: float) -> None:
        self.x, self.y, self.radius = x, y, radius
        self.box: Box = (x - radius, y - radius, x + radius, y + radius)

    def met(self, ray: Ray) -> float:
        """How far a ray that starts outside goes before it touches; infinite if it never does."""
        x, y, dx, dy = ray
        x, y = self.x - x, self.y - y
        aside, ahead = abs(x * dy - y * dx), x * dx + y * dy
        if aside > self.radius + TOUCH or ahead < 0:
            return inf
        return ahead - sqrt(max(self.radius * self.radius - aside * aside, 0))

    def inside(self, ray: Ray, lean: float) -> list[Span]:
        """Where the ray's whole line is inside. No line runs along a circle, so none leans."""
        return self.crowded(ray, 0)

    def crowded(self, ray: Ray, body: float) -> list[Span]:
        """Where a body of this radius, centred on the line, would overlap."""
        x, y, dx, dy = ray
        x, y = self.x - x, self.y - y
        aside, reach = abs(x * dy - y * dx), self.radius + body
        if aside >= reach - TOUCH:
            return []
        ahead, half = x * dx + y * dy, sqrt(reach * reach - aside * aside)
        return [(ahead - half, ahead + half)]


class Polygon:
    """A simple polygon, convex or not. Its methods answer as `Circle`'s do."""

    __slots__ = ("box", "corners")

    def __init__(self, corners: Sequence[Point]) -> None:
        self.corners = tuple((float(x), float(y)) for x, y in corners)
        xs, ys = zip(*self.corners, strict=True)
        self.box: Box = (min(xs), min(ys), max(xs), max(ys))

    def met(self, ray: Ray) -> float:
        nearest = inf
        for ahead_a, aside_a, ahead_b, aside_b in self._edges_within(ray, TOUCH):
            if -TOUCH <= aside_b <= TOUCH:
                ahead = ahead_b
            elif -TOUCH <= aside_a <= TOUCH:
                continue
            else:
                ahead = ahead_a + (ahead_b - ahead_a) * aside_a / (aside_a - aside_b)
            if 0 <= ahead < nearest:
                nearest = ahead
        return nearest

    def inside(self, ray: Ray, lean: float) -> list[Span]:
        """`lean`, plus or minus `TOUCH`, says which side counts where the line follows an edge."""
        crossings = []
        for ahead_a, aside_a, ahead_b, aside_b in self._edges_within(ray, TOUCH):
            if (aside_a > lean) != (aside_b > lean):
                share = min(max(aside_a / (aside_a - aside_b), 0.0), 1.0)
                crossings.append(ahead_a + (ahead_b - ahead_a) * share)
        crossings.sort()
        return list(zip(crossings[::2], crossings[1::2], strict=True))

    def crowded(self, ray: Ray, body: float) -> list[Span]:
        """Only the outline counts here; `inside` gives the rest."""
        spans = []
        for ahead_a, aside_a, ahead_b, aside_b in self._edges_within(ray, body - TOUCH):
            # The body first and last touches an edge either at an end or flat against it.
            near, far = inf, -inf
            if -body < aside_a < body:
                half = sqrt(body * body - aside_a * aside_a)
                near, far = ahead_a - half, ahead_a + half
            if -body < aside_b < body:
                half = sqrt(body * body - aside_b * aside_b)
                near, far = min(near, ahead_b - half), max(far, ahead_b + half)
            if rise := aside_b - aside_a:
                run = ahead_b - ahead_a
                scale = body / hypot(run, rise)
                for push in (scale, -scale):
                    share = (push * run - aside_a) / rise
                    if 0 <= share <= 1:
                        ahead = ahead_a + run * share + push * rise
                        near, far = min(near, ahead), max(far, ahead)
            spans.append((near, far))
        return spans

    def _edges_within(self, ray: Ray, margin: float) -> list[tuple[float, float, float, float]]:
        """The edges that come this near the line: how far ahead and aside each end is."""
        x, y, dx, dy = ray
        ahead, aside = x * dx + y * dy, x * dy - y * dx
        edges = []
        least = -margin
        ax, ay = self.corners[-1]
        a = ax * dy - ay * dx - aside
        for bx, by in self.corners:
            b = bx * dy - by * dx - aside
            if (a <= margin or b <= margin) and (a >= least or b >= least):
                edges.append((ax * dx + ay * dy - ahead, a, bx * dx + by * dy - ahead, b))
            ax, ay, a = bx, by, b
        return edges


Shape = Circle | Polygon
