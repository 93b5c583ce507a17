"""The small things that many places have: houses, copses, lone trees and stones."""

from collections.abc import Sequence

from shapely.geometry.base import BaseGeometry

from ....engine.punball.map_format import TerrainKind
from .chance import Chance
from .outlines import blob, wall
from .sketch import Sketch

_TRIES = 12
_HOUSE_PLANS = (
    (-1 + 1j, -1 - 1j, 1 - 1j),
    (-1 + 1j, -1 - 1j, 1 - 1j, 1 + 0.3j),
    (0.1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j, 1 - 0.1j),
    (-1 + 0.2j, -1 - 1j, 1 - 1j, 1 + 1j),
)
"""The corners that are still standing, of a house two units square."""


def house(chance: Chance, centre: complex, street: complex, size: float = 1.4) -> BaseGeometry:
    facing = street * chance.pick((1, 1j, -1, -1j))
    wide, deep = size * chance.between(0.95, 1.2), size * chance.between(0.8, 1)
    plan = chance.pick(_HOUSE_PLANS)
    return wall(chance, [centre + facing * complex(p.real * wide, p.imag * deep) for p in plan])


def add_house(sketch: Sketch) -> None:
    chance = sketch.chance
    for _ in range(0 if sketch.sparse else _TRIES):
        centre = sketch.anywhere()
        outline = house(chance, centre, sketch.ahead * chance.turn(0.4), 1.15)
        if sketch.has_on_paper(centre, 2) and sketch.fit("ruin", outline, 0.7):
            return


def add_masses(sketch: Sketch, kind: TerrainKind, count: int, radius: float = 1.6) -> None:
    """Copses, crags or pools, in the open."""
    chance = sketch.chance
    for _ in range(count * _TRIES):
        stretch = chance.direction() * chance.between(1, 1.6)
        outline = blob(chance, sketch.anywhere(), radius * chance.between(0.85, 1.15), stretch)
        count -= sketch.fit(kind, outline)
        if not count:
            return


def frame(sketch: Sketch, kinds: Sequence[TerrainKind], count: int) -> None:
    """Woods or hills that reach in from the corners, and then from the long edges."""
    chance, (width, height) = sketch.chance, sketch.size
    corners = [complex(x, y) for x in (0, width) for y in (0, height)]
    edges = [complex(x, height * y) for x in (-0.8, width + 0.8) for y in (0.33, 0.66)]
    for centre in chance.shuffled(corners) + chance.shuffled(edges):
        kind, stretch = chance.pick(kinds), 1.35j if centre in edges else 1.3 * chance.pick((1, 1j))
        for radius in (chance.between(3.2, 4.2), 2.7) if centre in corners else (2.7,):
            if count and sketch.fit(kind, blob(chance, centre, radius, stretch), 0.8):
                count -= 1
                break


def scatter(sketch: Sketch, kind: TerrainKind, clumps: int) -> None:
    """Trees or stones, alone or in twos and threes, each smaller than the one before."""
    chance = sketch.chance
    clumps = 1 if sketch.sparse else clumps
    for _ in range(clumps * _TRIES):
        centre, radius = sketch.anywhere(), chance.between(0.65, 0.95)
        if not sketch.fit_round(kind, centre, radius, gap=1.2):
            continue
        for _ in range(chance.integer(0, 2)):
            radius = max(0.5, radius * 0.85)
            sketch.fit_round(kind, centre + chance.direction() * (radius + 1.1), radius, gap=0.1)
        clumps -= 1
        if not clumps:
            return
