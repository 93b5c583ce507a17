"""How far a unit has to go before it can fire on something: round cover, and over bridges."""

from collections.abc import Callable
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import hypot, inf

import numpy as np

from ...engine.punball.figures import KINDS
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Point, PunballState, Unit
from ...engine.punball.survey import Flags, Floats
from .chart import CELL, Chart, chart_of, ray_of

Route = Callable[[Floats, Floats], Floats]
"""The way that is left from each of some points, in squares."""

_SPACING = 0.5
_NEIGHBOURS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
_FAR = 10_000.0


def route_for(unit: Unit, state: PunballState, sheet: Sheet) -> Route:
    """To the enemy's base; failing that to any of its units; failing that, as the crow flies."""
    base = sheet.bases[1 - unit.side]
    enemies = (u.at for u in state.units.values() if u.side != unit.side and u.kind != "boat")
    here = np.array(unit.at)[:, None]
    for goals in ((base.x, base.y),), tuple(enemies):
        route = _route(sheet, goals, KINDS[unit.kind].fires, unit.kind == "jet")
        if route(*here)[0] < _FAR:
            return route
    return lambda xs, ys: np.hypot(xs - base.x, ys - base.y)


class _Net:
    """Points half a square apart, and which of its neighbours each can walk to."""

    def __init__(self, sheet: Sheet) -> None:
        chart = chart_of(sheet)
        across, down = (np.arange(_SPACING / 2, side, _SPACING) for side in sheet.size)
        self.xs, self.ys = np.meshgrid(across, down)
        self.firm = ~chart.at(chart.impassable, self.xs, self.ys)
        self.steps = [
            (dy * len(across) + dx, hypot(dx, dy) * _SPACING, self._open(chart, dx, dy).tobytes())
            for dx, dy in _NEIGHBOURS
        ]

    def _open(self, chart: Chart, dx: int, dy: int) -> Flags:
        way = self.firm.copy()
        for along in np.arange(CELL / 2, _SPACING + CELL / 4, CELL / 2):
            way &= ~chart.at(chart.impassable, self.xs + dx * along, self.ys + dy * along)
        return way & np.pad(self.firm, 1)[1 + dy :, 1 + dx :][: way.shape[0], : way.shape[1]]

    def walk(self, left: Floats) -> Floats:
        """Spread the distances in `left` to every point that can walk to one of them."""
        known: list[float] = left.ravel().tolist()
        frontier = [(distance, point) for point, distance in enumerate(known) if distance < inf]
        heapify(frontier)
        while frontier:
            distance, point = heappop(frontier)
            if distance == known[point]:
                for offset, length, is_open in self.steps:
                    if is_open[point] and distance + length < known[point + offset]:
                        known[point + offset] = distance + length
                        heappush(frontier, (distance + length, point + offset))
        return np.reshape(known, left.shape)


_net_of = lru_cache(maxsize=16)(_Net)


@lru_cache(maxsize=128)
def _route(sheet: Sheet, goals: tuple[Point, ...], reach: float, flies: bool) -> Route:
    net, chart = _net_of(sheet), chart_of(sheet)
    left = np.full(net.xs.shape, inf)
    for x, y in goals:
        distance = np.hypot(net.xs - x, net.ys - y)
        depth = chart.depths((x, y))[ray_of(np.arctan2(net.ys - y, net.xs - x))]
        posts = net.firm & (distance < np.minimum(depth, reach))
        if flies and posts.any():
            left = np.minimum(left, distance + np.where(posts, 0, 2))
        else:
            left = np.minimum(left, np.where(posts, distance, inf))
    field = _over_shores(left if flies else net.walk(left), net.firm)

    def route(xs: Floats, ys: Floats) -> Floats:
        rows = (ys / _SPACING).astype(np.intp).clip(0, field.shape[0] - 1)
        columns = (xs / _SPACING).astype(np.intp).clip(0, field.shape[1] - 1)
        way: Floats = field[rows, columns]
        return way

    return route


def _over_shores(field: Floats, firm: Flags) -> Floats:
    """A unit on a shore may be nearest to a wet point, so those take their worst neighbour's."""
    padded = np.pad(np.where(firm & (field < inf), field, -1), 1, constant_values=-1)
    worst = np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).max(axis=(2, 3))
    return np.minimum(np.where(firm, field, np.where(worst < 0, inf, worst)), _FAR)
