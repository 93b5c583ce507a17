"""Exact intersections of a ray with circles and polygons.

The work is done in the ray's own frame: `ahead` is how far a point is along the ray, and `aside`
is its signed distance to one side. Every answer is a distance ahead, or a span of two. A span may
lie behind the ray's start, where distances are negative.

Shapes are never merged in the plane, because the union of two comb-shaped polygons can have
millions of corners. Callers ask each shape in turn and merge the spans (see `spans`).
"""

from collections.abc import Sequence
from math import dist, hypot, inf, sqrt

from .state import Point, Span

EPSILON = 1e-9
"""Things this close count as touching. It is far above rounding error, and far too small to see."""

_CHAIN_EDGES = 6

Ray = tuple[float, float, float, float]
"""A start and a direction of length 1: x, y, dx, dy."""

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""


def point_at(ray: Ray, distance: float) -> Point:
    x, y, dx, dy = ray
    return x + dx * distance, y + dy * distance


def ray_between(start: Point, end: Point) -> tuple[Ray, float]:
    """The ray from one point through a different one, and the distance between them."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    distance = hypot(dx, dy)
    return (start[0], start[1], dx / distance, dy / distance), distance


class Circle:
    __slots__ = ("box", "radius", "x", "y")

    def __init__(self, x: float, y: float, radius: float) -> None:
        self.x, self.y, self.radius = x, y, radius
        self.box: Box = (x - radius, y - radius, x + radius, y + radius)

    def hit_distance(self, ray: Ray) -> float:
        """How far a ray that starts outside goes before it touches; infinite if it never does."""
        x, y, dx, dy = ray
        x, y = self.x - x, self.y - y
        aside, ahead = abs(x * dy - y * dx), x * dx + y * dy
        if aside > self.radius + EPSILON or ahead < 0:
            return inf
        return ahead - sqrt(max(self.radius * self.radius - aside * aside, 0))

    def inside_spans(self, ray: Ray, offset: float) -> list[Span]:
        """The spans of the ray that are inside.

        `offset` is unused: it matters only where a ray follows a straight edge.
        """
        return self.overlap_spans(ray, 0)

    def overlap_spans(self, ray: Ray, body_radius: float) -> list[Span]:
        """The spans in which a disc of this radius, centred on the ray, would overlap the shape."""
        x, y, dx, dy = ray
        x, y = self.x - x, self.y - y
        aside, reach = abs(x * dy - y * dx), self.radius + body_radius
        if aside >= reach - EPSILON:
            return []
        ahead, half_chord = x * dx + y * dy, sqrt(reach * reach - aside * aside)
        return [(ahead - half_chord, ahead + half_chord)]


class Polygon:
    """A simple polygon, convex or not. Its methods mean the same as `Circle`'s."""

    __slots__ = ("_chains", "box", "corners")

    def __init__(self, corners: Sequence[Point]) -> None:
        self.corners = tuple((float(x), float(y)) for x, y in corners)
        xs, ys = zip(*self.corners, strict=True)
        self.box: Box = (min(xs), min(ys), max(xs), max(ys))
        ring = (self.corners[-1], *self.corners)
        starts = range(0, len(self.corners), _CHAIN_EDGES)
        self._chains = [_chain(ring[start : start + _CHAIN_EDGES + 1]) for start in starts]

    def hit_distance(self, ray: Ray) -> float:
        nearest = inf
        for ahead_a, aside_a, ahead_b, aside_b in self._edges_within(ray, EPSILON):
            if -EPSILON <= aside_b <= EPSILON:
                ahead = ahead_b  # The ray touches the corner at this edge's end.
            elif -EPSILON <= aside_a <= EPSILON:
                continue  # That corner was counted as the end of the previous edge.
            else:
                ahead = ahead_a + (ahead_b - ahead_a) * aside_a / (aside_a - aside_b)
            if 0 <= ahead < nearest:
                nearest = ahead
        return nearest

    def inside_spans(self, ray: Ray, offset: float) -> list[Span]:
        """The spans inside, by the even-odd rule: crossings of the outline enter and leave in turn.

        A ray that follows an edge is neither in nor out, so it is treated as if shifted sideways
        by `offset`, which is plus or minus `EPSILON`.
        """
        crossings = []
        for ahead_a, aside_a, ahead_b, aside_b in self._edges_within(ray, EPSILON):
            if (aside_a > offset) != (aside_b > offset):
                fraction = min(max(aside_a / (aside_a - aside_b), 0.0), 1.0)
                crossings.append(ahead_a + (ahead_b - ahead_a) * fraction)
        crossings.sort()
        return list(zip(crossings[::2], crossings[1::2], strict=True))

    def overlap_spans(self, ray: Ray, body_radius: float) -> list[Span]:
        """Only where the disc overlaps an edge: add `inside_spans` for a disc wholly inside."""
        spans = []
        for ahead_a, aside_a, ahead_b, aside_b in self._edges_within(ray, body_radius - EPSILON):
            # The disc's first and last contact with an edge is either with one of the edge's two
            # corners, or with its side. Try all of them, and keep the extremes.
            near, far = inf, -inf
            if -body_radius < aside_a < body_radius:
                half_chord = sqrt(body_radius * body_radius - aside_a * aside_a)
                near, far = ahead_a - half_chord, ahead_a + half_chord
            if -body_radius < aside_b < body_radius:
                half_chord = sqrt(body_radius * body_radius - aside_b * aside_b)
                near, far = min(near, ahead_b - half_chord), max(far, ahead_b + half_chord)
            if rise := aside_b - aside_a:
                advance = ahead_b - ahead_a
                # Shift the edge along its normal by the radius, each way. The disc touches the
                # edge's side where the ray crosses a shifted copy.
                scale = body_radius / hypot(advance, rise)
                for shift in (scale, -scale):
                    fraction = (shift * advance - aside_a) / rise
                    if 0 <= fraction <= 1:
                        ahead = ahead_a + advance * fraction + shift * rise
                        near, far = min(near, ahead), max(far, ahead)
            spans.append((near, far))
        return spans

    def _edges_within(self, ray: Ray, margin: float) -> list[tuple[float, float, float, float]]:
        """The edges that come within `margin` to either side, as each end's ahead and aside."""
        x, y, dx, dy = ray
        start_ahead, start_aside = x * dx + y * dy, x * dy - y * dx
        edges = []
        least = -margin
        for centre_x, centre_y, radius, (ax, ay), ends in self._chains:
            if abs(centre_x * dy - centre_y * dx - start_aside) > radius + margin:
                continue
            aside_a = ax * dy - ay * dx - start_aside
            for bx, by in ends:
                aside_b = bx * dy - by * dx - start_aside
                if (aside_a <= margin or aside_b <= margin) and (
                    aside_a >= least or aside_b >= least
                ):
                    ahead_a = ax * dx + ay * dy - start_ahead
                    edges.append((ahead_a, aside_a, bx * dx + by * dy - start_ahead, aside_b))
                ax, ay, aside_a = bx, by, aside_b
        return edges


def _chain(corners: Sequence[Point]) -> tuple[float, float, float, Point, Sequence[Point]]:
    """A run of edges, after a circle that holds them all, by which a ray can pass them by."""
    x, y = (corners[0][0] + corners[-1][0]) / 2, (corners[0][1] + corners[-1][1]) / 2
    radius = max(dist(corner, (x, y)) for corner in corners) + EPSILON
    return x, y, radius, corners[0], corners[1:]


Shape = Circle | Polygon
