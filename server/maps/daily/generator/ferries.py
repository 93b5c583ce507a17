"""A plan that begins with a crossing by boat."""

import numpy as np
import shapely

from ....engine.punball.figures import BOARDING_REACH, KINDS, WADING_REACH, Kind
from .draft import DeadEnd, Draft, Figure, Step
from .ground import distances, lines_from
from .tours import Wishes

_CLEARANCE = 0.4


def add_crossing(draft: Draft, kind: Kind) -> tuple[Figure, complex, Wishes]:
    """Add a boat and its passenger, and plan three turns: to board, to sail and to land.

    Returns the passenger, its landing, and what the rest of its tour needs to make the crossing
    worth while.
    """
    ground, sketch = draft.ground, draft.sketch
    if ground.water.is_empty:
        raise DeadEnd("no water")
    near_side = ground.travel(kind, abs(ground.at - sketch.home) < 2.5) < np.inf
    shore = ground.water.boundary | ground.solid | sketch.region("bridge")
    points = np.concatenate([ground.lattice, ground.lattice + 0.5j]).round(2)
    berths = points[(distances(ground.water, points) == 0) & (distances(shore, points) > 0.7)]

    gangways = abs(ground.at[:, None] - berths)
    boardable = gangways < BOARDING_REACH - 0.2
    start = draft.choose(near_side & boardable.any(axis=1), merit=-ground.along)
    hero = draft.add(0, kind, ground.at[start])
    boat = draft.add(0, "boat", berths[gangways[start].argmin()])

    voyages = abs(berths - boat.at)
    sailable = (voyages > 2.5) & (voyages < KINDS["boat"].moves - 0.2)
    sailable &= ~shapely.dwithin(shore, lines_from(boat.at, berths), _CLEARANCE)
    for berth in sorted(berths[sailable].tolist(), key=lambda berth: abs(berth - sketch.goal))[:12]:
        ways = lines_from(berth, ground.at)
        landings = ~near_side & (abs(ground.at - berth) < KINDS[kind].moves - 0.2)
        landings[landings] = ~shapely.dwithin(ground.solid, ways[landings], _CLEARANCE) & (
            shapely.length(shapely.intersection(ground.water, ways[landings])) < WADING_REACH - 0.4
        )
        if (landings := landings & (ground.along > 0.45)).any():
            landing = complex(ground.at[draft.choose(landings, merit=ground.along, best=0.15)])
            draft.plan += [
                Step(hero, hero.at, boat),
                Step(boat, boat.at, berth),
                Step(hero, berth, landing),
            ]
            beyond = ~ground.in_sight_of(kind, near_side)
            ashore = ~near_side & (gangways[:, sailable] < KINDS[kind].moves - 1).any(axis=1)
            return hero, landing, Wishes(key_spots=beyond, other_starts=ashore)
    raise DeadEnd("the boat can reach no far shore")
