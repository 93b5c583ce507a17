"""For each idea, how to place the armies so that a plan of `par` turns shows it."""

import numpy as np
import shapely

from ....engine.punball.figures import BASE_HITS, BASE_RADIUS, KINDS, Kind
from ....engine.punball.map_format import COVER
from ....engine.punball.point_queries import BoolArray, FloatArray
from .draft import DeadEnd, Draft, Figure, Step
from .ferries import add_crossing
from .ground import distances, lines_from
from .outlines import heading
from .shelters import DOOR_DISTANCE, back_door, enclose_base, fortify_base, pen, screen, shield_base
from .sketch import rounded
from .tours import FEWEST_PENS, Wishes, add_tour

MOST_REDS = 6
_ON_FOOT: tuple[Kind, ...] = ("tank", "soldier")


def vantage(draft: Draft, par: int) -> None:
    moves = 1 if par == 4 else 2
    _hunt(draft, draft.chance.pick(_ON_FOOT), [0] * moves + [par - moves])


def patrol(draft: Draft, par: int) -> None:
    kinds: tuple[Kind, ...] = _ON_FOOT if par < 9 else ("soldier",)
    _hunt(draft, draft.chance.pick(kinds), _share_out(draft, par))


def hop(draft: Draft, par: int) -> None:
    _hunt(draft, "jet", _share_out(draft, par, moves=2))


def column(draft: Draft, par: int) -> None:
    kills = [0, par - 5, 3]
    _hunt(draft, "tank", kills, Wishes(in_column=True))


def pens(draft: Draft, par: int) -> None:
    kind: Kind = draft.chance.pick(("tank", "soldier", "jet" if par < 6 else "tank"))
    moves = 1 if par == 4 else 2 if par < 8 else 3
    _hunt(draft, kind, _share_out(draft, par, moves), Wishes(penned=True))


