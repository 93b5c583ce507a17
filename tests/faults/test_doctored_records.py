"""Each check of clocks, pairing and outages passes a sound record, and fails a doctored one."""

import pytest

from tests.faults.checker import Verdict
from tests.faults.clock_checker import check_clock
from tests.faults.outage_checker import Probe, faults_of_log, faults_of_readiness
from tests.faults.pairing_checker import PartyRecord, QueueRecord, check_party, check_queue
from tests.faults.record import Record, now_ms

DEADLINE = 1_000_000
RUNNING = {
    "mode": "friend",
    "status": "playing",
    "turn": 0,
    "options": {"clock": 5},
    "deadline": DEADLINE,
}
LAST_CHANCE = RUNNING | {"last_chance": [True, False]}
PASSED = LAST_CHANCE | {"turn": 1, "deadline": DEADLINE + 6000}
LOST = {"mode": "friend", "status": "over", "turn": 0, "result": {"reason": "time", "winner": 1}}
FAR_AHEAD = now_ms() + 86_400_000
OUTAGE = DEADLINE - 1, DEADLINE + 5001


def promises_broken(verdict):
    return {violation.partition(":")[0] for violation in verdict.violations}


def clock_verdict(*diffs, outages=(), judged_at=DEADLINE):
    """Each diff is (the state before, the sides that timed out, the state after)."""
    verdict, record = Verdict(outages=outages), Record("room", "paperballs")
    for seq, (before, sides, after) in enumerate(diffs):
        events = [{"e": "timeout", "side": side} for side in sides]
        record.diff({"seq": seq, "events": events}, before, after)
    check_clock(verdict, record, {"seq": seq, "state": after}, judged_at)
    return verdict


@pytest.mark.parametrize(
    ("promise", "diffs"),
    [
        (None, [(RUNNING, [0], PASSED)]),
        (None, [(LAST_CHANCE, [0], LOST)]),
        (None, [(RUNNING, [], RUNNING | {"deadline": DEADLINE + 11_000})]),
        ("timeouts once", [(RUNNING, [0], PASSED), (RUNNING, [0], PASSED)]),
        ("timeouts once", [(RUNNING, [0, 0], PASSED)]),
        ("timeouts once", [(RUNNING, [1], PASSED)]),
        ("timeouts once", [(RUNNING, [0], LOST)]),
        ("timeouts once", [(LAST_CHANCE, [0], PASSED)]),
        ("timeouts once", [(LAST_CHANCE, [], LOST)]),
        ("timeouts once", [(RUNNING, [], PASSED)]),
        ("timeouts once", [(RUNNING, [0], PASSED | {"last_chance": [False, False]})]),
        ("never early", [(LAST_CHANCE | {"deadline": FAR_AHEAD}, [0], LOST)]),
        ("never early", [(RUNNING, [0], PASSED | {"deadline": DEADLINE + 4999})]),
        ("outages cost no turn", [(RUNNING, [0], PASSED | {"deadline": DEADLINE + 13_001})]),
    ],
)
def test_a_clock(promise, diffs):
    assert promises_broken(clock_verdict(*diffs)) == {promise} - {None}


def test_a_match_lost_on_time_in_an_outage():
    verdict = clock_verdict((LAST_CHANCE, [0], LOST), outages=[OUTAGE])
    assert promises_broken(verdict) == {"outages cost no turn"}


def test_a_clock_that_never_ran_out():
    verdict = clock_verdict((RUNNING, [0], PASSED), judged_at=PASSED["deadline"] + 1)
    assert promises_broken(verdict) == {"clocks run"}


@pytest.mark.parametrize(
    ("promise", "seats", "left", "listed"),
    [
        (None, ["a r 0", "b r 1"], "c", []),
        ("one match a ticket", ["a r 0", "b r 1", "a s 0", "c s 1"], "", []),
        ("leaving is final", ["a r 0", "b r 1"], "a", []),
        ("both are told", ["a r 0"], "", []),
        ("both are told", ["a r 0", "b r 1", "c r 1"], "", []),
        ("the live list", ["a r 0", "b r 1"], "", ["r"]),
    ],
)
def test_the_queue(promise, seats, left, listed):
    verdict, record = Verdict(), QueueRecord(left=dict.fromkeys(left, 0))
    for token, room, side in map(str.split, seats):
        record.seats.note(token, (room, int(side)))
    check_queue(verdict, record, listed)
    assert promises_broken(verdict) == {promise} - {None}


