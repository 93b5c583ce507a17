"""Drafts on bare paper, each with one thing right or wrong."""

import pytest

from punball.maps.daily.generator.chance import Chance
from punball.maps.daily.generator.draft import DeadEnd, Draft, Step
from punball.maps.daily.generator.ideas import IDEAS
from punball.maps.daily.generator.places import PLACES
from punball.maps.daily.generator.puzzles import finish
from punball.maps.daily.generator.schedule import Brief
from punball.maps.daily.generator.sketch import Sketch

TANK, STOP = 3 + 21j, 6 + 16j
FAR_REDS = [2 + 9j, 6 + 8j, 11 + 10j]
"""In range of `STOP`, but not of `TANK`."""


def judge(reds=FAR_REDS, base=16 + 1j, idea="vantage", spared=0):
    """The plan is to drive from `TANK` to `STOP`, and destroy the reds from there."""
    sketch = Sketch(Chance(), 3, bridged=True, sparse=False)
    sketch.size, sketch.home, sketch.goal = (18, 24), 15 + 22j, base
    draft = Draft(sketch, PLACES[0], "Bare")
    tank = draft.add(0, "tank", TANK)
    targets = [draft.add(1, "tank", at) for at in reds]
    draft.plan = [Step(tank, TANK, STOP), *(Step(tank, STOP, red) for red in targets[spared:])]
    wanted = next(each for each in IDEAS if each.id == idea)
    return finish(draft, Brief(PLACES[0], "Bare", wanted, range(len(reds) + 1, 11))).sheet


@pytest.mark.parametrize(("base", "moves"), [(16 + 1j, 3), (12 + 3j, 2), (14 + 12j, 1)])
def test_felling_the_base_takes_one_turn_more_than_par(base, moves):
    sheet = judge(base=base)
    assert (sheet.par, moves + sheet.base_hits) == (4, 5)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"spared": 1}, "the plan does not win"),
        ({"reds": [2 + 13j, 7 + 13j, 11 + 18j]}, "the par is too low"),
        ({"reds": [3 + 10.65j, 7 + 11.5j, 9 + 12.8j]}, "a sharp hand beats par"),
        ({"base": 9 + 20j}, "as short|as easy"),
        ({"idea": "siege"}, "the other way to win is as short"),
        *(
            ({"idea": idea}, "does without the idea")
            for idea in ("patrol", "column", "pens", "hop", "pincer", "ferry")
        ),
    ],
)
def test_a_poor_draft_is_dropped(changes, fault):
    with pytest.raises(DeadEnd, match=fault):
        judge(**changes)
