"""The ideas in which red's army is destroyed: for each, the armies for a plan of `par` turns."""

from ....engine.punball.figures import Kind
from .armies import ON_FOOT, add_blue, add_companion, add_hero, screen_reds, share_out
from .defences import protect_base, shelter_base
from .draft import DeadEnd, Draft, Figure
from .ferries import add_crossing
from .outlines import heading
from .shelters import pen
from .sketch import rounded
from .tours import FEWEST_PENS, Wishes, add_tour


def vantage(draft: Draft, par: int) -> None:
    moves = 1 if par == 4 else 2
    _hunt(draft, draft.chance.pick(ON_FOOT), [0] * moves + [par - moves])


def patrol(draft: Draft, par: int) -> None:
    kinds: tuple[Kind, ...] = ON_FOOT if par < 9 else ("soldier",)
    _hunt(draft, draft.chance.pick(kinds), share_out(draft, par))


def hop(draft: Draft, par: int) -> None:
    _hunt(draft, "jet", share_out(draft, par, moves=2))


def column(draft: Draft, par: int) -> None:
    kills = [0, par - 5, 3]
    _hunt(draft, "tank", kills, Wishes(in_column=True))


def pens(draft: Draft, par: int) -> None:
    kind: Kind = draft.chance.pick(("tank", "soldier", "jet" if par < 6 else "tank"))
    moves = 1 if par == 4 else 2 if par < 8 else 3
    _hunt(draft, kind, share_out(draft, par, moves), Wishes(penned=True))


def pincer(draft: Draft, par: int) -> None:
    chance, sketch = draft.chance, draft.sketch
    kinds = chance.shuffled(chance.pick((ON_FOOT, ("soldier", "soldier"))))
    starts = sketch.at(0.1, 6), sketch.at(chance.pick((0.2, 0.35, 0.5)), -9)
    protect_base(draft, par, dict(zip(starts, kinds, strict=True)))
    heroes = [add_blue(draft, kind, start) for kind, start in zip(kinds, starts, strict=True)]
    ground = draft.ground
    for hero, other, turns in zip(heroes, heroes[::-1], (par // 2, par - par // 2), strict=True):
        own_half = abs(ground.at - hero.at) < abs(ground.at - other.at) + 1
        unseen = ~ground.shots(other.kind, False)[ground.nearest(other.at)]
        add_tour(draft, hero, hero.at, share_out(draft, turns), Wishes(spots=own_half & unseen))
    screen_reds(draft)


def friend(draft: Draft, par: int) -> None:
    """The tank could hit a target at once, but for one of its own soldiers."""
    tank = add_hero(draft, "tank", par)
    ground = draft.ground
    start = ground.nearest(tank.at)
    tempting = ground.shots("tank", True)[start] & (ground.apart[start] > 8.7)
    wishes = Wishes(key_spots=tempting, key_stop=1)
    kills = [0, 3] if par == 4 else [0, (par - 2) // 2, (par - 1) // 2]
    add_tour(draft, tank, tank.at, kills, wishes)
    target = next(u for u in draft.figures if u.side and tempting[ground.nearest(u.at)])
    draft.add(0, "soldier", rounded(tank.at + 1.3 * heading(tank.at, target.at)))
    screen_reds(draft)


def ferry(draft: Draft, par: int) -> None:
    kind = draft.chance.pick(("soldier", *ON_FOOT))
    if par > 6:
        shelter_base(draft, level=1 if par < 9 else 2, facing=-draft.sketch.ahead)
    hero, landing, wishes = add_crossing(draft, kind)
    moves = int(par + draft.chance.integer(0, 2) > 8)
    add_tour(draft, hero, landing, share_out(draft, par - 3, moves, from_stop=0), wishes)
    screen_reds(draft)


def _hunt(draft: Draft, kind: Kind, kills: list[int], wishes: Wishes | None = None) -> None:
    """One unit destroys every red one. Sometimes it has a companion, as a false lead."""
    hero = add_hero(draft, kind, sum(kills) + len(kills) - 1)
    add_companion(draft, hero)
    add_tour(draft, hero, hero.at, kills, wishes)
    if wishes and wishes.penned:
        built = [pen(draft, to.at, stop) for _, stop, to in draft.plan if isinstance(to, Figure)]
        if sum(built) < FEWEST_PENS:
            raise DeadEnd("there is no room for the pens")
    else:
        screen_reds(draft)
