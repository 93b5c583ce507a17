"""What Punball tells the room that hosts it, and which actions it takes when."""

from math import inf, nan

import pytest

from punball.engine.dice import Dice
from punball.engine.game import Hold
from punball.engine.punball.game import Punball
from punball.engine.punball.state import Land, Move, Options, Strike
from punball.maps.catalog import battlefields
from tests.support.maps import DUEL, box, land, move, strike
from tests.support.table import Table


def test_only_a_users_own_map_is_custom():
    def is_custom(**options):
        return Punball().start("local", options, battlefields(), Dice(b"", 0)).custom

    assert (is_custom(), is_custom(map="old-town"), is_custom(map=DUEL)) == (False, False, True)


def test_a_null_option_takes_its_default():
    table = Table(map=None, timing=None, round=None)
    assert table.state.options == Options("two-bridges", "classic", 1)


def test_a_gesture_claims_a_hold_unless_timing_is_off():
    def hold(action, timing="relaxed"):
        return Punball().hold(Table(timing=timing).state, action)

    assert hold(Move("t1", (0, 50), 700)) == Hold("t1", "move", 700)
    assert hold(Strike("s2", (0, 50), 9)) == Hold("s2", "strike", 9)
    assert hold(Land(0)) is hold(Move("t1", (0, 50), 700), "off") is None


def test_a_wind_up_is_shown_only_for_an_action_that_could_follow():
    table = Table.on(box("water", 6, 2, 16, 12), s1=(5, 5), b1=(7, 5), t1=(3, 9))
    table.play({"do": "board", "unit": "s1", "boat": "b1"})

    def shown(unit):
        verbs = ("move", "strike", "land")
        return [do for do in verbs if table.game.may_wind_up(table.state, unit, do)]

    table.given(turn=0)
    assert shown("t1") == ["move", "strike"]
    assert shown("b1") == shown("s1") == ["move"]
    assert shown("T9") == shown("nobody") == []
    table.given(status="over")
    assert shown("t1") == []
    table.given(status="playing").play(move("t1"))
    assert shown("t1") == []


@pytest.mark.parametrize(
    ("action", "cause"),
    [(strike("T9"), "other side"), (move("nobody"), "no such unit"), (land(0), "no streak"),
     ({"do": "bank"}, "after a won round"), ({"do": "continue"}, "after a won round")],
)  # fmt: skip
def test_an_action_that_does_not_fit_the_state_is_refused(action, cause):
    assert cause in Table.on().refusal(action)


@pytest.mark.parametrize(
    "action",
    [strike("t9", (nan, 50)), strike("t9", (50, inf)), move("t9", hold_ms=-1),
     move("t9", hold_ms=inf), land(nan)],
    ids=str,
)  # fmt: skip
def test_a_number_that_no_gesture_could_give_is_malformed(action):
    assert Table.on().refusal(action).startswith("malformed")
