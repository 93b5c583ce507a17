"""Places by open water."""

from itertools import pairwise

import shapely

from ..outlines import blob, dot, heading
from ..scenery import add_house, add_masses, frame, scatter
from ..sketch import Sketch
from .rivers import cross, flow


def lake(sketch: Sketch) -> None:
    chance, middle = sketch.chance, sketch.at(0.5, 0, 0.8)
    water = blob(chance, middle, chance.between(3.9, 4.5), 1.2 * chance.direction())
    islet = middle + chance.offset(0.9)
    sketch.spill("water", water - blob(chance, islet, 1.6))
    sketch.add_round(chance.pick(("ruin", "tree", "rock")), islet, 0.85)
    for side in (1,) if sketch.bridged else (1, -1):
        mouth = middle + 3.2 * side * sketch.aside
        bends = [sketch.at(0.5, 7 * side, 1.2), sketch.at(0.5, 11 * side, 2.5)]
        course = flow(sketch, [mouth, *bends, sketch.at(0.5, 22 * side, 4)], 1.3)
        if sketch.bridged and sketch.has_on_paper(bends[0], 1.5):
            cross(sketch, course, bends[0])
    frame(sketch, ("tree", "ridge"), 3)
    add_masses(sketch, "tree", 1, 1.3)
    scatter(sketch, "tree", 3)
    scatter(sketch, "rock", 2)


def islands(sketch: Sketch) -> None:
    chance = sketch.chance
    ends = [sketch.at(-0.04), sketch.at(1.02)]
    land = [blob(chance, end, 4.3, 1.6 * sketch.aside * chance.turn(0.3)) for end in ends]
    between = [sketch.at(0.5, chance.between(3, 4), 0.6), sketch.at(0.47, -4, 1)]
    for centre, radius in zip(between, (2.7, 2.2), strict=True):
        isle = blob(chance, centre, radius, 1.2 * chance.direction())
        land.append(isle - shapely.union_all(land).buffer(1.2, quad_segs=3))
    sketch.spill("water", sketch.paper.buffer(1) - shapely.union_all(land))
    if sketch.bridged:
        water = sketch.region("water")
        for start, end in pairwise([ends[0], between[0], ends[1]]):
            way = [start + (end - start) * step / 20 for step in range(20)]
            if wet := [point for point in way if water.contains(dot(point))]:
                sketch.bridge(wet[len(wet) // 2], heading(start, end))
    sketch.fit_round("ruin", between[1] + chance.offset(0.5), 0.8, gap=0.1)
    for kind in ("tree", "rock", "tree") * 24:
        sketch.fit_round(kind, sketch.anywhere(), chance.between(0.55, 0.85), gap=0.35)
    _add_skerries(sketch)


def bay(sketch: Sketch) -> None:
    chance, middle = sketch.chance, sketch.chance.between(0.45, 0.55)
    inlet = blob(chance, sketch.at(middle, 4.5), 4, 1.8 * sketch.aside * chance.turn(0.3))
    sea = blob(chance, sketch.at(middle, 13), 7.5, 2.4 * sketch.ahead, rough=0.07)
    sketch.spill("water", (inlet | sea).buffer(1.5).buffer(-1.5).simplify(0.06))
    if not sketch.bridged:
        bends = [sketch.at(middle, aside, 1.5) for aside in (1, -5, -10, -22)]
        flow(sketch, bends, 1.3)
    _add_skerries(sketch)
    for aside in range(7, 0, -1):
        if sketch.fit_round("ruin", sketch.at(0.78, aside), 0.8, gap=0.2):
            break
    frame(sketch, ("ridge", "rock"), 2)
    add_house(sketch)
    scatter(sketch, "rock", 2)
    scatter(sketch, "tree", 3)


def marsh(sketch: Sketch) -> None:
    chance = sketch.chance
    for along, aside in ((0.33, 2.5), (0.64, -2.5)):
        stretch = 1.9 * sketch.aside * chance.turn(0.5)
        sketch.spill("water", blob(chance, sketch.at(along, aside, 1), 2, stretch, rough=0.16))
    add_masses(sketch, "water", 4, 1.6)
    frame(sketch, ("tree", "water"), 3)
    add_house(sketch)
    scatter(sketch, "tree", 6)


def _add_skerries(sketch: Sketch) -> None:
    """A few rocks in the sea, well away from any shore or bridge."""
    deep = sketch.region("water").buffer(-1.1) - sketch.region("bridge").buffer(1.5)
    points = [point for _ in range(16) if deep.contains(dot(point := sketch.anywhere()))]
    for point in points[:3]:
        if sketch.region("rock").disjoint(dot(point).buffer(1)):
            sketch.add_round("rock", point, sketch.chance.between(0.4, 0.75))
