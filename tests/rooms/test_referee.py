"""The referee's own checks, at their limits."""

import pytest

from punball.engine.errors import Refusal
from punball.engine.game import Hold
from punball.protocol import limits
from punball.rooms import referee
from punball.rooms.room import Position, Room
from tests.support.maps import DUEL, strike
from tests.support.table import Table


def verdict(table, action, seq=0, measured_hold=None):
    room = Room("room", None, table.game, lambda: table.sheet, b"seed")
    typed = referee.read_action(table.game, action)
    request = referee.ActionRequest(0, "id", seq, typed, measured_hold)
    try:
        referee.judge(room, Position(b"", seq, 0, (b"seat",), table.state), request, b"")
    except Refusal as refusal:
        return refusal.code
    return "accepted"


@pytest.mark.parametrize(
    ("measured_ms", "expected"),
    [(359, "bad_timing"), (360, "accepted"), (1160, "accepted"), (1161, "bad_timing")],
)
def test_a_hold_may_differ_from_the_servers_measure_by_400_ms(measured_ms, expected):
    hold = Hold("t1", "strike", measured_ms)
    assert verdict(Table(map=DUEL), strike("t1", hold_ms=760), measured_hold=hold) == expected


def test_a_full_log_takes_a_request_for_a_rematch_but_not_the_same_one_again():
    table, rematch = Table(mode="friend", map=DUEL), {"do": "rematch"}
    table.play({"do": "resign"})
    assert verdict(table, rematch, limits.LOG_LENGTH) == "accepted"
    table.play(rematch, sides=(0,))
    assert verdict(table, rematch, limits.LOG_LENGTH - 1) == "accepted"
    assert verdict(table, rematch, limits.LOG_LENGTH) == "illegal"
