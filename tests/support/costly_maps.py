"""Maps that pass every check, each made to cost the bot as much as it can in one way."""

import json
from pathlib import Path

from tests.support.maps import box, disc, largest_map, sketch

WHOLE = {"size": (100, 100), "bases": ((5, 98), (95, 2))}
CORNERS = {"t1": (2, 90), "T1": (98, 10), "S1": (98, 12), "J1": (98, 14)}


def _stored(name):
    return json.loads((Path(__file__).parents[1] / "data" / f"{name}.json").read_text())


def _crowd(kind, gap, left, top):
    """64 units a side, as close as they can stand, with the sides mixed."""
    places = [
        (left + (n % 12 + n // 12 % 2 / 2) * gap, top + n // 12 * gap * 0.87) for n in range(128)
    ]
    return {f"{kind.upper() if n % 2 else kind}{n}": at for n, at in enumerate(places)}  # fmt: skip


def _slanted_comb(kind):
    """Each of its 5,000 edges crosses most of the bot's rows, and most of its columns too."""
    teeth = [(n * 0.002 + 100 * (n % 2), 100 * (n % 2)) for n in range(4997)]
    corners = [*teeth, (300, -50), (-300, -50), (-300, -10)]
    return {"kind": kind, "polygon": [[round(x - 5, 3), y] for x, y in corners]}


def plain(number):
    """An empty 100 x 100 map, which differs from that of any other number."""
    return sketch(**WHOLE, **CORNERS) | {"name": f"Plain {number}"}


def costly_maps():
    walled_in = box("ruin", 0, 94, 10, 95), box("ruin", 9, 94, 10, 100)
    spread = {f"{'tsjTSJ'[n % 6]}{n}": (12 + n % 12 * 7, 8 + n // 12 * 8) for n in range(126)}
    return {
        "zigzag-bridge": _stored("zigzag-bridge"),
        "reeds": _stored("reeds"),
        "crossed combs": largest_map(),
        "slanted comb": sketch(_slanted_comb("rock"), **WHOLE, **CORNERS),
        "wide discs": sketch(*(disc("bridge", 50, 50, 50 + n / 99) for n in range(500)), **WHOLE, **CORNERS),
        "crowd of tanks": sketch(**WHOLE, **_crowd("t", 0.901, 40, 40)),
        "crowd of soldiers": sketch(**WHOLE, **_crowd("s", 0.601, 40, 40)),
        "walled-in base": sketch(*walled_in, **WHOLE, **spread),
    }  # fmt: skip
