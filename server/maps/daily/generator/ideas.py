"""The ideas that a sheet may be about, and how to tell that a solution needs one."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ....engine.punball.map_format import COVER
from ....engine.punball.sheet import RADII
from ....engine.punball.state import Board, Move
from ...solver.orders import RED_BASE, Shoot, order_of
from ...solver.plans import Win
from ...solver.replay import Turn
from . import hunts, sieges
from .draft import Draft
from .outlines import dot, heading, line
from .sketch import Sketch

_NARROW = 1.1
"""A strike goes through a gap if there is cover this near on both sides at once."""


class Kill(NamedTuple):
    unit: str
    start: complex
    target: complex
    radius: float


class Idea(NamedTuple):
    stage: Callable[[Draft, int], None]
    is_shown: Callable[[Sequence[Turn], Sketch], bool]
    pars: range
    win: Win = "army"
    needs_boat: bool = False
    needs_room: bool = False

    @property
    def id(self) -> str:
        return self.stage.__name__


def _kills(turns: Sequence[Turn]) -> list[Kill]:
    kills = []
    for turn in turns:
        if isinstance(order := order_of(turn), Shoot) and order.target != RED_BASE:
            name, units = order.unit, turn.before.units
            red = units[order.target]
            kills.append(Kill(name, complex(*units[name].at), complex(*red.at), RADII[red.kind]))
    return kills


def _volleys(turns: Sequence[Turn]) -> list[int]:
    """How many kills are made from each place."""
    return list(Counter(kill.start for kill in _kills(turns)).values())


def _three_from_one_place(turns: Sequence[Turn], sketch: Sketch) -> bool:
    return max(_volleys(turns)) >= 3


def _several_places(turns: Sequence[Turn], sketch: Sketch) -> bool:
    return len(_volleys(turns)) >= 2


def _two_units_strike(turns: Sequence[Turn], sketch: Sketch) -> bool:
    return len({kill.unit for kill in _kills(turns)}) >= 2


def _jet_flies_over(turns: Sequence[Turn], sketch: Sketch) -> bool:
    barriers = sketch.region("water", *COVER)
    return any(
        barriers.intersects(line(complex(*s.units[move.unit].at) for s in (before, after)))
        for before, (move, *_), after, _ in turns
        if isinstance(move, Move) and before.units[move.unit].kind == "jet"
    )


def _boards(turns: Sequence[Turn], sketch: Sketch) -> bool:
    return any(isinstance(turn.actions[0], Board) for turn in turns)


def _one_behind_another(turns: Sequence[Turn], sketch: Sketch) -> bool:
    kills = _kills(turns)
    return any(
        line([kill.start, kill.target]).dwithin(dot(earlier.target), earlier.radius)
        for number, kill in enumerate(kills)
        for earlier in kills[:number]
    )


def _through_two_gaps(turns: Sequence[Turn], sketch: Sketch) -> bool:
    cover = sketch.region(*COVER)

    def is_narrow(kill: Kill) -> bool:
        along = heading(kill.start, kill.target)
        return any(
            all(cover.intersects(line([at, at + side * along * _NARROW])) for side in (1j, -1j))
            for step in range(int(2 * abs(kill.target - kill.start)))
            for at in [kill.target - along * step / 2]
        )

    return sum(map(is_narrow, _kills(turns))) >= 2


def _moves_before_striking(turns: Sequence[Turn], sketch: Sketch) -> bool:
    return turns[0].hit is None


def _kills_a_guard(turns: Sequence[Turn], sketch: Sketch) -> bool:
    return bool(_kills(turns))


def _spares_the_army(turns: Sequence[Turn], sketch: Sketch) -> bool:
    return not _kills(turns)


_HOP = Idea(hunts.hop, _jet_flies_over, range(5, 7))
_VANTAGE = Idea(hunts.vantage, _three_from_one_place, range(4, 8))
_FRIEND = Idea(hunts.friend, _moves_before_striking, range(4, 7))
STAND_INS = (_HOP, _VANTAGE, _FRIEND)
"""The ideas that ask least of a place. The first suits all, since a jet can get anywhere."""
IDEAS = (
    *STAND_INS,
    Idea(hunts.patrol, _several_places, range(5, 11)),
    Idea(hunts.column, _one_behind_another, range(5, 9)),
    Idea(hunts.pens, _through_two_gaps, range(4, 9), needs_room=True),
    Idea(hunts.pincer, _two_units_strike, range(5, 11)),
    Idea(hunts.ferry, _boards, range(6, 10), needs_boat=True),
    Idea(sieges.siege, _spares_the_army, range(4, 8), "base"),
    Idea(sieges.guard, _kills_a_guard, range(5, 8), "base"),
)
