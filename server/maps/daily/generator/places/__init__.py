"""The kinds of place that a daily sheet may show, in families that look alike."""

from collections.abc import Callable
from typing import NamedTuple

from .....engine.punball.map_format import TerrainKind
from ..sketch import Sketch
from . import heights, rivers, ruins, shores, woods


class Place(NamedTuple):
    draw: Callable[[Sketch], None]
    names: tuple[str, ...]
    """The page translates these: each is in `client/messages/en/dailySheets.yaml`."""
    material: TerrainKind
    """What a shelter is built of here."""
    navigable: bool = False
    goal_inset: float = 3.2
    """How far red's base stands from the sheet's edges, at least."""

    @property
    def id(self) -> str:
        return self.draw.__name__


FAMILIES = (
    (
        Place(rivers.river, ("Trout Stream", "Otter Ford", "Toll Bridge"), "ruin", True),
        Place(rivers.meander, ("Lazy Bend", "Willow Loop", "Eel Brook"), "tree", True),
        Place(rivers.fork, ("Waters Meet", "Heron Fork", "Twin Streams"), "rock", True),
        Place(rivers.moat, ("Swan Castle", "Four Towers", "Damp Keep"), "ruin", True, 6),
    ),
    (
        Place(ruins.village, ("Empty Village", "Cobble Lane", "Old Market"), "ruin"),
        Place(ruins.rampart, ("Border Wall", "Broken Gate", "Last Watch"), "ruin"),
        Place(ruins.abbey, ("Roofless Abbey", "Owl Chapel", "Silent Bells"), "ruin"),
        Place(ruins.arena, ("Old Arena", "Lion Court", "Round Walls"), "ruin"),
    ),
    (
        Place(heights.mountain_pass, ("Goat Pass", "Windy Gap", "Raven Peak"), "rock"),
        Place(heights.gorge, ("Echo Gorge", "Mule Track", "Zigzag Valley"), "rock"),
        Place(heights.stone_ring, ("Dancing Stones", "Moon Ring", "Sleeping Giants"), "rock"),
        Place(heights.crater, ("Cold Crater", "Cinder Bowl", "Hidden Pool"), "rock"),
    ),
    (
        Place(shores.lake, ("Mirror Lake", "Pike Water", "Hermit Lake"), "tree", True),
        Place(shores.islands, ("Puffin Isles", "Seal Rocks", "Castaway Sound"), "rock", True),
        Place(shores.bay, ("Lantern Bay", "Crab Cove", "Shipwreck Coast"), "rock", True),
        Place(shores.marsh, ("Frog Marsh", "Misty Fen", "Wet Boots"), "tree"),
    ),
    (
        Place(woods.forest, ("Badger Wood", "Acorn Forest", "Fox Thicket"), "tree"),
        Place(woods.glades, ("Deer Glades", "Lost Path", "Mushroom Dell"), "rock"),
        Place(woods.fields, ("Scarecrow Farm", "Barley Fields", "Hare Meadows"), "tree"),
        Place(woods.orchard, ("Plum Orchard", "Walled Garden", "Cider Rows"), "ruin"),
    ),
)
PLACES = tuple(place for family in FAMILIES for place in family)
