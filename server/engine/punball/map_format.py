"""The map file's structure and limits."""

from typing import Literal

from ..errors import BadOptions
from ..state import Side, Value
from .figures import BASE_HITS, Kind
from .state import Point

MAP_FORMAT = 2
"""The newest format. Every older one opens too."""
FORMAT_2_FIELDS = ("base_hits", "turn_limit", "still", "par")
LARGEST_FILE = 256 * 1024
LONGEST_SIDE = 100
MOST_SHAPES = 500
MOST_VERTICES = 5000
MOST_UNITS_A_SIDE = 64
LONGEST_MAP_NAME = 80
FARTHEST_COORDINATE = 10_000
MOST_TURNS = 1000
MOST_FAULTS = 20

TerrainKind = Literal["tree", "rock", "ridge", "ruin", "water", "bridge"]
COVER: tuple[TerrainKind, ...] = ("tree", "rock", "ridge", "ruin")


class Terrain(Value, frozen=True):
    kind: TerrainKind
    circle: tuple[float, float, float] | None = None
    polygon: tuple[Point, ...] | None = None


class Placement(Value, frozen=True):
    id: str
    kind: Kind
    side: Side
    at: Point


class MapFile(Value, frozen=True):
    format: int
    name: str
    size: Point
    terrain: tuple[Terrain, ...]
    bases: tuple[Point, Point]
    units: tuple[Placement, ...]

    # Format 2. In a format 1 file these are unknown fields, and so ignored.
    base_hits: int = BASE_HITS
    turn_limit: int | None = None
    still: bool = False
    """Side 1 never acts."""
    par: int | None = None


class BadMap(BadOptions):
    """A map cannot be played on."""
