"""Which place, idea and par each date gets. No date depends on another's sheet."""

from datetime import date
from typing import NamedTuple

from .chance import Chance
from .ideas import IDEAS, STAND_INS, Idea
from .places import FAMILIES, Place

WEEKDAY_PARS = ((4, 5), (5, 6), (5, 7), (6, 7), (6, 8), (7, 9), (8, 10))
"""The least and the most, from Monday to Sunday."""
_BOAT_ODDS = 4
"""Where there is water for it, a ferry is this many times as likely as any other idea."""


class Brief(NamedTuple):
    place: Place
    name: str
    idea: Idea
    pars: range


def brief_for(day: date) -> Brief:
    number = day.toordinal()
    place, name = _place(number)
    idea = _idea(number)
    return Brief(place, name, idea, _pars(number, idea))


def stand_in_for(day: date) -> Idea:
    """An idea for when the date's own will not fit its place. Neither neighbour is to have it."""
    number = day.toordinal()
    neighbours = _idea(number - 1), _idea(number + 1)
    return next(idea for idea in STAND_INS if idea not in neighbours)


def _place(number: int) -> tuple[Place, str]:
    """The families take turns. Each deals out its places, and is shuffled for the next round."""
    visit, family = divmod(number, len(FAMILIES))
    deal, position = divmod(visit, len(FAMILIES[family]))
    half = len(FAMILIES[family]) // 2
    # Only halves are shuffled, so that the end of one deal is never the start of the next.
    places = FAMILIES[family][position // half * half :][:half]
    place = Chance("places", family, deal, position // half).shuffled(places)[position % half]
    return place, place.names[deal % len(place.names)]


def _idea(number: int) -> Idea:
    """One that the days on either side do not have, nor if possible the days beyond those.

    Of every three days the first picks freely, then the second, then the third.
    """
    navigable = _place(number)[0].navigable
    options = [
        idea
        for idea in IDEAS
        if _pars(number, idea)
        for _ in range(_BOAT_ODDS * navigable if idea.needs_boat else 1)
    ]
    for other in (number - 1, number + 1, number - 2, number + 2):
        if other % 3 < number % 3:
            taken = _idea(other)
            options = [idea for idea in options if idea != taken] or options
    return Chance("idea", number).pick(options)


def _pars(number: int, idea: Idea) -> range:
    least, most = WEEKDAY_PARS[(number - 1) % 7]
    return range(max(least, idea.pars.start), min(most + 1, idea.pars.stop))
