"""The evenly spaced directions in which the bot casts rays. A bearing is an angle in radians."""

from math import tau

import numpy as np

from ...engine.punball.figures import BASE_RADIUS, KINDS
from ...engine.punball.point_queries import FloatArray
from .arrays import IntArray
from .raster import CELL

RAY_COUNT = 1024
BEARINGS = np.arange(RAY_COUNT) * (tau / RAY_COUNT)
RAY_LENGTH = max(kind.fires for kind in KINDS.values()) + BASE_RADIUS + CELL
"""Nothing whose centre is this far away can be hit."""


def nearest_ray(bearing: FloatArray) -> IntArray:
    """For each angle, the index of the closest of `BEARINGS`."""
    return np.round(bearing * (RAY_COUNT / tau)).astype(np.intp) % RAY_COUNT
