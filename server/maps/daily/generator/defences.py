"""Keeping red's base from being the quick way to win, where the idea is to destroy the army."""

import shapely

from ....engine.punball.figures import BASE_HITS, BASE_RADIUS, KINDS, Kind
from ....engine.punball.map_format import COVER
from .draft import DeadEnd, Draft
from .ground import lines_from
from .outlines import heading
from .shelters import back_door, enclose_base, shield_base


def protect_base(draft: Draft, par: int, attackers: dict[complex, Kind]) -> None:
    """Shelter the base just enough that felling it should take more than `par` turns."""
    wanted = par + 1 - BASE_HITS
    moves, start = _quickest_attack(draft, attackers)
    if moves < wanted:
        level = (wanted - int(moves)) * (2 if attackers[start] == "jet" else 1)
        shelter_base(draft, level, heading(draft.sketch.goal, start))
        del draft.ground
        if _quickest_attack(draft, attackers)[0] < wanted:
            raise DeadEnd("the base is too open")


def shelter_base(draft: Draft, level: int, facing: complex) -> None:
    """`level` is about how many more moves it is to take."""
    if level == 1:
        shield_base(draft, facing)
    else:
        enclose_base(draft, back_door(draft.sketch, 2 if level == 2 else 2.5), 1)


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
