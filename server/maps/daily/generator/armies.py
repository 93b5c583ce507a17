"""What every idea does to set out the armies."""

import numpy as np

from ....engine.punball.figures import Kind
from ....engine.punball.point_queries import BoolArray
from .defences import protect_base
from .draft import Draft, Figure
from .ground import distances
from .shelters import screen

ON_FOOT: tuple[Kind, ...] = ("tank", "soldier")
MOST_REDS = 6


def add_hero(draft: Draft, kind: Kind, par: int) -> Figure:
    """Add the unit that will do the work: near its base, or already out on a flank."""
    chance, sketch = draft.chance, draft.sketch
    if kind != "jet" and chance.happens(0.3):
        start = sketch.at(chance.between(0.25, 0.45), chance.sign() * 9)
    else:
        start = sketch.at(0.1, chance.spread(6))
    protect_base(draft, par, {start: kind})
    return add_blue(draft, kind, start)


def add_blue(draft: Draft, kind: Kind, near: complex, among: BoolArray | bool = True) -> Figure:
    """Add a unit on the nearest spot that is dry, and clear of cover and of other units."""
    ground = draft.ground
    dry = distances(ground.water, ground.at) > 0.6
    roomy = dry & (ground.room > 0.9) & (abs(ground.at - draft.sketch.home) > 2.3)
    spot = draft.choose(roomy & among & draft.vacant(1.8), merit=-np.abs(ground.at - near), best=0)
    return draft.add(0, kind, ground.at[spot])


def add_companion(draft: Draft, hero: Figure) -> None:
    """Sometimes add a slower unit, so that the player must choose which to use."""
    if draft.chance.happens(0.75 if hero.kind == "jet" else 0.4):
        kind = draft.chance.pick(ON_FOOT) if hero.kind == "jet" else "soldier"
        add_blue(draft, kind, draft.sketch.at(0.1, draft.chance.spread(6)))


def screen_reds(draft: Draft) -> None:
    """Give cover to the red units that stand in the open."""
    for unit in draft.figures:
        if unit.side and draft.ground.room[draft.ground.nearest(unit.at)] > 1.6:
            screen(draft, unit.at)


def share_out(draft: Draft, turns: int, moves: int | None = None, from_stop: int = 1) -> list[int]:
    """How many kills to make after each move. The later stops get the most."""
    if moves is None:
        moves = max(round(turns * draft.chance.between(0.28, 0.4)), turns - MOST_REDS, 1)
    kills = [0] * (moves + 1)
    stops = range(moves, from_stop - 1, -1)[: draft.chance.integer(2, 3)]
    for number in range(turns - moves):
        kills[stops[number % len(stops)]] += 1
    return kills
