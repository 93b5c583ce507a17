"""A sheet's terrain while it is being drawn."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from ....engine.punball.map_format import COVER, Terrain, TerrainKind
from .chance import Chance
from .outlines import blob, disc, dot, heading, simple_polygons, strip, xy

SIZES = ((16, 22), (17, 22), (17, 23), (17, 24), (18, 24), (18, 25))
BRIDGE_WIDTH = 1.9
_LONGEST_BRIDGE = 6.2
_BLEED = 0.5
"""How far a shape reaches off the sheet, so that no outline is drawn along the edge."""
_GRID = 0.05
"""Every point is rounded to this, which hides the last bits in which machines may differ."""
_THINNEST = 0.28
_SMALLEST_AREA = 0.5
_LARGEST_LOOSE_AREA = 14


class Piece(NamedTuple):
    kind: TerrainKind
    outline: BaseGeometry
    terrain: Terrain

    @property
    def is_loose(self) -> bool:
        """Whether it is small enough to be removed without spoiling the place."""
        return self.kind in COVER and self.outline.area <= _LARGEST_LOOSE_AREA


class Sketch:
    """Blue's base is at `home` and red's at `goal`. Places are drawn along the line between them,
    which runs up or down the sheet at some slant, so no two drawings of a place are alike.
    """

    def __init__(self, chance: Chance, goal_inset: float, *, bridged: bool, sparse: bool) -> None:
        self.chance = chance
        self.bridged = bridged
        """If not, every bridge is drawn broken."""
        self.sparse = sparse
        """If so, most small scenery is left out, to make room for what an idea will build."""
        self.size = width, height = chance.pick(SIZES)
        self.paper = shapely.box(0, 0, width, height)
        self.pieces: list[Piece] = []

        self.keep: complex | None = None
        """If the place has a square keep round red's base, the way that one side faces."""

        side, end = chance.sign(), 1 if chance.happens(0.65) else -1
        home = complex(side * chance.between(0.3, 1) * (width / 2 - 2), end * (height / 2 - 2.2))
        across = -side * chance.pick((1, 1, 0.6, 0, -0.4)) * (width / 2 - goal_inset)
        goal = complex(across, -end * (height / 2 - goal_inset - chance.pick((0, 0, 1))))
        centre = complex(width, height) / 2
        self.home, self.goal = rounded(centre + home), rounded(centre + goal)
        self.ahead = heading(self.home, self.goal)
        self.aside = self.ahead * 1j * chance.sign()
        self.clearings = blob(chance, self.home, 2.4) | blob(chance, self.goal, 2.4)
        """Kept free of terrain, for the bases."""

    def at(self, along: float, aside: float = 0, jitter: float = 0) -> complex:
        """`along` is 0 at home and 1 at the goal. `aside` and `jitter` are in squares."""
        on_line = self.home + (self.goal - self.home) * along
        return on_line + self.aside * aside + self.chance.offset(jitter)

    def anywhere(self) -> complex:
        width, height = self.size
        return complex(self.chance.between(1, width - 1), self.chance.between(1, height - 1))

    def has_on_paper(self, point: complex, margin: float) -> bool:
        width, height = self.size
        return margin <= point.real <= width - margin and margin <= point.imag <= height - margin

    def region(self, *kinds: TerrainKind) -> BaseGeometry:
        return shapely.union_all([piece.outline for piece in self.pieces if piece.kind in kinds])

    def has_room(self, shape: BaseGeometry, gap: float) -> bool:
        others = [piece.outline for piece in self.pieces]
        return not (shape.intersects(self.clearings) or shapely.dwithin(shape, others, gap).any())

    def add(self, kind: TerrainKind, shape: BaseGeometry) -> None:
        width, height = self.size
        shape &= shapely.box(-_BLEED, -_BLEED, width + _BLEED, height + _BLEED)
        for polygon in simple_polygons(shape, _GRID):
            if (polygon & self.paper).area >= _SMALLEST_AREA:
                corners = tuple(xy(rounded(complex(*at))) for at in polygon.exterior.coords[1:])
                self.pieces.append(Piece(kind, polygon, Terrain(kind, polygon=corners)))

    def add_round(self, kind: TerrainKind, centre: complex, radius: float) -> None:
        centre, radius = rounded(centre), round(radius, 2)
        if self.has_on_paper(centre, 0):
            terrain = Terrain(kind, circle=(*xy(centre), radius))
            self.pieces.append(Piece(kind, disc(centre, radius), terrain))

    def spill(self, kind: TerrainKind, shape: BaseGeometry) -> None:
        """Add a large shape, less the clearings and any slivers that they leave of it."""
        if shape.intersects(self.clearings):
            core = (shape - self.clearings).buffer(-_THINNEST / 2, join_style="mitre")
            shape = core.buffer(_THINNEST / 2, join_style="mitre")
        self.add(kind, shape)

    def fit(self, kind: TerrainKind, shape: BaseGeometry, gap: float = 1.3) -> bool:
        """Add a shape only if there is room for it."""
        if fits := self.has_room(shape, gap):
            self.add(kind, shape)
        return fits

    def fit_round(
        self, kind: TerrainKind, centre: complex, radius: float, gap: float = 0.5
    ) -> bool:
        if fits := self.has_on_paper(centre, radius) and self.has_room(disc(centre, radius), gap):
            self.add_round(kind, centre, radius)
        return fits

    def erase(self, shape: BaseGeometry) -> None:
        """Remove the trees, stones and walls that touch a shape, but no large feature."""
        self.pieces = [p for p in self.pieces if not (p.is_loose and p.outline.intersects(shape))]

    def bridge(self, over: complex, direction: complex) -> bool:
        """Span the water at a point, from bank to bank, unless they are too far apart."""
        water = self.region("water")
        banks = []
        for step in (direction / 4, -direction / 4):
            bank = over
            while water.intersects(dot(bank)):
                bank += step
            banks.append(bank + 2.5 * step)
        near, far = banks
        if abs(far - near) > _LONGEST_BRIDGE:
            return False
        if self.bridged:
            self.add("bridge", strip(banks, BRIDGE_WIDTH))
        else:
            self.add("bridge", strip([near, near - 1.3 * direction], BRIDGE_WIDTH))
            self.add("bridge", strip([far, far + 1.1 * direction], BRIDGE_WIDTH))
        self.clearings |= disc(near, 1.2) | disc(far, 1.2)
        return True


def rounded(point: complex) -> complex:
    return complex(*(round(round(value / _GRID) * _GRID, 2) for value in xy(point)))
