"""`preview` and `legal_actions`, held to the server."""

import re
from copy import deepcopy
from random import Random

import pytest

from punball.client import Refused, legal_actions, preview
from punball.client.rules import _open_sheet
from tests.support.maps import DUEL, disc, land, move, pull_towards, sketch, strike
from tests.support.paperballs import slide, table_with
from tests.support.table import Table, plain

STATE = plain(Table(map=DUEL).state)


@pytest.mark.parametrize("map_id", ["two-bridges", "old-town", "mill-race"])
async def test_a_preview_is_the_servers_stroke_or_its_refusal(start, map_id):
    _, seat = await start(map=map_id, timing="off")
    sheet, changes, rng, met = await seat.map(), seat.changes(), Random(1), set()
    while seat.seq < 60 and await seat.my_turn():
        state = seat.state
        unit, target = rng.sample(sorted(state["units"]), 2)
        to = rng.choice([state["units"][target]["at"], *sheet["bases"]])
        pull = pull_towards(state["units"][unit]["at"], to, rng.uniform(1, 200))
        action = rng.choice([strike, move])(unit, pull, rng.uniform(0, 5000))
        try:
            stroke = preview(sheet, state, action)
        except Refused as foreseen:
            with pytest.raises(Refused, match=f"^{re.escape(str(foreseen))}$"):
                await seat.act(action)
            met.add("refused")
            continue
        await seat.act(action)
        assert (await anext(changes))["events"] == [stroke]
        met.add("hit" if "hit" in stroke else stroke["do"])
        if stroke["do"] == "move":
            await seat.act(land(seat.state["streak"]["clear"][-1][1]))
            await anext(changes)
    assert met == {"refused", "hit", "strike", "move"}


def test_the_release_is_perfect_whatever_the_hold():
    stroke = preview(DUEL, STATE, {"do": "strike", "unit": "t1", "pull": (-110, 0)})
    assert (stroke["grade"], stroke["hit"]) == ("perfect", {"what": "unit", "id": "T1"})
    assert preview(DUEL, STATE, strike("t1", hold_ms=0)) == stroke


def test_a_map_is_opened_once_until_it_is_changed():
    sheet, state = deepcopy(DUEL), deepcopy(STATE)
    _open_sheet.cache_clear()
    for each in (sheet, deepcopy(sheet)):
        assert preview(each, state, strike("t1"))["hit"]["what"] == "unit"
    assert (_open_sheet.cache_info().misses, sheet, state) == (1, DUEL, STATE)
    sheet["terrain"].append(disc("tree", 14, 15, 1))
    assert preview(sheet, state, strike("t1"))["hit"] == {"what": "cover"}


@pytest.mark.parametrize(
    ("sheet", "state", "action", "words"),
    [
        (DUEL, STATE, land(1), "malformed: .* only a `strike` or a `move`"),
        (DUEL, STATE, None, "malformed: .* only a `strike` or a `move`"),
        (DUEL, STATE, strike("t1", (float("inf"), 0)), "malformed: .*pull"),
        (DUEL, STATE | {"status": "over"}, strike("t1"), "illegal: The match is over"),
        (None, plain(Table("paperballs").state), strike("t1"), "state of a Punball match"),
        (None, STATE, strike("t1"), "bad_map"),
        (STATE, DUEL, strike("t1"), "state of a Punball match"),
        (sketch(size=(9, 9), bases=((2, 7), (7, 2)), t1=(1, 1), T1=(8, 8)), STATE, strike("t1"), "t1 is not on this map"),
    ],
)  # fmt: skip
def test_what_cannot_be_previewed_says_why(sheet, state, action, words):
    with pytest.raises(Refused, match=words):
        preview(sheet, state, action)


def test_the_legal_actions_of_paperballs():
    state = plain(table_with(["001", "110", "..."], diagonals="none").state)
    assert legal_actions(state) == [slide((2, 1), (2, 2))]
    assert legal_actions(state | {"status": "over"}) == []
    with pytest.raises(Refused, match="state of a Paperballs match"):
        legal_actions(STATE)
