"""How far rays go before they cross an outline: from many points, along every bearing at once."""

from math import tau

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

Points = NDArray[np.complex128]
"""Points of the sheet as complex numbers, x + iy."""
Depths = NDArray[np.float32]
"""A row for each point, and a column for each bearing."""

_REACH = 10.5
"""Outlines farther away than any stroke are left out."""


def cast(origins: Points, area: BaseGeometry, bearings: int, leaving: bool = False) -> Depths:
    """The distance at which each ray first enters the area, or leaves it; infinite if never.

    Each edge is drawn into the bearings that it covers, as into a depth buffer.
    """
    starts, ends = _edges(area)
    if not leaving:
        starts, ends = ends, starts
    near = (starts - origins[:, None]).astype(np.complex64)
    far = (ends - origins[:, None]).astype(np.complex64)
    # Its sign says which side of an edge a point is on, so half of the pairs drop out here.
    cross = near.real * far.imag - near.imag * far.real
    rows, edges = np.nonzero((cross > 0) & (abs(near + far) < 2 * _REACH + abs(ends - starts)))
    near, far, cross = near[rows, edges], far[rows, edges], cross[rows, edges]
    first, last = (np.ceil(np.angle(end) * (bearings / tau)).astype(np.intp) for end in (near, far))
    counts = (last - first) % bearings

    # From here on there is an entry for each ray that meets an edge.
    columns = np.arange(counts.sum()) + np.repeat(first + counts - counts.cumsum(), counts)
    directions = np.exp(1j * tau / bearings * np.arange(bearings)).astype(np.complex64)
    columns %= bearings
    slant = (directions.conj()[columns] * np.repeat(far - near, counts)).imag
    distances = np.repeat(cross, counts) / np.maximum(slant, np.float32(1e-9))
    depths = np.full((len(origins), bearings), np.inf, np.float32)
    np.minimum.at(depths.ravel(), np.repeat(rows * bearings, counts) + columns, distances)
    return depths


def _edges(area: BaseGeometry) -> tuple[Points, Points]:
    """The starts and ends of the area's edges, each with the inside on the same hand."""
    parts = [orient(part) for part in shapely.get_parts(area) if part.area]
    rings = shapely.get_rings(np.array(parts, object))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    points, joined = corners[:, 0] + 1j * corners[:, 1], ring[:-1] == ring[1:]
    return points[:-1][joined], points[1:][joined]
