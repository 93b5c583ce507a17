"""Cover that is built for a puzzle's sake, round red's base and red's units."""

from cmath import rect
from math import asin, tau

import shapely
from shapely.geometry.base import BaseGeometry

from ....engine.punball.map_format import COVER
from .draft import DeadEnd, Draft
from .outlines import WALL_THICKNESS, arc, blob, disc, heading, hedge, line, strip, wall
from .sketch import Sketch

DOOR_DISTANCE = 2.1
"""From the base's centre to the middle of a wall round it."""


def back_door(sketch: Sketch, least_radians: float) -> complex:
    """A direction from the base, turned at least so far from home, towards open ground if any."""
    fixed = [piece.outline for piece in sketch.pieces if piece.kind in COVER and not piece.is_loose]

    def openness(door: complex) -> tuple[bool, bool]:
        outside = sketch.goal + 4.5 * door
        blocked = shapely.intersects(line([sketch.goal, outside]), fixed).any()
        return not blocked, sketch.has_on_paper(outside, 0.5)

    turns = [side * (least_radians + step / 5) for side in (1, -1) for step in range(4)]
    door = max(
        sketch.chance.shuffled(-sketch.ahead * rect(1, turn) for turn in turns), key=openness
    )
    if sketch.keep is None:
        return door
    return min((sketch.keep * 1j**n for n in range(4)), key=lambda side: abs(side - door))


def enclose_base(draft: Draft, door: complex, width: float) -> None:
    """Surround the base with the place's own material or a wall, but for a door of this width."""
    sketch, chance, base = draft.sketch, draft.chance, draft.sketch.goal
    material = chance.pick((draft.place.material, "ruin"))
    if material == "ruin" and (sketch.keep is not None or chance.happens(0.5)):
        return fortify_base(draft, door, width)
    _clear_yard(sketch, door)

    def ring(radius: float, gap: float, step: float = 1.4) -> list[complex]:
        half = asin(gap / 2 / radius)
        return arc(base, door * rect(radius, half), tau - 2 * half, step)

    if material == "tree":
        sketch.add("tree", hedge(chance, ring(DOOR_DISTANCE + 0.25, width + 1.3)))
    elif material == "rock":
        for stone in ring(DOOR_DISTANCE + 0.3, width + 1.55):
            sketch.add_round("rock", stone, chance.between(0.74, 0.82))
    else:
        sketch.add("ruin", wall(chance, ring(DOOR_DISTANCE, width, step=0.9)))


def fortify_base(draft: Draft, door: complex, width: float) -> None:
    """Build a square fort round the base, with a door of exactly this width."""
    sketch, chance, base = draft.sketch, draft.chance, draft.sketch.goal
    _clear_yard(sketch, door)
    jamb = 1j * width / 2 / DOOR_DISTANCE
    plan = (1 + jamb, 1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j, 1 - jamb)
    corners = [base + door * DOOR_DISTANCE * point for point in plan]
    sketch.add("ruin", strip(corners, WALL_THICKNESS))
    if sketch.keep is None:
        for corner in chance.shuffled(corners[1:-1])[: chance.pick((1, 2, 4))]:
            sketch.add_round("ruin", corner + 0.1 * heading(base, corner), 0.7)


def _clear_yard(sketch: Sketch, door: complex) -> None:
    if sketch.keep is None:
        _make_way(sketch, disc(sketch.goal, 2.9))
        sketch.erase(strip([sketch.goal, sketch.goal + 6 * door], 1.8))


def shield_base(draft: Draft, facing: complex) -> None:
    """Put a crescent of wood, crag or wall on one side of the base."""
    sketch, chance, base = draft.sketch, draft.chance, draft.sketch.goal
    if sketch.keep is not None:
        corners = sorted(
            (sketch.keep * (1 + 1j) * 1j**n for n in range(4)), key=lambda c: abs(c - facing)
        )
        path = [base + 2.7 * corners[n] for n in (1, 0, 2)]
        sketch.add("ruin", strip(path, WALL_THICKNESS))
    elif draft.place.material == "ruin":
        path = [base + facing * corner for corner in (-0.3 + 3j, 2.5 + 1.7j, 2.5 - 1.7j, -0.3 - 3j)]
        _make_way(sketch, outline := wall(chance, path))
        sketch.add("ruin", outline)
        sketch.add_round("ruin", path[chance.integer(1, 2)], 0.8)
    else:
        outline = blob(chance, base + 1.7 * facing, 2.4, 1.5j * facing) - blob(chance, base, 1.9)
        outline = outline.buffer(-0.35).buffer(0.35, quad_segs=2).simplify(0.08)
        _make_way(sketch, outline)
        sketch.add("tree" if draft.place.material == "tree" else "ridge", outline)


def _make_way(sketch: Sketch, shape: BaseGeometry) -> None:
    sketch.erase(shape)
    if (shape & sketch.region("water", "bridge")).area > 0.6:
        raise DeadEnd("a shelter would stand in water")


def pen(draft: Draft, unit: complex, facing: complex) -> bool:
    """Wall a unit in on three sides, if that is in nobody's way."""
    sketch, chance = draft.sketch, draft.chance
    mouth = heading(unit, facing) * chance.turn(0.08)
    if chance.happens(0.5):
        path = [unit + mouth * 1.05 * corner for corner in (0.9 + 1j, -1 + 1j, -1 - 1j, 0.9 - 1j)]
    else:
        path = arc(unit, mouth * rect(1.2, 0.8), tau - 1.6, step=0.7)
    outline = wall(chance, path)
    taken = draft.in_use() | sketch.region("water", "bridge", *COVER).buffer(-0.15)
    if fits := outline.disjoint(taken | disc(sketch.goal, 1.6) | disc(sketch.home, 1.6)):
        sketch.add("ruin", outline)
    return fits


def screen(draft: Draft, unit: complex) -> None:
    """Put a tree or a stone between a unit and blue's side, if that is in nobody's way."""
    sketch, chance, in_use = draft.sketch, draft.chance, draft.in_use()
    kind = draft.place.material if draft.place.material != "ruin" else "tree"
    for _ in range(4):
        radius = chance.between(0.6, 0.85)
        centre = unit + heading(unit, sketch.home) * chance.turn(1) * (radius + 0.85)
        if disc(centre, radius).disjoint(in_use) and sketch.fit_round(kind, centre, radius, 0.3):
            return
