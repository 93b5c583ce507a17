"""A map made ready for play."""

from math import inf

from msgspec import json

from .figures import BASE_RADIUS, KINDS
from .layer import Layer
from .map_format import COVER, MapFile, Terrain
from .shapes import Circle, Polygon, Ray, Shape
from .spans import SLIVER
from .state import Unit

RADII = {kind: figures.radius for kind, figures in KINDS.items()}
WIDEST_BODY = max(RADII.values())


class Sheet:
    """Everything about a round that no action changes."""

    def __init__(self, file: bytes) -> None:
        """`file` is canonical JSON that has been checked: see `map_file.read_map`."""
        plan = json.decode(file, type=MapFile)
        self.file = file
        self.name = plan.name
        self.size = plan.size
        self.bases = tuple(Circle(x, y, BASE_RADIUS) for x, y in plan.bases)
        self.armies = {unit.id: Unit(unit.kind, unit.side, unit.at) for unit in plan.units}

        def shapes(*kinds: str) -> list[Shape]:
            return [shape_of(piece) for piece in plan.terrain if piece.kind in kinds]

        self.obstacles = Layer([*shapes(*COVER), *self.bases], plan.size, WIDEST_BODY)
        """Cover and the bases: all that stops both a strike and a path."""
        self.waters = Layer(shapes("water"), plan.size, SLIVER)
        self.bridges = Layer(shapes("bridge"), plan.size, SLIVER)
        self.water = bool(self.waters.shapes)

    def room_ahead(self, ray: Ray, body: float = 0.0) -> float:
        """How far a body of this radius can go before it touches the sheet's edge."""
        x, y, dx, dy = ray
        width, height = self.size
        across = ((width - body if dx > 0 else body) - x) / dx if dx else inf
        down = ((height - body if dy > 0 else body) - y) / dy if dy else inf
        return across if across < down else down


def shape_of(piece: Terrain) -> Shape:
    return Circle(*piece.circle) if piece.circle else Polygon(piece.polygon or ())
