"""Where a unit could move, and which of those places is best."""

from collections.abc import Callable, Iterator
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine.punball.figures import KINDS
from ...engine.punball.point_queries import BoolArray, FloatArray
from ...engine.punball.shapes import ray_between
from ...engine.punball.state import Point, Streak
from ...engine.punball.streak import green_spans
from .exposure import Rings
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
_NONE = np.empty(0)


class MovePlan(NamedTuple):
    value: float
    body: int
    bearing: float


def best_moves(
    casts: RayCasts, body: int, gain: GainFunction, rng: Random, rings: Rings | None = None
) -> Iterator[MovePlan]:
    """A unit's best few moves, best first, leaving out any that the engine would not allow."""
    unit = casts.units[body]
    move_range = KINDS[unit.kind].moves
    # Sample a fan of paths, turned by a random angle: a row for each bearing, a column each step.
    bearings = (np.arange(_BEARINGS_TRIED) + rng.random()) * (tau / _BEARINGS_TRIED)
    dxs, dys = np.cos(bearings), np.sin(bearings)
    steps = np.arange(CELL, move_range, CELL)
    xs, ys = unit.at[0] + np.outer(dxs, steps), unit.at[1] + np.outer(dys, steps)
    ruled_out = casts.occupancy.is_impassable(xs, ys)
    if unit.kind != "jet":
        # The grid's water may be a cell wider than the sheet's, which would trap a unit on a shore.
        ruled_out[:, 0] = False
        ruled_out = np.logical_or.accumulate(ruled_out, axis=1)  # Nothing beyond an obstacle.
    # Score only every few steps, counting back from the farthest, and where a path enters a ring.
    stops = np.tile(steps[::-_CELLS_BETWEEN_STOPS][::-1], (_BEARINGS_TRIED, 1))
    if rings:
        stops = np.hstack([stops, _entries(unit.at, dxs, dys, rings)])
    paths, columns = np.nonzero((stops >= _SHORTEST_MOVE) & (stops <= steps[-1]))
    distances = stops[paths, columns]
    is_open = ~ruled_out[paths, np.rint(distances / CELL).astype(np.intp) - 1]
    paths, distances = paths[is_open], distances[is_open]
    xs, ys = unit.at[0] + dxs[paths] * distances, unit.at[1] + dys[paths] * distances
    values = np.where(_body_fits(casts, body, xs, ys), gain(xs, ys).round(4), -np.inf)
    for best in np.argsort(-values, kind="stable")[:_MOST_CHECKED]:
        bearing, distance = float(bearings[paths[best]]), distances[best]
        ray = (*unit.at, cos(bearing), sin(bearing))
        length = min(move_range, casts.sheet.distance_to_edge(ray))
        green = green_spans(casts.sheet, casts.state.units, unit, ray, length)
        if values[best] > -np.inf and any(near <= distance <= far for near, far in green):
            yield MovePlan(float(values[best]), body, bearing)


def best_landing(streak: Streak, gain: GainFunction, rings: Rings | None = None) -> float:
    """The best distance on the green. The farthest wins a tie, because it is sampled first."""
    if not streak.clear[-1][1]:
        return 0.0
    (x, y, dx, dy), _ = ray_between(streak.start, streak.to)
    entries = _entries(streak.start, np.array([dx]), np.array([dy]), rings) if rings else _NONE
    samples = []
    for near, far in reversed(streak.clear):
        samples.append(np.linspace(far, near, 2 + int((far - near) * _LANDINGS_PER_SQUARE)))
        samples.append(entries[(near <= entries) & (entries <= far)])
    distances = np.concatenate(samples)
    return float(distances[gain(x + dx * distances, y + dy * distances).round(4).argmax()])


def _entries(start: Point, dxs: FloatArray, dys: FloatArray, rings: Rings) -> FloatArray:
    """For each direction and each ring, how far a path goes to enter it; negative if never."""
    to_xs, to_ys = rings.xs - start[0], rings.ys - start[1]
    ahead = np.outer(dxs, to_xs) + np.outer(dys, to_ys)
    squared_half_chord = rings.radii**2 - (to_xs**2 + to_ys**2 - ahead**2)
    return np.where(squared_half_chord > 0, ahead - np.sqrt(np.abs(squared_half_chord)), -1)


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
