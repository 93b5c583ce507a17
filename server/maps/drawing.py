"""A map as a PNG, for the preview that a chat shows with a shared link.

Run as a module, it reads a checked map file and prints the picture.
"""

import sys
from io import BytesIO

import shapely
from msgspec import json
from PIL import Image, ImageDraw

from ..engine.punball.figures import BASE_RADIUS, Kind
from ..engine.punball.map_format import MapFile, Placement, Terrain, TerrainKind
from ..engine.punball.state import Point

SIZE = (1200, 630)
_OVERSAMPLING = 2
"""Pillow draws no smooth edges, so the picture is drawn this much larger and then reduced."""
_MARGIN = 24
_DESK, _PAPER, _GRID, _GRAPHITE = "#e4dac0", "#fbf7ea", "#d9e1e2", "#38373c"
_INKS = ("#1f4fb0", "#bf2a26")
_TERRAIN: dict[TerrainKind, tuple[str, str]] = {
    "water": ("#c9def0", "#5b8dbd"),
    "bridge": ("#e6cfa3", "#7a5a34"),
    "ridge": ("#d8cdbb", "#6b6257"),
    "ruin": ("#bdb6ae", _GRAPHITE),
    "rock": ("#cfcdcb", _GRAPHITE),
    "tree": ("#bfd3a3", "#566b3f"),
}
"""A fill and an outline. Later kinds are drawn over earlier ones."""
_RIGHT_HALVES: dict[Kind, list[Point]] = {
    "soldier": [(0, -0.45), (0.15, -0.3), (0.08, -0.15), (0.3, 0),
                (0.1, 0.05), (0.22, 0.45), (0, 0.2)],
    "tank": [(0.07, -0.75), (0.07, -0.35), (0.42, -0.35), (0.42, 0.5)],
    "jet": [(0, -0.65), (0.14, -0.15), (0.6, 0.25), (0.12, 0.22), (0.28, 0.55), (0, 0.45)],
    "boat": [(0, -0.75), (0.38, -0.2), (0.32, 0.6)],
}  # fmt: skip
"""Half of each unit's outline, in squares from its centre, as it faces up the sheet."""


def picture(file: bytes) -> bytes:
    game_map = json.decode(file, type=MapFile)
    width, height = (side * _OVERSAMPLING for side in SIZE)
    room = 2 * _MARGIN * _OVERSAMPLING
    scale = min((width - room) / game_map.size[0], (height - room) / game_map.size[1])
    sheet = _Drawing(game_map, scale).image
    card = Image.new("RGB", (width, height), _DESK)
    left, top = (width - sheet.width) // 2, (height - sheet.height) // 2
    card.paste("#c4b99d", (left + 8, top + 10, left + sheet.width + 8, top + sheet.height + 10))
    card.paste(sheet, (left, top))
    png = BytesIO()
    card.reduce(_OVERSAMPLING).save(png, "PNG")
    return png.getvalue()


class _Drawing:
    """The sheet alone, at `scale` pixels to a square."""

    def __init__(self, game_map: MapFile, scale: float) -> None:
        width, height = game_map.size
        self.image = Image.new("RGB", (round(width * scale), round(height * scale)), _PAPER)
        self._draw, self._scale = ImageDraw.Draw(self.image), scale
        self._in_view = shapely.box(-1, -1, width + 1, height + 1)
        self._line = max(2, round(scale / 12))
        for x in range(1, int(width) + 1):
            self._draw.line(self._pixels([(x, 0), (x, height)]), _GRID, 2)
        for y in range(1, int(height) + 1):
            self._draw.line(self._pixels([(0, y), (width, y)]), _GRID, 2)
        for kind, (fill, outline) in _TERRAIN.items():
            pieces = [piece for piece in game_map.terrain if piece.kind == kind]
            # Every outline comes before any fill, so that pieces which overlap look like one.
            for piece in pieces:
                self._piece(piece, outline, edge=True)
            for piece in pieces:
                self._piece(piece, fill, edge=False)
        for ink, base in zip(_INKS, game_map.bases, strict=True):
            self._base(base, ink)
        for unit in game_map.units:
            self._unit(unit, game_map.bases)

    def _piece(self, piece: Terrain, colour: str, *, edge: bool) -> None:
        """A shape may reach far off the sheet, which is slow to draw, so it is cut to the sheet."""
        if piece.circle:
            shape = shapely.Point(piece.circle[:2]).buffer(piece.circle[2])
        else:
            shape = shapely.Polygon(piece.polygon)
        parts = shapely.get_parts(shapely.intersection(shape, self._in_view))
        for part in parts[shapely.area(parts) > 0]:
            corners = self._pixels(shapely.get_coordinates(part).tolist())
            if edge:
                self._draw.line(corners, colour, 2 * self._line)
            else:
                self._draw.polygon(corners, colour)

    def _pixels(self, points: list[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def _base(self, at: Point, ink: str) -> None:
        (centre,) = self._pixels([at])
        self._draw.circle(centre, BASE_RADIUS * self._scale, _PAPER, ink, 2 * self._line)
        flag = [(-0.25, 0.55), (-0.25, -0.6), (0.55, -0.3), (-0.12, 0), (-0.12, 0.55)]
        self._draw.polygon(self._pixels([(at[0] + x, at[1] + y) for x, y in flag]), ink)

    def _unit(self, unit: Placement, bases: tuple[Point, Point]) -> None:
        half = _RIGHT_HALVES[unit.kind]
        faces_down = unit.kind != "soldier" and bases[1 - unit.side][1] > bases[unit.side][1]
        outline = [*half, *((-x, y) for x, y in reversed(half))]
        corners = [(unit.at[0] + x, unit.at[1] + (-y if faces_down else y)) for x, y in outline]
        self._draw.polygon(self._pixels(corners), _INKS[unit.side])


if __name__ == "__main__":
    sys.stdout.buffer.write(picture(sys.stdin.buffer.read()))
