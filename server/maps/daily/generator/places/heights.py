"""Places among mountains and stones."""

from cmath import rect
from math import tau

from ..outlines import arc, blob, disc
from ..scenery import add_house, add_masses, frame, scatter
from ..sketch import Sketch


def mountain_pass(sketch: Sketch) -> None:
    chance = sketch.chance
    middle, slant = chance.between(0.45, 0.55), chance.spread(0.025)
    peak = blob(chance, sketch.at(middle, 0, 0.8), 2.6, 1.3 * chance.direction(), rough=0.14)
    sketch.spill("ridge", peak)
    for aside in (-10, 10):
        flank = blob(chance, sketch.at(middle + slant * aside, aside), 4, 1.5 * sketch.aside)
        sketch.spill("ridge", flank - peak.buffer(chance.between(1.8, 2.5), quad_segs=2))
    frame(sketch, ("ridge", "ridge", "tree"), 3)
    scatter(sketch, "rock", 3)
    scatter(sketch, "tree", 2)


def gorge(sketch: Sketch) -> None:
    chance = sketch.chance
    for along, side in ((0.32, 1), (0.68, -1)):
        stretch = 3.8 * sketch.aside * chance.turn(0.15)
        centre = sketch.at(along, side * chance.between(5.5, 7))
        spur = blob(chance, centre, 1.7, stretch) | blob(
            chance, centre - side * 4 * sketch.aside, 2
        )
        foot = blob(chance, sketch.at(along, side * 10.5), 4, 1.2 * sketch.ahead)
        sketch.spill("ridge", spur | foot)
    frame(sketch, ("ridge", "tree"), 2)
    if chance.happens(0.6):
        add_masses(sketch, "water", 1, 1.4)
    add_house(sketch)
    scatter(sketch, "rock", 3)
    scatter(sketch, "tree", 2)


def stone_ring(sketch: Sketch) -> None:
    chance, centre = sketch.chance, sketch.at(0.52, 0, 1)
    radius, count, start = chance.between(4, 4.9), chance.integer(9, 11), chance.direction()
    for step in range(count):
        stone = centre + start * rect(radius, tau * step / count) + chance.offset(0.15)
        sketch.fit_round("rock", stone, chance.between(0.65, 0.9), gap=0.2)
    if chance.happens(0.5):
        sketch.add_round(chance.pick(("rock", "tree")), centre, 1.1)
    else:
        for step in range(3):
            sketch.add_round("rock", centre + start * rect(1.4, tau * step / 3), 0.6)
    sketch.clearings |= disc(centre, radius + 1.3)
    frame(sketch, ("tree", "ridge", "rock"), 4)
    add_masses(sketch, "tree", 1, 1.4)
    scatter(sketch, "tree", 4)


def crater(sketch: Sketch) -> None:
    chance, centre = sketch.chance, sketch.at(0.5, 0, 0.8)
    radius, start = chance.between(4.2, 4.7), chance.direction()
    for step in range(3):
        path = arc(centre, start * rect(radius, tau * step / 3), tau / 3 - 1.05)
        rim = blob(chance, path[0], 1.15)
        for point in path[1:]:
            rim |= blob(chance, point, 1.15 if point == path[-1] else 1.55)
        sketch.spill("ridge", rim.simplify(0.15))
    sketch.add("water", blob(chance, centre, 1.5))
    frame(sketch, ("ridge", "rock"), 3)
    scatter(sketch, "rock", 3)
    scatter(sketch, "tree", 1)
