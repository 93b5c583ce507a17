"""A sheet: a map opened for play, with its shapes indexed."""

from math import inf

from msgspec import json

from .figures import BASE_RADIUS, KINDS
from .map_format import COVER, MapFile, Terrain
from .shapes import Circle, Polygon, Ray, Shape
from .spans import SHORTEST_SPAN
from .spatial_index import SpatialIndex
from .state import Unit

RADII = {kind: figures.radius for kind, figures in KINDS.items()}
LARGEST_RADIUS = max(RADII.values())


class Sheet:
    """Everything about a round that no action changes."""

    def __init__(self, file: bytes) -> None:
        """`file` is canonical JSON that has been checked: see `map_file.read_map`."""
        game_map = json.decode(file, type=MapFile)
        self.file = file
        self.format = game_map.format
        self.name = game_map.name
        self.base_hits, self.turn_limit = game_map.base_hits, game_map.turn_limit
        self.still, self.par = game_map.still, game_map.par
        self.size = game_map.size
        self.bases = tuple(Circle(x, y, BASE_RADIUS) for x, y in game_map.bases)
        self.armies = {unit.id: Unit(unit.kind, unit.side, unit.at) for unit in game_map.units}
        """Both sides' units at the start of a round."""

        def shapes(*kinds: str) -> list[Shape]:
            return [shape_of(piece) for piece in game_map.terrain if piece.kind in kinds]

        self.obstacles = SpatialIndex([*shapes(*COVER), *self.bases], game_map.size, LARGEST_RADIUS)
        """Cover and the bases, which stop a strike, and the move of anything but a jet."""
        self.waters = SpatialIndex(shapes("water"), game_map.size, SHORTEST_SPAN)
        self.bridges = SpatialIndex(shapes("bridge"), game_map.size, SHORTEST_SPAN)
        self.has_water = bool(self.waters.shapes)
        """Whether the map has any water."""

    def distance_to_edge(self, ray: Ray, body_radius: float = 0.0) -> float:
        """How far a body of this radius can go before it touches the sheet's edge."""
        x, y, dx, dy = ray
        width, height = self.size
        across = ((width - body_radius if dx > 0 else body_radius) - x) / dx if dx else inf
        down = ((height - body_radius if dy > 0 else body_radius) - y) / dy if dy else inf
        return across if across < down else down


def shape_of(piece: Terrain) -> Shape:
    return Circle(*piece.circle) if piece.circle else Polygon(piece.polygon or ())
