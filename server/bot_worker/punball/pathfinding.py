"""How far a unit must travel to attack a goal, going round cover and over bridges."""

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from math import hypot, inf

import numpy as np

from ...engine.punball.figures import KINDS
from ...engine.punball.point_queries import BoolArray, FloatArray
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Point, PunballState, Unit
from ..cache import cached
from .bearings import nearest_ray
from .occupancy import OccupancyGrid, occupancy_of
from .raster import CELL

DistanceField = Callable[[FloatArray, FloatArray], FloatArray]
"""From points' xs and ys to each one's distance from the goal, in squares.

That is the path to a place with a clear shot at the goal, plus the length of that shot.
"""

_SPACING = 0.5
_NEIGHBOURS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
_UNREACHABLE = 10_000.0
"""Stands for infinity in a field, so that the difference of two distances is always a number."""
_NO_SHOT_PENALTY = 2
"""Added to a jet's straight distance at a place from which it has no shot at the goal."""


def distance_field_for(unit: Unit, state: PunballState, sheet: Sheet) -> DistanceField:
    """The distances to the enemy's base, or to its nearest unit if the base cannot be attacked.

    If nothing can be, they are straight distances to the base.
    """
    base = sheet.bases[1 - unit.side]
    enemies = (u.at for u in state.units.values() if u.side != unit.side and u.kind != "boat")
    here = np.array(unit.at)[:, None]
    for goals in ((base.x, base.y),), tuple(enemies):
        field = _distance_field(sheet, goals, KINDS[unit.kind].fires, unit.kind == "jet")
        if field(*here)[0] < _UNREACHABLE:
            return field
    return lambda xs, ys: np.hypot(xs - base.x, ys - base.y)


class NavGrid:
    """A graph for ground units: points half a square apart, each joined to up to 8 neighbours."""

    def __init__(self, sheet: Sheet) -> None:
        occupancy = occupancy_of(sheet)
        across, down = (np.arange(_SPACING / 2, side, _SPACING) for side in sheet.size)
        self.xs, self.ys = np.meshgrid(across, down)
        self.walkable = ~occupancy.is_impassable(self.xs, self.ys)
        self._edges = [
            (
                dy * len(across) + dx,
                hypot(dx, dy) * _SPACING,
                self._can_step(occupancy, dx, dy).tobytes(),
            )
            for dx, dy in _NEIGHBOURS
        ]
        """For each direction: the step in flat index, its length, and which points can take it.

        The last is bytes, which a Python loop indexes faster than an array.
        """
        self.nbytes = 2 * self.xs.nbytes + (1 + len(_NEIGHBOURS)) * self.walkable.nbytes

    def _can_step(self, occupancy: OccupancyGrid, dx: int, dy: int) -> BoolArray:
        """Which points have a clear path to their neighbour in this direction."""
        clear = self.walkable.copy()
        for along in np.arange(CELL / 2, _SPACING + CELL / 4, CELL / 2):
            clear &= ~occupancy.is_impassable(self.xs + dx * along, self.ys + dy * along)
        height, width = clear.shape
        neighbour_walkable = np.pad(self.walkable, 1)[1 + dy :, 1 + dx :][:height, :width]
        return clear & neighbour_walkable

    def shortest_distances(self, initial: FloatArray) -> FloatArray:
        """Dijkstra's algorithm, from every point whose `initial` distance is finite."""
        best: list[float] = initial.ravel().tolist()
        frontier = [(distance, point) for point, distance in enumerate(best) if distance < inf]
        heapify(frontier)
        while frontier:
            distance, point = heappop(frontier)
            if distance == best[point]:
                for offset, length, can_step in self._edges:
                    if can_step[point] and distance + length < best[point + offset]:
                        best[point + offset] = distance + length
                        heappush(frontier, (distance + length, point + offset))
        return np.reshape(best, initial.shape)


def _distance_field(
    sheet: Sheet, goals: tuple[Point, ...], fire_range: float, flies: bool
) -> DistanceField:
    key = ("distances", sheet.file, goals, fire_range, flies)
    distances = cached(key, lambda: _grid_distances(sheet, goals, fire_range, flies))

    def field(xs: FloatArray, ys: FloatArray) -> FloatArray:
        rows = (ys / _SPACING).astype(np.intp).clip(0, distances.shape[0] - 1)
        columns = (xs / _SPACING).astype(np.intp).clip(0, distances.shape[1] - 1)
        found: FloatArray = distances[rows, columns]
        return found

    return field


def _grid_distances(
    sheet: Sheet, goals: tuple[Point, ...], fire_range: float, flies: bool
) -> FloatArray:
    grid, occupancy = cached(("nav", sheet.file), lambda: NavGrid(sheet)), occupancy_of(sheet)
    initial = np.full(grid.xs.shape, inf)
    for x, y in goals:
        distance = np.hypot(grid.xs - x, grid.ys - y)
        rays = nearest_ray(np.arctan2(grid.ys - y, grid.xs - x))
        to_cover = occupancy.cover_distances((x, y))[rays]
        has_shot = grid.walkable & (distance < np.minimum(to_cover, fire_range))
        if flies and has_shot.any():
            initial = np.minimum(initial, distance + np.where(has_shot, 0, _NO_SHOT_PENALTY))
        else:
            initial = np.minimum(initial, np.where(has_shot, distance, inf))
    distances = initial if flies else grid.shortest_distances(initial)
    return _extend_past_shores(distances, grid.walkable)


def _extend_past_shores(distances: FloatArray, walkable: BoolArray) -> FloatArray:
    """Give each unwalkable point the largest distance among its reachable neighbours.

    A unit may stand so near a shore that the grid point closest to it is in the water.
    """
    reachable = walkable & (distances < inf)
    padded = np.pad(np.where(reachable, distances, -1), 1, constant_values=-1)
    largest = np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).max(axis=(2, 3))
    extended = np.where(walkable, distances, np.where(largest < 0, inf, largest))
    return np.minimum(extended, _UNREACHABLE)
