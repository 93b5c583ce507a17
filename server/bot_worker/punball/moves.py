"""Where a unit could go, and which of those places is best."""

from collections.abc import Callable, Iterator
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine.punball.figures import KINDS
from ...engine.punball.lines import green
from ...engine.punball.shapes import towards
from ...engine.punball.state import Streak
from ...engine.punball.survey import Flags, Floats
from .chart import CELL
from .sight import Sight

Gains = Callable[[Floats, Floats], Floats]
"""How much better each of some points is for a unit than where it stands."""

_BEARINGS = 36
_STOP_EVERY = 3
_SHORTEST = 1.0
_CONFIRMED = 6
"""How many of a unit's best bearings are put to the rules before it is given up."""


class Trip(NamedTuple):
    value: float
    body: int
    bearing: float


def trips(sight: Sight, body: int, gains: Gains, rng: Random) -> Iterator[Trip]:
    """Best first, and only those that the rules agree it can make."""
    unit, chart = sight.units[body], sight.chart
    figures = KINDS[unit.kind]
    bearings = (np.arange(_BEARINGS) + rng.random()) * (tau / _BEARINGS)
    steps = np.arange(CELL, figures.moves, CELL)
    xs = unit.at[0] + np.outer(np.cos(bearings), steps)
    ys = unit.at[1] + np.outer(np.sin(bearings), steps)
    barred = chart.at(chart.impassable, xs, ys)
    if unit.kind != "jet":
        barred[:, 0] = False  # The chart's shore may be a cell wider than the sheet's.
        barred = np.logical_or.accumulate(barred, axis=1)
    barred[:, np.arange(len(steps)) % _STOP_EVERY != (len(steps) - 1) % _STOP_EVERY] = True
    barred[:, steps < _SHORTEST] = True
    rays, stops = np.nonzero(~barred)
    xs, ys = xs[rays, stops], ys[rays, stops]
    values = np.where(_has_room(sight, body, xs, ys), gains(xs, ys).round(4), -np.inf)
    for best in np.argsort(-values, kind="stable")[:_CONFIRMED]:
        bearing, distance = float(bearings[rays[best]]), steps[stops[best]]
        ray = (*unit.at, cos(bearing), sin(bearing))
        length = min(figures.moves, sight.sheet.room_ahead(ray))
        clear = green(sight.sheet, sight.state.units, unit, ray, length)
        if values[best] > -np.inf and any(near <= distance <= far for near, far in clear):
            yield Trip(float(values[best]), body, bearing)


def landing(streak: Streak, gains: Gains) -> float:
    """The best distance on the green; of equals, the farthest."""
    spans = [np.linspace(far, near, 2 + int((far - near) * 20)) for near, far in streak.clear[::-1]]
    distances = np.concatenate(spans)
    if not distances[0]:
        return 0.0
    (x, y, dx, dy), _ = towards(streak.start, streak.to)
    return float(distances[gains(x + dx * distances, y + dy * distances).round(4).argmax()])


def _has_room(sight: Sight, body: int, xs: Floats, ys: Floats) -> Flags:
    radius, around = sight.radius[body], np.arange(8)[:, None] * (tau / 8)
    rim = xs + radius * np.cos(around), ys + radius * np.sin(around)
    others = (sight.apart[body] > 0) & (sight.apart[body] < KINDS[sight.units[body].kind].moves + 2)
    apart = (xs - sight.xs[others, None]) ** 2 + (ys - sight.ys[others, None]) ** 2
    crowded = (apart < (radius + sight.radius[others, None]) ** 2).any(axis=0)
    room: Flags = ~crowded & ~sight.chart.at(sight.chart.solid, *rim).any(axis=0)
    return room