def pincer(draft: Draft, par: int) -> None:
    chance, sketch = draft.chance, draft.sketch
    kinds = chance.shuffled(chance.pick((_ON_FOOT, ("soldier", "soldier"))))
    starts = sketch.at(0.1, 6), sketch.at(chance.pick((0.2, 0.35, 0.5)), -9)
    _protect_base(draft, par, dict(zip(starts, kinds, strict=True)))
    heroes = [_muster(draft, kind, start) for kind, start in zip(kinds, starts, strict=True)]
    ground = draft.ground
    for hero, other, turns in zip(heroes, heroes[::-1], (par // 2, par - par // 2), strict=True):
        own_half = abs(ground.at - hero.at) < abs(ground.at - other.at) + 1
        unseen = ~ground.shots(other.kind, False)[ground.nearest(other.at)]
        add_tour(draft, hero, hero.at, _share_out(draft, turns), Wishes(spots=own_half & unseen))
    _screen_reds(draft)


def friend(draft: Draft, par: int) -> None:
    """The tank could hit a target at once, but for one of its own soldiers."""
    tank = _lead(draft, "tank", par)
    ground = draft.ground
    start = ground.nearest(tank.at)
    tempting = ground.shots("tank", True)[start] & (ground.apart[start] > 8.7)
    wishes = Wishes(key_spots=tempting, key_stop=1)
    kills = [0, 3] if par == 4 else [0, (par - 2) // 2, (par - 1) // 2]
    add_tour(draft, tank, tank.at, kills, wishes)
    target = next(u for u in draft.figures if u.side and tempting[ground.nearest(u.at)])
    draft.add(0, "soldier", rounded(tank.at + 1.3 * heading(tank.at, target.at)))
    _screen_reds(draft)


def ferry(draft: Draft, par: int) -> None:
    kind = draft.chance.pick(("soldier", *_ON_FOOT))
    if par > 6:
        _shelter_base(draft, level=1 if par < 9 else 2, facing=-draft.sketch.ahead)
    hero, landing, wishes = add_crossing(draft, kind)
    moves = int(par + draft.chance.integer(0, 2) > 8)
    add_tour(draft, hero, landing, _share_out(draft, par - 3, moves, from_stop=0), wishes)
    _screen_reds(draft)


def siege(draft: Draft, par: int) -> None:
    _storm(draft, par, back_door(draft.sketch, 1.3 if par > 5 else 0.8), guarded=False)


def guard(draft: Draft, par: int) -> None:
    _storm(draft, par, back_door(draft.sketch, 1.1 if par > 6 else 0.5), guarded=True)


def _hunt(draft: Draft, kind: Kind, kills: list[int], wishes: Wishes | None = None) -> None:
    """One unit destroys every red one. Sometimes it has a companion, who is of no use."""
    hero = _lead(draft, kind, sum(kills) + len(kills) - 1)
    _add_companion(draft, hero)
    add_tour(draft, hero, hero.at, kills, wishes)
    if wishes and wishes.penned:
        built = [pen(draft, to.at, stop) for _, stop, to in draft.plan if isinstance(to, Figure)]
        if sum(built) < FEWEST_PENS:
            raise DeadEnd("there is no room for the pens")
    else:
        _screen_reds(draft)


def _storm(draft: Draft, par: int, door: complex, guarded: bool) -> None:
    """One unit fells the base through its door. Destroying red's army takes a little longer."""
    chance, base = draft.chance, draft.sketch.goal
    if guarded:
        fortify_base(draft, door, 0.98)
    else:
        enclose_base(draft, door, 0.9)
    guards = [draft.add(1, "tank", rounded(base + door * DOOR_DISTANCE))] if guarded else []
    turns = par - len(guards)
    kind = "tank" if guarded else chance.pick(_ON_FOOT if turns > 5 else (*_ON_FOOT, "jet"))

    ground = draft.ground
    moves, fewest = (_moves_to_door(draft, kind, door, safe) for safe in (True, False))
    suitable = (ground.along < 0.45) & (moves == fewest) & (moves < turns)
    suitable &= moves >= max(turns - 3, 2)
    hero = _muster(draft, kind, draft.sketch.at(0.14, chance.spread(4)), suitable)
    _add_companion(draft, hero)

    add_tour(draft, hero, hero.at, _share_out(draft, turns + 1, max(turns - 4, 2)))
    draft.plan.clear()
    stop = ground.nearest(hero.at)
    while moves[stop]:
        nearer = ground.steps(kind, True)[stop] & (moves < moves[stop])
        start, stop = stop, draft.choose(nearer & draft.vacant(0.95))
        draft.plan.append(Step(hero, ground.at[start], complex(ground.at[stop])))
    draft.base_hits = turns - len(draft.plan)
    draft.plan += [Step(hero, ground.at[stop], red) for red in guards + [None] * draft.base_hits]
    _screen_reds(draft)


def _moves_to_door(draft: Draft, kind: Kind, door: complex, safe: bool) -> FloatArray:
    """For each spot, how many moves it is from a shot at the base, in through its door."""
    ground, sill = draft.ground, draft.sketch.goal + door * DOOR_DISTANCE
    outside = (ground.at - sill) / door
    facing = abs(outside.imag) < (0.35 if safe else 0.85) * outside.real + 0.15
    facing &= outside.real > (1.2 if safe else 0)
    facing &= abs(outside) < KINDS[kind].fires - (1.7 if safe else 0.9)
    facing &= ~shapely.dwithin(ground.solid, lines_from(sill + 0.6 * door, ground.at), 0.2 * safe)
    return np.floor(ground.travel(kind, facing, safe))


def _share_out(draft: Draft, turns: int, moves: int | None = None, from_stop: int = 1) -> list[int]:
    """How many kills to make after each move. The later stops get the most."""
    if moves is None:
        moves = max(round(turns * draft.chance.between(0.28, 0.4)), turns - MOST_REDS, 1)
    kills = [0] * (moves + 1)
    stops = range(moves, from_stop - 1, -1)[: draft.chance.integer(2, 3)]
    for number in range(turns - moves):
        kills[stops[number % len(stops)]] += 1
    return kills


def _lead(draft: Draft, kind: Kind, par: int) -> Figure:
    """Add the unit that will do the work: near its base, or already out on a flank."""
    chance, sketch = draft.chance, draft.sketch
    if kind != "jet" and chance.happens(0.3):
        start = sketch.at(chance.between(0.25, 0.45), chance.sign() * 9)
    else:
        start = sketch.at(0.1, chance.spread(6))
    _protect_base(draft, par, {start: kind})
    return _muster(draft, kind, start)


def _protect_base(draft: Draft, par: int, attackers: dict[complex, Kind]) -> None:
    """Shelter the base just enough that felling it should take more than `par` turns."""
    wanted = par + 1 - BASE_HITS
    moves, start = _quickest_attack(draft, attackers)
    if moves < wanted:
        level = (wanted - int(moves)) * (2 if attackers[start] == "jet" else 1)
        _shelter_base(draft, level, heading(draft.sketch.goal, start))
        del draft.ground
        if _quickest_attack(draft, attackers)[0] < wanted:
            raise DeadEnd("the base is too open")


def _quickest_attack(draft: Draft, attackers: dict[complex, Kind]) -> tuple[float, complex]:
    """How many moves bring the base in range, and from which start."""
    ground, base = draft.ground, draft.sketch.goal
    in_view = ~shapely.intersects(draft.sketch.region(*COVER), lines_from(base, ground.at))
    attacks = []
    for start, kind in attackers.items():
        in_range = abs(ground.at - base) < KINDS[kind].fires + BASE_RADIUS
        moves = ground.travel(kind, in_view & in_range, safe=False)
        attacks.append((moves[ground.nearest(start)], start))
    return min(attacks, key=lambda attack: attack[0])


def _shelter_base(draft: Draft, level: int, facing: complex) -> None:
    """`level` is about how many more moves it is to take."""
    if level == 1:
        shield_base(draft, facing)
    else:
        enclose_base(draft, back_door(draft.sketch, 2 if level == 2 else 2.5), 1)


def _muster(draft: Draft, kind: Kind, near: complex, among: BoolArray | bool = True) -> Figure:
    ground = draft.ground
    dry = distances(ground.water, ground.at) > 0.6
    roomy = dry & (ground.room > 0.9) & (abs(ground.at - draft.sketch.home) > 2.3)
    spot = draft.choose(roomy & among & draft.vacant(1.8), merit=-np.abs(ground.at - near), best=0)
    return draft.add(0, kind, ground.at[spot])


def _add_companion(draft: Draft, hero: Figure) -> None:
    if draft.chance.happens(0.75 if hero.kind == "jet" else 0.4):
        kind = draft.chance.pick(_ON_FOOT) if hero.kind == "jet" else "soldier"
        _muster(draft, kind, draft.sketch.at(0.1, draft.chance.spread(6)))


def _screen_reds(draft: Draft) -> None:
    """Give cover to the red units that stand in the open."""
    for unit in draft.figures:
        if unit.side and draft.ground.room[draft.ground.nearest(unit.at)] > 1.6:
            screen(draft, unit.at)
