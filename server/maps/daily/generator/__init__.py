"""Makes the daily sheet from its date alone."""

from datetime import date
from itertools import count

import msgspec

from ....engine.punball.figures import FULL_PULL, PERFECT_MS
from ....engine.punball.map_file import check_map
from ....engine.punball.map_format import COVER, BadMap, MapFile, Placement
from ....engine.punball.sheet import Sheet
from ....engine.punball.state import Strike
from ....engine.state import Action
from .chance import Chance
from .outlines import dot, line, xy
from .places import PLACES
from .sketch import Sketch, rounded


def generate(day: date) -> tuple[Sheet, tuple[Action, ...]]:
    """The day's still map, and a solution that wins it in `par` turns with timing `off`."""
    for attempt in count():
        chance = Chance(day.isoformat(), attempt)
        place = chance.pick(PLACES)
        sketch = Sketch(chance, place.goal_inset, bridged=True)
        place.draw(sketch)
        tank = rounded(sketch.home + 2 * sketch.ahead)
        cover, water = sketch.region(*COVER), sketch.region("water")
        ring = [rounded(tank + sketch.ahead * 1j ** (n / 6) * (5 + n % 3)) for n in range(-8, 9)]
        reds = [
            red
            for red in chance.shuffled(ring)
            if sketch.has_on_paper(red, 1)
            and not cover.dwithin(line([tank, red]), 0.5)
            and not water.intersects(dot(red))
        ][:4]
        if len(reds) < 4:
            continue
        units = [Placement("bt1", "tank", 0, xy(tank))]
        units += [Placement(f"rt{n}", "tank", 1, xy(red)) for n, red in enumerate(reds, 1)]
        terrain = tuple(piece.terrain for piece in sketch.pieces)
        bases = xy(sketch.home), xy(sketch.goal)
        name = chance.pick(place.names)
        file = MapFile(2, name, sketch.size, terrain, bases, tuple(units), 4, 8, True, 4)
        try:
            sheet = check_map(msgspec.json.decode(msgspec.json.encode(file)))
        except BadMap:
            continue
        pulls = [FULL_PULL * (tank - red) / abs(tank - red) for red in reds]
        return sheet, tuple(Strike("bt1", xy(pull), PERFECT_MS) for pull in pulls)
    raise AssertionError
