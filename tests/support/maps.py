"""Small Punball maps, and actions to play on them, as a client would send both."""

import json
from math import dist
from pathlib import Path

KINDS = {"s": "soldier", "t": "tank", "j": "jet", "b": "boat"}


def box(kind, left, top, right, bottom):
    return {"kind": kind, "polygon": [[left, top], [right, top], [right, bottom], [left, bottom]]}


def disc(kind, x, y, radius):
    return {"kind": kind, "circle": [x, y, radius]}


def sketch(*terrain, size=(30, 30), bases=((2, 28), (28, 2)), **units):
    """A map. Each unit's id gives its kind, and a capital makes it side 1's: t1=(5, 5), S1=(9, 5)."""
    return {
        "format": 1,
        "name": "Sketch",
        "size": list(size),
        "terrain": list(terrain),
        "bases": [list(base) for base in bases],
        "units": [
            {"id": id, "kind": KINDS[id[0].lower()], "side": int(id[0].isupper()), "at": list(at)}
            for id, at in units.items()
        ],
    }


DUEL = sketch(t1=(10, 15), s1=(10, 20), T1=(18, 15))
"""Side 0 wins with one strike to the east."""
EAST, WEST, NORTH, SOUTH = (-110, 0), (110, 0), (0, 110), (0, -110)
"""Full pulls that send a stroke that way."""


def gesture(do, unit, pull, hold_ms=760):
    return {"do": do, "unit": unit, "pull": list(pull), "hold_ms": hold_ms}


def strike(unit, pull=EAST, hold_ms=760):
    return gesture("strike", unit, pull, hold_ms)


def move(unit, pull=EAST, hold_ms=760):
    return gesture("move", unit, pull, hold_ms)


def land(distance):
    return {"do": "land", "distance": distance}


def pull_towards(start, end, pixels=110):
    return [(a - b) * pixels / dist(start, end) for a, b in zip(start, end, strict=True)]


def largest_map():
    """A map at every limit: two comb-shaped waters that cross, 498 trees, and 64 units a side."""

    def comb(flip):
        teeth = [(5 + n * 0.036, 20 + 60 * (n % 2)) for n in range(2498)]
        corners = [*teeth, (96, 12), (4, 12)]
        return {"kind": "water", "polygon": [[round(v, 3) for v in p[::flip]] for p in corners]}

    trees = [disc("tree", 14 + n % 25 * 3, 20 + n // 25 * 3, 0.4) for n in range(498)]
    units = {f"t{n}": (14 + n * 1.2, 98) for n in range(64)}
    units |= {f"T{n}": (14 + n * 1.2, 2) for n in range(64)}
    return sketch(comb(1), comb(-1), *trees, size=(100, 100), bases=((5, 98), (5, 2)), **units)


def reeds():
    """A jet that flies east crosses 2,500 slivers of water. It is slow to check and to play on."""
    return json.loads((Path(__file__).parent.parent / "data/reeds.json").read_bytes())


def small(document, **rules):
    """The map in format 2, with these of its fields."""
    return {**document, "format": 2, **rules}


PUZZLE = small(DUEL, still=True, turn_limit=5, par=1)
