"""Places among trees."""

from itertools import product

import shapely

from ..outlines import blob, curve, hedge, ribbon, wall
from ..scenery import add_house, add_masses, frame, scatter
from ..sketch import Sketch


def forest(sketch: Sketch) -> None:
    chance = sketch.chance
    for along, aside in ((0.35, 2), (0.65, -2)):
        stretch = 1.5 * sketch.aside * chance.turn(0.7)
        sketch.spill("tree", blob(chance, sketch.at(along, aside, 0.7), 1.8, stretch))
    frame(sketch, ("tree",), 7)
    add_masses(sketch, "tree", 2, 1.3)
    add_masses(sketch, "water", 1, 1.1)
    scatter(sketch, "tree", 3)
    scatter(sketch, "rock", 1)


def glades(sketch: Sketch) -> None:
    chance = sketch.chance
    sides = [sketch.at(0.4, 4, 0.8), sketch.at(0.6, -4, 0.8)]
    open_ground = [blob(chance, centre, 3.1) for centre in sides]
    open_ground += [blob(chance, sketch.at(end), 3.5, 1.3 * sketch.aside) for end in (0, 1)]
    for side in sides:
        bend = side + (side - sketch.at(0.5)) * 0.3
        open_ground.append(ribbon(chance, curve([sketch.home, bend, sketch.goal]), 2.3))
    if chance.happens(0.6):
        open_ground.append(ribbon(chance, curve([sides[0], sketch.at(0.5, 0, 1), sides[1]]), 1.9))
    sketch.spill("tree", (sketch.paper.buffer(1) - shapely.union_all(open_ground)).simplify(0.1))
    for centre in sides:
        spot = centre + chance.offset(0.7)
        sketch.fit_round(chance.pick(("rock", "ruin", "tree")), spot, 0.75, gap=1)
    scatter(sketch, "rock", 2)


def fields(sketch: Sketch) -> None:
    chance, middle = sketch.chance, sketch.at(0.5, 0, 1)
    furrow = sketch.ahead * chance.turn(0.35)
    for row, column in product((-0.5, 0.5), range(-2, 3)):
        corner = middle + furrow * complex(row * 6.6, (column + row / 2) * 6.8)
        left, right, spur = (furrow * chance.between(2, 2.2) * way for way in (1j, -1j, 1))
        outline = hedge(chance, [corner + left, corner, corner + right])
        if chance.happens(0.8):
            outline |= hedge(chance, [corner, corner + spur * 1.4 * chance.sign()])
        sketch.spill("tree", outline)
    add_house(sketch)
    add_masses(sketch, "water", 1, 1.1)
    frame(sketch, ("tree",), 2)
    scatter(sketch, "tree", 3)


def orchard(sketch: Sketch) -> None:
    chance, middle = sketch.chance, sketch.at(0.5, 0, 0.8)
    rows = sketch.ahead * chance.turn(0.6)
    for corner in (1 + 1j, -1 - 1j):
        plan = (5.6 + 1j, 5.6 + 5.8j, 1 + 5.8j)
        path = [middle + rows * complex(p.real * corner.real, p.imag * corner.imag) for p in plan]
        sketch.spill("ruin", wall(chance, path))
    for row, column in product((-1.5, -0.5, 0.5, 1.5), repeat=2):
        trunk = middle + rows * complex(row * 2.6, column * 2.7) + chance.offset(0.12)
        if chance.happens(0.92):
            sketch.fit_round("tree", trunk, chance.between(0.7, 0.85), gap=0.2)
    add_house(sketch)
    add_masses(sketch, "water", 1, 1.3)
    frame(sketch, ("tree",), 2)
    scatter(sketch, "rock", 1)
