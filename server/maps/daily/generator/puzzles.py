"""Drafting sheets until the solver finds one fit to publish."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from shapely.errors import GEOSException

from ....engine.punball.figures import BASE_HITS
from ....engine.punball.map_format import BadMap
from ....engine.punball.sheet import Sheet
from ....engine.punball.state import PunballAction
from ...solver.orders import carry_out
from ...solver.replay import Unplayable, has_won, replay
from ...solver.solve import QUICK, USUAL, shortcut, solve
from .chance import Chance
from .draft import DeadEnd, Draft
from .ideas import STAND_INS
from .schedule import Brief, brief_for, stand_in_for
from .sketch import Sketch

PARS = range(4, 11)

# Work is counted, never timed, so that every machine gives up on a brief at the same draft.
_SOLVING_COST = 4
"""Solving a draft takes about as long as drawing this many."""
_WORK_PER_EASING = 16
_WORK_ON_IDEA, _WORK_ON_STAND_IN = 64, 24


class Puzzle(NamedTuple):
    sheet: Sheet
    solution: tuple[PunballAction, ...]
    brief: Brief
    """The date's own, unless that had to be eased."""


def make_puzzle(day: date) -> Puzzle:
    work = 0
    while True:
        brief = eased_brief(day, work)
        work += 1
        with suppress(DeadEnd, BadMap, Unplayable, GEOSException):
            draft = draw(brief, Chance(day.isoformat(), work))
            work += _SOLVING_COST
            return finish(draft, brief)


def eased_brief(day: date, work: int) -> Brief:
    """As drafts fail, ever lower pars will do, then another idea, and last the surest one."""
    brief = brief_for(day)
    if work >= _WORK_ON_IDEA:
        idea = stand_in_for(day) if work < _WORK_ON_IDEA + _WORK_ON_STAND_IN else STAND_INS[0]
        return brief._replace(idea=idea, pars=idea.pars)
    least = max(brief.pars.start - work // _WORK_PER_EASING, brief.idea.pars.start)
    return brief._replace(pars=range(least, brief.pars.stop))


def draw(brief: Brief, chance: Chance) -> Draft:
    place, idea = brief.place, brief.idea
    sketch = Sketch(chance, place.goal_inset, bridged=not idea.needs_boat, sparse=idea.needs_room)
    place.draw(sketch)
    draft = Draft(sketch, place, brief.name)
    idea.stage(draft, chance.pick(brief.pars[:3]))
    return draft


def finish(draft: Draft, brief: Brief) -> Puzzle:
    """Let the solver shorten the draft's plan, and keep the result if it still fits the brief."""
    sheet = draft.sheet(draft.base_hits, len(draft.plan))
    planned = replay(sheet, carry_out(sheet, draft.orders()))
    if not has_won(planned[-1].after):
        raise DeadEnd("the plan does not win")
    solution = solve(sheet, most_turns=len(planned))
    if solution is None or not solution.exhaustive:
        raise DeadEnd("the solver is not sure")
    par, turns = solution.turns, replay(sheet, solution.actions)
    if par not in brief.pars:
        raise DeadEnd("the par is too low")
    result = turns[-1].after.result
    if not result or result.reason != brief.idea.win:
        raise DeadEnd("the other way to win is as short")
    if not brief.idea.is_shown(turns, draft.sketch):
        raise DeadEnd("the solution does without the idea")
    hits = _tempting_hits(draft, par) if brief.idea.win == "army" else draft.base_hits
    sheet = draft.sheet(hits, par)
    if shortcut(sheet, par, USUAL):
        raise DeadEnd("a sharp hand beats par")
    return Puzzle(sheet, solution.actions, brief)


def _tempting_hits(draft: Draft, par: int) -> int:
    """So many that felling the base takes just one turn more than par, if it can be done."""
    first_hit = solve(draft.sheet(1, par), most_turns=par, effort=QUICK, win="base")
    hits = par + 2 - first_hit.turns if first_hit else 2
    if hits > BASE_HITS:
        raise DeadEnd("the base is as easy")
    return hits
