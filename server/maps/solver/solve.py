"""Finding a shortest solution that a thumb can play.

The work is bounded by a count and never by a clock, so a sheet always gets the same answer.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...engine.punball.sheet import Sheet
from ...engine.punball.state import PunballAction
from .orders import Order, Shoot, carry_out, order_of, widest_aim
from .placement import AMPLE_MARGIN, Placement
from .places import Places
from .plans import Planner, Win
from .precision import SHARP, THUMB
from .replay import Unplayable, replay
from .search import Search
from .shots import MOST_BODIES
from .verify import verify

LARGEST_AREA = 800
"""In squares. The tables of moves grow with the square of a sheet's area."""

_MOST_TURNS = 30
"""How deep the search goes on a sheet with no `turn_limit`."""
_ATTEMPT_COST = 500
"""One attempt to place and verify a plan takes about as long as this many positions."""


class Effort(NamedTuple):
    pitch: float
    """The distance between the places where a unit may land, in squares."""
    budget: int
    """How many positions the search may look at."""
    attempts: int
    """How many placements of one plan are tried."""
    choices: int
    """How many equally short solutions are compared, for the widest margins."""


QUICK = Effort(pitch=0.7, budget=10_000, attempts=2, choices=1)
USUAL = Effort(pitch=0.5, budget=30_000, attempts=3, choices=1)
THOROUGH = Effort(pitch=0.3, budget=600_000, attempts=6, choices=24)


class Solution(NamedTuple):
    actions: tuple[PunballAction, ...]
    """For timing `off`."""
    turns: int
    exhaustive: bool
    """Whether every shorter plan was looked at before the budget ran out."""


def solve(
    sheet: Sheet,
    known: Sequence[PunballAction] = (),
    *,
    most_turns: int | None = None,
    effort: Effort = USUAL,
    win: Win | None = None,
) -> Solution | None:
    """The shortest solution found, or `None` if there is none within `most_turns` and the limit.

    `known` is a solution to beat. It is the answer unless a shorter one is found, and is ignored
    if `verify` refuses it. `win` allows the search only one of the two ways to win.
    """
    _check_sheet(sheet)
    limit = sheet.turn_limit or _MOST_TURNS
    limit = limit if most_turns is None else min(limit, most_turns)
    found: list[tuple[PunballAction, ...]] = []
    turns = limit + 1
    with suppress(Unplayable):
        if (known_turns := verify(sheet, known)) <= limit:
            found, turns = [tuple(known)], known_turns

    planner = Planner(Places(sheet, effort.pitch, THUMB), sheet.base_hits, win)
    search = Search(planner, turns - 1, effort.budget)
    for plan in search:
        if actions := _place(sheet, Placement(planner, plan), search, effort.attempts):
            found = [*found, actions] if len(plan) == turns else [actions]
            search.most_turns = turns = len(plan)
            if len(found) == effort.choices:
                break
    if not found:
        return None
    best = found[0] if len(found) == 1 else max(found, key=lambda each: margins(sheet, each))
    return Solution(best, turns, search.ruled_out >= turns - 1)


def shortcut(sheet: Sheet, par: int, effort: Effort = THOROUGH) -> list[Order] | None:
    """A way to beat par with a `SHARP` hand, if the search finds one. The engine is not asked."""
    _check_sheet(sheet)
    planner = Planner(Places(sheet, effort.pitch, SHARP), sheet.base_hits, None)
    placements = (Placement(planner, plan) for plan in Search(planner, par - 1, effort.budget))
    return next((placement.orders() for placement in placements if placement.possible), None)


def margins(sheet: Sheet, actions: Sequence[PunballAction]) -> list[float]:
    """How many degrees each strike may be off, up to `AMPLE_MARGIN`, the narrowest first."""
    return sorted(
        round(min(widest_aim(sheet, turn.before, order).margin, AMPLE_MARGIN), 1)
        for turn in replay(sheet, actions)
        if isinstance(order := order_of(turn), Shoot)
    )


def _place(
    sheet: Sheet, placement: Placement, search: Search, attempts: int
) -> tuple[PunballAction, ...] | None:
    """A plan's actions, once the engine has confirmed them."""
    if not placement.possible:
        search.budget -= _ATTEMPT_COST // 10
        return None
    for _ in range(attempts):
        search.budget -= _ATTEMPT_COST
        try:
            actions = carry_out(sheet, placement.orders())
            verify(sheet, actions)
        except Unplayable as fault:
            placement.avoid(fault.turn)
        else:
            return actions
    return None


def _check_sheet(sheet: Sheet) -> None:
    if not sheet.still:
        raise ValueError("only a still map can be solved")
    if sheet.size[0] * sheet.size[1] > LARGEST_AREA:
        raise ValueError(f"the solver takes sheets of up to {LARGEST_AREA} squares")
    if len(sheet.armies) + len(sheet.bases) > MOST_BODIES:
        raise ValueError(f"the solver takes up to {MOST_BODIES - len(sheet.bases)} units")