class FinishedParty:
    """Ann beat Bo, Bo drew with Cy, and Cy beat Ann in the final."""

    def __init__(self):
        self.entrants = [
            {"id": "ann", "points": 2, "games": 1},
            {"id": "cy", "points": 1, "games": 1},
            {"id": "bo", "points": 1, "games": 2},
        ]
        self.matches = [
            {"room": "r", "entrants": ["ann", "bo"], "result": {"winner": "ann"}},
            {"room": "s", "entrants": ["bo", "cy"], "result": {}},
            {"room": "f", "entrants": ["ann", "cy"], "result": {"winner": "cy"}, "final": True},
        ]
        self.answer = {"status": "over", "entrants": self.entrants, "matches": self.matches}
        self.answer["winner"] = "cy"
        self.rooms = {"r": {"winner": 0}, "s": {"reason": "quiet"}, "f": {"winner": 1}}
        self.record = PartyRecord("ABCDEF")
        for entrant in self.entrants:
            self.record.entrants.note(entrant["id"] + "'s token", entrant["id"])
        for match in self.matches:
            self.record.results.note(match["room"], match["result"].get("winner"))


@pytest.mark.parametrize(
    ("promise", "doctor"),
    [
        (None, lambda party: None),
        ("one match at a time", lambda party: [match.pop("result") for match in party.matches]),
        ("results once", lambda party: party.matches.append(party.matches[0])),
        ("results once", lambda party: party.record.results.note("r", "bo")),
        ("results once", lambda party: party.record.seats.note("bo", ("unlisted", 0))),
        ("standings", lambda party: party.entrants[0].update(points=4)),
        ("standings", lambda party: party.entrants[2].update(games=3)),
        ("standings", lambda party: party.entrants.reverse()),
        ("true results", lambda party: party.rooms.update(r={"winner": 1})),
        ("true results", lambda party: party.rooms.update(s=None)),
        ("joins once", lambda party: party.record.entrants.note("another token", "di")),
        ("the final", lambda party: party.matches.pop()),
        ("the final", lambda party: party.matches[2].update(entrants=["bo", "cy"])),
        ("the final", lambda party: party.answer.update(winner="ann")),
    ],
)
def test_a_party(promise, doctor):
    verdict, party = Verdict(), FinishedParty()
    doctor(party)
    check_party(verdict, party.record, party.answer, party.rooms)
    assert promise in promises_broken(verdict) if promise else not verdict.violations


@pytest.mark.parametrize(
    ("ready", "committed", "is_sound"),
    [
        ("yynnnnnyy", "yynnnnnyy", True),
        ("yyynnnnny", "yynnnnnyy", True),
        ("yyyyyyyyy", "yynnnnnyy", False),
    ],
)
def test_readiness_that_is_probed_each_second(ready, committed, is_sound):
    answers = zip(ready, committed, strict=True)
    probes = [Probe(at, r == "y", c == "y") for at, (r, c) in enumerate(answers)]
    assert (not any(faults_of_readiness(probes))) == is_sound


@pytest.mark.parametrize(
    ("lines", "found"),
    [
        ("+away -away +full +away -full -away", []),
        ("-away +full -full", []),
        ("", ["no start was logged"]),
        ("-away", ["no start was logged"]),
        ("+away +full -away", ["no end of full was logged"]),
        ("+away +away -away", ["a start or an end of away was logged twice"]),
        ("+away -away -away", ["a start or an end of away was logged twice"]),
    ],
)
def test_the_log_of_an_outage(lines, found):
    parsed = [(line[1:], "ends" if line[0] == "-" else "begins") for line in lines.split()]
    assert list(faults_of_log(parsed, had_outage=True)) == found


@pytest.mark.parametrize(("seen_at", "promises"), [(15, set()), (25, {"never lost"})])
def test_only_an_unplanned_failover_may_lose_an_action(seen_at, promises):
    verdict, record = Verdict(failovers=[(10, 20)]), Record("room", "paperballs")
    record.actions[1]["an action's id"] = seen_at
    verdict.check_room(record, {"seq": 0, "state": RUNNING}, [])
    assert promises_broken(verdict) == promises
    assert verdict.lost_in_failovers == verdict.excuses == 1 - len(promises)
