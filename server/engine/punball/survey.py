"""Questions about many points at once, for checking a map and for the bot's view of it."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray

from .shapes import Circle, Shape

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def within(shapes: Iterable[Shape], xs: Floats, ys: Floats) -> Flags:
    """Which points are in or on any of the shapes."""
    found = np.zeros(xs.shape, dtype=np.bool_)
    for shape in shapes:
        near = _near_box(shape, xs, ys, 0) & ~found
        if isinstance(shape, Circle):
            found[near] = np.hypot(xs[near] - shape.x, ys[near] - shape.y) <= shape.radius
        else:
            found[near] = shapely.intersects_xy(shapely.polygons(shape.corners), xs[near], ys[near])
    return found


def clearance(shape: Shape, xs: Floats, ys: Floats, enough: float) -> Floats:
    """How far each point is from the shape, up to `enough`; 0 or less inside it."""
    found = np.full(xs.shape, enough, dtype=np.float64)
    near = _near_box(shape, xs, ys, enough)
    if isinstance(shape, Circle):
        found[near] = np.hypot(xs[near] - shape.x, ys[near] - shape.y) - shape.radius
    elif near.any():
        points = shapely.points(xs[near], ys[near])
        found[near] = shapely.distance(shapely.polygons(shape.corners), points)
    return np.minimum(found, enough)


def _near_box(shape: Shape, xs: Floats, ys: Floats, margin: float) -> Flags:
    left, top, right, bottom = shape.box
    return (
        (xs >= left - margin)
        & (xs <= right + margin)
        & (ys >= top - margin)
        & (ys <= bottom + margin)
    )
