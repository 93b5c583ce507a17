"""Vectorised tests of many points against shapes, for checking and drawing a map."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray

from .shapes import Circle, Shape

FloatArray = NDArray[np.float64]
BoolArray = NDArray[np.bool_]


def points_inside(shapes: Iterable[Shape], xs: FloatArray, ys: FloatArray) -> BoolArray:
    """Which points are in or on any of the shapes."""
    found = np.zeros(xs.shape, dtype=np.bool_)
    for shape in shapes:
        near = _near_box(shape, xs, ys, 0) & ~found
        if isinstance(shape, Circle):
            found[near] = np.hypot(xs[near] - shape.x, ys[near] - shape.y) <= shape.radius
        else:
            found[near] = shapely.intersects_xy(shapely.polygons(shape.corners), xs[near], ys[near])
    return found


def distances_to(shape: Shape, xs: FloatArray, ys: FloatArray, limit: float) -> FloatArray:
    """How far each point is from the shape, capped at `limit`; 0 or less inside it."""
    found = np.full(xs.shape, limit, dtype=np.float64)
    near = _near_box(shape, xs, ys, limit)
    if isinstance(shape, Circle):
        found[near] = np.hypot(xs[near] - shape.x, ys[near] - shape.y) - shape.radius
    elif near.any():
        points = shapely.points(xs[near], ys[near])
        found[near] = shapely.distance(shapely.polygons(shape.corners), points)
    return np.minimum(found, limit)


def _near_box(shape: Shape, xs: FloatArray, ys: FloatArray, margin: float) -> BoolArray:
    left, top, right, bottom = shape.box
    return (
        (xs >= left - margin)
        & (xs <= right + margin)
        & (ys >= top - margin)
        & (ys <= bottom + margin)
    )
