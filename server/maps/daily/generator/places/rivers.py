"""Places with a river to cross."""

from collections.abc import Sequence

from ..outlines import area, blob, curve, heading, ribbon
from ..scenery import add_house, add_masses, frame, scatter
from ..sketch import Sketch


def flow(sketch: Sketch, through: Sequence[complex], width: float) -> list[complex]:
    """Draw a river, and return its middle line. One with no bridges is wider, for a boat."""
    course = curve(through)
    sketch.spill("water", ribbon(sketch.chance, course, width + (0 if sketch.bridged else 0.9)))
    return course


def cross(sketch: Sketch, course: Sequence[complex], near: complex) -> None:
    """Bridge a river at right angles, as near to a point as the sheet's edges allow."""
    inner = range(1, len(course) - 1)
    step = min(inner, key=lambda n: (not sketch.has_on_paper(course[n], 2), abs(course[n] - near)))
    sketch.bridge(course[step], 1j * heading(course[step - 1], course[step + 1]))


def river(sketch: Sketch) -> None:
    chance = sketch.chance
    middle, slant, bend = chance.between(0.42, 0.55), chance.spread(0.018), chance.sign() * 0.08
    bends = [
        sketch.at(middle + slant * aside + bend * (-1) ** step, aside, 0.6)
        for step, aside in enumerate((-22, -11, -5, 0, 5, 11, 22))
    ]
    course = flow(sketch, bends, chance.between(2.4, 3.2))
    cross(sketch, course, sketch.at(middle, chance.between(3.5, 7)))
    if sketch.bridged and chance.happens(0.5):
        cross(sketch, course, sketch.at(middle, -6))
    frame(sketch, ("tree", "tree", "ridge"), 3)
    add_house(sketch)
    add_masses(sketch, "tree", 1, 1.4)
    scatter(sketch, "tree", 3)
    scatter(sketch, "rock", 1)


def meander(sketch: Sketch) -> None:
    plan = ((-0.3, 16), (0.1, 7), (0.28, 3), (0.16, -5), (0.58, -7), (0.58, 0), (0.6, 5.5))
    plan_end = ((0.82, 7.5), (1.1, 6), (1.6, 12))
    bends = [sketch.at(along, aside, 0.6) for along, aside in plan + plan_end]
    course = flow(sketch, bends, 2)
    cross(sketch, course, sketch.at(0.27, sketch.chance.between(-2, 1)))
    cross(sketch, course, sketch.at(0.57, sketch.chance.between(2, 5)))
    frame(sketch, ("tree",), 3)
    add_masses(sketch, "tree", 2, 1.3)
    scatter(sketch, "tree", 4)


def fork(sketch: Sketch) -> None:
    meeting = sketch.at(0.5, 3.5, 1)
    trunk = [sketch.at(0.6, 22), sketch.at(0.44, 9, 1), meeting]
    for plan in (((0.33, 0), (0.3, -6), (0, -20)), ((0.68, 0), (0.7, -6), (1.1, -20))):
        arm = [sketch.at(along, aside, 0.6) for along, aside in plan]
        course = flow(sketch, trunk + arm, 2)
        cross(sketch, course, sketch.at(plan[0][0], sketch.chance.between(-6, -2)))
    frame(sketch, ("ridge", "tree"), 3)
    add_house(sketch)
    scatter(sketch, "rock", 2)
    scatter(sketch, "tree", 3)


def moat(sketch: Sketch) -> None:
    chance, keep = sketch.chance, sketch.goal
    facing = sketch.keep = sketch.ahead * chance.turn(0.5)
    corners = [facing * corner for corner in (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)]
    island = area(keep + 3.3 * corner for corner in corners).buffer(0.5, quad_segs=2)
    water = island.buffer(1.8 if sketch.bridged else 2.4, quad_segs=3)
    outflow = [keep, sketch.at(0.55, 3, 1), sketch.at(0.42, 8, 1), sketch.at(0.1, 20)]
    sketch.spill("water", (water | ribbon(chance, curve(outflow), 2.2)) - island)
    for corner in corners:
        sketch.add_round("ruin", keep + 2.7 * corner, 0.8)
    gates = [gate for gate in (1j, -1j, -1) if sketch.has_on_paper(keep + 7 * facing * gate, 0)]
    for gate in chance.shuffled(gates)[:2]:
        sketch.bridge(keep + 4.6 * facing * gate, facing * gate)
    sketch.clearings |= blob(chance, keep, 4)
    frame(sketch, ("tree",), 2)
    add_house(sketch)
    add_masses(sketch, "tree", 1, 1.4)
    scatter(sketch, "tree", 4)
