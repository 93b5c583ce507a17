"""The ideas in which the base falls: for each, the armies for a plan of `par` turns."""

import numpy as np
import shapely

from ....engine.punball.figures import KINDS, Kind
from ....engine.punball.point_queries import FloatArray
from .armies import ON_FOOT, add_blue, add_companion, screen_reds, share_out
from .draft import Draft, Step
from .ground import lines_from
from .shelters import DOOR_DISTANCE, back_door, enclose_base, fortify_base
from .sketch import rounded
from .tours import add_tour


def siege(draft: Draft, par: int) -> None:
    _storm(draft, par, back_door(draft.sketch, 1.3 if par > 5 else 0.8), guarded=False)


def guard(draft: Draft, par: int) -> None:
    _storm(draft, par, back_door(draft.sketch, 1.1 if par > 6 else 0.5), guarded=True)


def _storm(draft: Draft, par: int, door: complex, guarded: bool) -> None:
    """One unit fells the base through its door. Destroying red's army takes a little longer."""
    chance, base = draft.chance, draft.sketch.goal
    if guarded:
        fortify_base(draft, door, 0.98)
    else:
        enclose_base(draft, door, 0.9)
    guards = [draft.add(1, "tank", rounded(base + door * DOOR_DISTANCE))] if guarded else []
    turns = par - len(guards)
    kind = "tank" if guarded else chance.pick(ON_FOOT if turns > 5 else (*ON_FOOT, "jet"))

    ground = draft.ground
    moves, fewest = (_moves_to_door(draft, kind, door, safe) for safe in (True, False))
    suitable = (ground.along < 0.45) & (moves == fewest) & (moves < turns)
    suitable &= moves >= max(turns - 3, 2)
    hero = add_blue(draft, kind, draft.sketch.at(0.14, chance.spread(4)), suitable)
    add_companion(draft, hero)

    add_tour(draft, hero, hero.at, share_out(draft, turns + 1, max(turns - 4, 2)))
    draft.plan.clear()
    stop = ground.nearest(hero.at)
    while moves[stop]:
        nearer = ground.steps(kind, True)[stop] & (moves < moves[stop])
        start, stop = stop, draft.choose(nearer & draft.vacant(0.95))
        draft.plan.append(Step(hero, ground.at[start], complex(ground.at[stop])))
    draft.base_hits = turns - len(draft.plan)
    draft.plan += [Step(hero, ground.at[stop], red) for red in guards + [None] * draft.base_hits]
    screen_reds(draft)


def _moves_to_door(draft: Draft, kind: Kind, door: complex, safe: bool) -> FloatArray:
    """For each spot, how many moves it is from a shot at the base, in through its door."""
    ground, sill = draft.ground, draft.sketch.goal + door * DOOR_DISTANCE
    outside = (ground.at - sill) / door
    facing = abs(outside.imag) < (0.35 if safe else 0.85) * outside.real + 0.15
    facing &= outside.real > (1.2 if safe else 0)
    facing &= abs(outside) < KINDS[kind].fires - (1.7 if safe else 0.9)
    facing &= ~shapely.dwithin(ground.solid, lines_from(sill + 0.6 * door, ground.at), 0.2 * safe)
    return np.floor(ground.travel(kind, facing, safe))
