"""A map drawn in text, two characters to a square."""

from math import ceil

import numpy as np
from msgspec import json

from .map_format import MapFile
from .point_queries import distances_to
from .sheet import Sheet, shape_of

_MARKS = {"water": "~", "bridge": "=", "ridge": "^", "ruin": "#", "rock": "o", "tree": "*"}
"""Later ones are drawn over earlier ones."""
LEGEND = (
    "  ".join(f"{mark} {kind}" for kind, mark in _MARKS.items())
    + "\n0 1 bases  s soldier  t tank  j jet  b boat; side 1's are in capitals"
)
_TOLERANCE = 0.25
"""A shape this near the middle of a character shows in it, so that thin walls are drawn."""


def draw_map(sheet: Sheet) -> str:
    game_map = json.decode(sheet.file, type=MapFile)
    width, height = ceil(2 * game_map.size[0]), ceil(game_map.size[1])
    xs, ys = np.meshgrid((np.arange(width) + 0.5) / 2, np.arange(height) + 0.5)
    canvas = np.full(xs.shape, " ")
    for kind, mark in _MARKS.items():
        for shape in (shape_of(piece) for piece in game_map.terrain if piece.kind == kind):
            canvas[distances_to(shape, xs, ys, _TOLERANCE) < _TOLERANCE] = mark
    for side, base in enumerate(sheet.bases):
        canvas[distances_to(base, xs, ys, _TOLERANCE) <= 0] = str(side)
    for unit in game_map.units:
        letter = unit.kind[0].upper() if unit.side else unit.kind[0]
        canvas[int(unit.at[1]), int(2 * unit.at[0])] = letter
    edge = f"+{'-' * width}+"
    return "\n".join([edge, *(f"|{''.join(row)}|" for row in canvas), edge])
