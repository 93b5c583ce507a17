"""Places with walls."""

from itertools import pairwise, product
from math import tau

from ..outlines import arc, disc, heading, strip, wall
from ..scenery import add_house, add_masses, frame, house, scatter
from ..sketch import Sketch


def village(sketch: Sketch) -> None:
    chance, green = sketch.chance, sketch.at(0.5, 0, 1.5)
    street = sketch.ahead * chance.turn(0.5)
    sketch.add_round(chance.pick(("ruin", "tree")), green, 0.85)
    for row, column in chance.shuffled(product(range(-2, 3), repeat=2)):
        plot = green + street * complex(row * 4.9, column * 4.9 + row % 2 * 2) + chance.offset(0.3)
        if sketch.has_on_paper(plot, 1.2) and abs(plot - green) > 3:
            sketch.fit("ruin", house(chance, plot, street * chance.turn(0.08)), gap=1.1)
    frame(sketch, ("tree",), 2)
    scatter(sketch, "tree", 4)


def rampart(sketch: Sketch) -> None:
    chance = sketch.chance
    middle, slant, shift = chance.between(0.48, 0.58), chance.spread(0.02), chance.spread(1.2)
    asides = [shift + 5 * step - 2.5 for step in range(-3, 5)]
    towers = [
        sketch.at(middle + slant * aside + 0.04 * (-1) ** step, aside, 0.3)
        for step, aside in enumerate(asides)
    ]
    stretches = list(pairwise(towers))
    inside = [(a, b) for a, b in stretches if sketch.has_on_paper((a + b) / 2, 1.2)]
    for start, end in stretches:
        if (start, end) in (inside[0], inside[-1]):
            breach, along = (start + end) / 2, heading(start, end)
            sketch.spill("ruin", wall(chance, [start, breach - 0.8 * along]))
            sketch.spill("ruin", wall(chance, [breach + 0.8 * along, end]))
        else:
            sketch.spill("ruin", wall(chance, [start, end]))
        sketch.add_round("ruin", start, 0.95)
    frame(sketch, ("ridge", "tree"), 3)
    add_house(sketch)
    add_house(sketch)
    scatter(sketch, "tree", 3)
    scatter(sketch, "rock", 2)


def abbey(sketch: Sketch) -> None:
    chance, crossing = sketch.chance, sketch.at(0.52, 0, 0.6)
    east = sketch.aside * chance.turn(0.8)

    def plan(*points: complex) -> list[complex]:
        return [crossing + east * point for point in points]

    sketch.spill("ruin", wall(chance, arc(crossing + 3.4 * east, -2.5j * east, tau / 2)))
    for side in (1j, -1j):
        door = chance.between(-3.2, -1.8)
        west_end = plan(-5.6 + 0.9 * side, -5.6 + 2.5 * side, door - 0.8 + 2.5 * side)
        transept = plan(
            door + 0.9 + 2.5 * side, 0.4 + 2.5 * side, 0.4 + 4.3 * side, 2.6 + 4.3 * side
        )
        sketch.spill("ruin", wall(chance, west_end))
        sketch.spill("ruin", wall(chance, transept))
        for pillar in plan(-3.6 + side, -1.2 + side, 1.2 + side):
            if chance.happens(0.75):
                sketch.add_round("ruin", pillar, 0.4)
    sketch.clearings |= strip(plan(-5.6, 5.6), 5)
    frame(sketch, ("tree",), 3)
    add_masses(sketch, "water", 1, 1.3)
    scatter(sketch, "tree", 4)


def arena(sketch: Sketch) -> None:
    chance, centre = sketch.chance, sketch.at(0.52, 0, 0.7)
    for radius, count in ((5.3, 4), (2.5, 2)):
        start, gate = radius * chance.direction(), 1.9 / radius
        for step in range(count):
            path = arc(centre, start * 1j ** (4 // count * step), tau / count - gate)
            sketch.spill("ruin", wall(chance, path))
            if radius > 3 and chance.happens(0.6):
                sketch.add_round("ruin", path[1], 0.8)
    sketch.clearings |= disc(centre, 5.3)
    frame(sketch, ("tree", "rock"), 3)
    scatter(sketch, "rock", 2)
    scatter(sketch, "tree", 3)
