"""Where a unit could move, and which of those places is best."""

from collections.abc import Callable, Iterator
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine.punball.figures import KINDS
from ...engine.punball.point_queries import BoolArray, FloatArray
from ...engine.punball.shapes import ray_between
from ...engine.punball.state import Streak
from ...engine.punball.streak import green_spans
from .raster import CELL
from .ray_casts import RayCasts

GainFunction = Callable[[FloatArray, FloatArray], FloatArray]
"""From points' xs and ys to how much better each is for a unit than where it stands."""

_BEARINGS_TRIED = 36
_CELLS_BETWEEN_STOPS = 3
_SHORTEST_MOVE = 1.0
_MOST_CHECKED = 6
"""Only this many of a unit's best stops are checked with the engine's exact geometry."""
_LANDINGS_PER_SQUARE = 20


class MovePlan(NamedTuple):
    value: float
    body: int
    bearing: float


def best_moves(casts: RayCasts, body: int, gain: GainFunction, rng: Random) -> Iterator[MovePlan]:
    """A unit's best few moves, best first, leaving out any that the engine would not allow."""
    unit = casts.units[body]
    move_range = KINDS[unit.kind].moves
    # Sample a fan of paths, turned by a random angle: a row for each bearing, a column each step.
    bearings = (np.arange(_BEARINGS_TRIED) + rng.random()) * (tau / _BEARINGS_TRIED)
    steps = np.arange(CELL, move_range, CELL)
    xs = unit.at[0] + np.outer(np.cos(bearings), steps)
    ys = unit.at[1] + np.outer(np.sin(bearings), steps)
    ruled_out = casts.occupancy.is_impassable(xs, ys)
    if unit.kind != "jet":
        # The grid's water may be a cell wider than the sheet's, which would trap a unit on a shore.
        ruled_out[:, 0] = False
        ruled_out = np.logical_or.accumulate(ruled_out, axis=1)  # Nothing beyond an obstacle.
    # Score only every few steps, counting back from the farthest.
    ruled_out[:, np.arange(len(steps))[::-1] % _CELLS_BETWEEN_STOPS != 0] = True
    ruled_out[:, steps < _SHORTEST_MOVE] = True
    paths, stops = np.nonzero(~ruled_out)
    xs, ys = xs[paths, stops], ys[paths, stops]
    values = np.where(_body_fits(casts, body, xs, ys), gain(xs, ys).round(4), -np.inf)
    for best in np.argsort(-values, kind="stable")[:_MOST_CHECKED]:
        bearing, distance = float(bearings[paths[best]]), steps[stops[best]]
        ray = (*unit.at, cos(bearing), sin(bearing))
        length = min(move_range, casts.sheet.distance_to_edge(ray))
        green = green_spans(casts.sheet, casts.state.units, unit, ray, length)
        if values[best] > -np.inf and any(near <= distance <= far for near, far in green):
            yield MovePlan(float(values[best]), body, bearing)


def best_landing(streak: Streak, gain: GainFunction) -> float:
    """The best distance on the green. The farthest wins a tie, because it is sampled first."""
    distances = np.concatenate(
        [
            np.linspace(far, near, 2 + int((far - near) * _LANDINGS_PER_SQUARE))
            for near, far in reversed(streak.clear)
        ]
    )
    if not distances[0]:
        return 0.0
    (x, y, dx, dy), _ = ray_between(streak.start, streak.to)
    return float(distances[gain(x + dx * distances, y + dy * distances).round(4).argmax()])


def _body_fits(casts: RayCasts, body: int, xs: FloatArray, ys: FloatArray) -> BoolArray:
    """At which points the unit would overlap no other body, with 8 points of its rim not solid."""
    radius, angles = casts.radius[body], np.arange(8)[:, None] * (tau / 8)
    rim = xs + radius * np.cos(angles), ys + radius * np.sin(angles)
    distance = casts.distance[body]
    others = (distance > 0) & (distance < KINDS[casts.units[body].kind].moves + 2)
    squared = (xs - casts.xs[others, None]) ** 2 + (ys - casts.ys[others, None]) ** 2
    overlaps = (squared < (radius + casts.radius[others, None]) ** 2).any(axis=0)
    fits: BoolArray = ~overlaps & ~casts.occupancy.is_solid(*rim).any(axis=0)
    return fits
