"""The bot's choice of action."""

from math import dist
from random import Random

from ...engine.punball.figures import FULL_PULL, KINDS, PERFECT_MS
from ...engine.punball.lines import first_hit
from ...engine.punball.shapes import towards
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Land, Move, PunballState, Strike
from ...engine.state import Action


def choose(state: PunballState, sheet: Sheet, rng: Random) -> Action:
    if state.streak is not None:
        return Land(state.streak.clear[-1][1])
    fighters = {n: u for n, u in state.units.items() if u.kind != "boat" and not u.aboard}
    mine = [n for n, u in state.units.items() if u.side == state.turn and u.kind != "boat"]
    for name in fighters.keys() & mine:
        unit = fighters[name]
        for target, enemy in fighters.items():
            if enemy.side != unit.side and dist(unit.at, enemy.at) < KINDS[unit.kind].fires:
                ray, _ = towards(unit.at, enemy.at)
                hit = first_hit(sheet, state.units, ray, KINDS[unit.kind].fires)[1]
                if hit is not None and hit.id == target:
                    return Strike(name, (-FULL_PULL * ray[2], -FULL_PULL * ray[3]), PERFECT_MS)
    name = rng.choice(mine)
    base = sheet.bases[1 - state.turn]
    ray, _ = towards(state.units[name].at, (base.x + rng.gauss(0, 9), base.y))
    return Move(name, (-FULL_PULL * ray[2], -FULL_PULL * ray[3]), PERFECT_MS)
