"""A sheet in the making: its terrain, its armies, and the plan that they were placed for."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import msgspec
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from ....engine.punball.figures import BASE_HITS, Kind
from ....engine.punball.map_file import check_map
from ....engine.punball.map_format import MapFile, Placement
from ....engine.punball.point_queries import BoolArray, FloatArray
from ....engine.punball.sheet import Sheet
from ....engine.punball.state import Board
from ....engine.state import Side
from ...solver.orders import RED_BASE, Go, Order, Shoot
from .ground import Ground
from .outlines import disc, line, xy
from .places import Place
from .sketch import Sketch

SPARE_TURNS = 6
"""A sheet's `turn_limit` is its par and this many more."""


class DeadEnd(Exception):
    """This draft cannot become a good sheet. The message says why."""


class Figure(NamedTuple):
    """A unit where it starts. It gets an id only once the armies are complete."""

    side: Side
    kind: Kind
    at: complex


class Step(NamedTuple):
    """A turn of the plan: a strike at a red unit or at the base (`None`), a move to a point, or
    the boarding of a boat."""

    unit: Figure
    start: complex
    to: Figure | complex | None


class Draft:
    def __init__(self, sketch: Sketch, place: Place, name: str) -> None:
        self.sketch, self.place, self.name, self.chance = sketch, place, name, sketch.chance
        self.figures: list[Figure] = []
        self.plan: list[Step] = []
        self.base_hits = BASE_HITS

    @cached_property
    def ground(self) -> Ground:
        """Surveyed on first use. Terrain that is added later must keep out of `in_use`."""
        return Ground(self.sketch)

    def add(self, side: Side, kind: Kind, at: complex) -> Figure:
        self.figures.append(figure := Figure(side, kind, complex(at)))
        return figure

    def vacant(self, gap: float, side: Side | None = None) -> BoolArray:
        """The spots that are at least `gap` from every unit, or from every unit of one side."""
        taken = np.array([unit.at for unit in self.figures if side in (None, unit.side)])
        return np.asarray((abs(self.ground.at[:, None] - taken) >= gap).all(axis=1))

    def choose(self, among: BoolArray, merit: FloatArray | None = None, best: float = 0.25) -> int:
        """A spot at random: any of them, or one of the share `best` that has most merit."""
        spots = np.flatnonzero(among)
        if not len(spots):
            raise DeadEnd("no spot will do")
        if merit is not None:
            ranked = np.argsort(-merit[spots].round(6), kind="stable")
            spots = spots[ranked[: int(len(spots) * best) + 1]]
        return int(spots[self.chance.integer(0, len(spots) - 1)])

    def in_use(self) -> BaseGeometry:
        """The ground that the units stand on, and that the plan's strokes cross."""
        shapes = [disc(unit.at, 0.65) for unit in self.figures]
        for _, start, to in self.plan:
            end = self.sketch.goal if to is None else to.at if isinstance(to, Figure) else to
            shapes += [line([start, end]).buffer(0.35, quad_segs=1), disc(start, 0.9)]
        return shapely.union_all(shapes)

    def sheet(self, base_hits: int, par: int) -> Sheet:
        """Raises `BadMap`. All is listed in an order that tells nothing of the plan."""
        file = MapFile(
            format=2,
            name=self.name,
            size=self.sketch.size,
            terrain=tuple(sorted((p.terrain for p in self.sketch.pieces), key=msgspec.json.encode)),
            bases=(xy(self.sketch.home), xy(self.sketch.goal)),
            units=tuple(
                Placement(id, unit.kind, unit.side, xy(unit.at)) for unit, id in self._ids().items()
            ),
            base_hits=base_hits,
            turn_limit=par + SPARE_TURNS,
            still=True,
            par=par,
        )
        return check_map(msgspec.json.decode(msgspec.json.encode(file)))

    def orders(self) -> Iterator[Order]:
        ids = self._ids()
        for unit, _, to in self.plan:
            if to is None:
                yield Shoot(ids[unit], RED_BASE)
            elif not isinstance(to, Figure):
                yield Go(ids[unit], xy(to))
            elif to.side == unit.side:
                yield Board(ids[unit], ids[to])
            else:
                yield Shoot(ids[unit], ids[to])

    def _ids(self) -> dict[Figure, str]:
        """Each side's units of a kind are numbered from left to right."""
        ids, numbers = {}, Counter[str]()
        for unit in sorted(self.figures, key=lambda unit: (unit.side, unit.kind, xy(unit.at))):
            prefix = "br"[unit.side] + unit.kind[0]
            numbers[prefix] += 1
            ids[unit] = f"{prefix}{numbers[prefix]}"
        return ids
