from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from punball.maps.catalog import battlefields, missions, skirmishes
from punball.maps.daily.generator.ideas import STAND_INS
from punball.maps.daily.generator.places import FAMILIES, PLACES
from punball.maps.daily.generator.puzzles import eased_brief
from punball.maps.daily.generator.schedule import WEEKDAY_PARS, brief_for, stand_in_for

WORDS = Path(__file__).parents[3] / "client/messages/en/dailySheets.yaml"
NAMES = [name for place in PLACES for name in place.names]
DAYS = [date(2027, 1, 1) + timedelta(n) for n in range(1000)]


def test_the_page_has_every_name_under_the_key_that_it_derives():
    lines = [line.strip() for line in WORDS.read_text().splitlines() if line.startswith("  ")]
    assert lines == [f"{name.lower().replace(' ', '-')}: {name}" for name in NAMES]


def test_no_name_is_used_twice_or_by_another_map():
    others = {
        sheet.name for maps in (battlefields, skirmishes, missions) for sheet in maps().values()
    }
    assert len(set(NAMES) - others) == len(NAMES)


def test_neighbouring_days_share_neither_a_family_of_places_nor_an_idea():
    family = {place: number for number, places in enumerate(FAMILIES) for place in places}
    for today, tomorrow in pairwise(DAYS):
        first, second = brief_for(today), brief_for(tomorrow)
        assert family[first.place] != family[second.place]
        assert second.idea not in (first.idea, stand_in_for(today))
        assert first.idea != stand_in_for(tomorrow)


def test_a_place_rests_for_two_weeks_and_a_name_for_seven():
    briefs = [brief_for(day) for day in DAYS]
    for start in range(len(briefs) - 50):
        assert len({brief.place for brief in briefs[start : start + 15]}) == 15
        assert len({brief.name for brief in briefs[start : start + 50]}) == 50


def test_a_brief_suits_its_weekday_and_its_place():
    for day in DAYS:
        place, _, idea, pars = brief_for(day)
        least, most = WEEKDAY_PARS[day.weekday()]
        assert least <= pars[0] <= pars[-1] <= most
        assert set(pars) <= set(idea.pars)
        assert place.navigable or not idea.needs_boat


def test_a_brief_is_eased_in_its_par_and_then_in_its_idea_but_keeps_its_place():
    sunday = next(day for day in DAYS if day.weekday() == 6 and stand_in_for(day) != STAND_INS[0])
    wanted = brief_for(sunday)
    briefs = list(dict.fromkeys(eased_brief(sunday, work) for work in range(500)))
    *same_idea, stand_in, last = briefs
    assert same_idea[0] == wanted
    assert {brief.idea for brief in same_idea} == {wanted.idea}
    assert [brief.pars[0] for brief in same_idea[:3]] == [8, 7, 6]
    assert (stand_in.idea, last.idea) == (stand_in_for(sunday), STAND_INS[0])
    assert {(brief.place, brief.name) for brief in briefs} == {(wanted.place, wanted.name)}
