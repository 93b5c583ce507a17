"""The storm's checker must notice a server that is broken on purpose."""

import shutil
from pathlib import Path
from random import Random

import pytest

import punball
from tests.faults.clocks import Clocks
from tests.faults.drills import SPOIL_JOBS
from tests.faults.parties import Parties
from tests.faults.quick_match import QuickMatch
from tests.faults.rooms import KINDS, Rooms
from tests.faults.stores import Replicated
from tests.faults.storm import storm

COMMIT, REPAIR, PARTY = "rooms/lua/commit.lua", "rooms/lua/repair.lua", "parties/party.py"
ASK = "game: str, archive: Archive, now: int) -> None:"
DELIVER = "await receive(name.decode(), body)"
TAKE_MATCH = "self.under_way.pop(room, None)"
FINISHED_MATCH = "{m.last.room: m.last for m in self.members.values() if m.last}.get(room)"
RESTORE_NO_JOB = REPAIR, "bot_to_move == '1'", "false"


@pytest.fixture
def expect_violations(pool, tmp_path, monkeypatch):
    """Plays scenes on an edited copy of the server.

    `sabotage` gives, for the start of each violation, its edits as (file, text, its replacement).
    A server has several, because starting one is most of the cost.
    """

    async def expect_violations(scenes, sabotage, play_for=60, with_drills=False):
        copy = shutil.copytree(Path(punball.__file__).parent, tmp_path / "broken/punball")
        for name, text, replacement in (edit for edits in sabotage.values() for edit in edits):
            source = (copy / name).read_text()
            assert text in source, f"{name} has changed, and this sabotage must follow it"
            (copy / name).write_text(source.replace(text, replacement))
        monkeypatch.setenv("PYTHONPATH", str(copy.parent))
        store = Replicated(pool, Random(1))
        store.drills = [store.restart]
        faults = len([*store.drills, SPOIL_JOBS]) * with_drills
        verdict, report = await storm(pool, store, faults, 1, scenes, patience=5, play_for=play_for)
        for expected in sabotage:
            assert any(found.startswith(expected) for found in verdict.violations), report

    return expect_violations


@pytest.fixture
def few_rooms(monkeypatch):
    """For sabotage that needs no race to show."""
    monkeypatch.setattr("tests.faults.rooms.ROOMS", len(KINDS))


async def test_broken_commits(expect_violations):
    sabotage = {
        "one history": [(COMMIT, "stored_etag ~= parent", "false")],
        "leaderboard": [(COMMIT, "if outbox then", "if false then")],
    }
    await expect_violations([Rooms], sabotage)


async def test_broken_clocks_and_pairing(expect_violations):
    sabotage = {
        # A timeout leaves its deadline in place, which then runs out again.
        "timeouts once": [
            ("engine/clock.py", "return _wind(state, now +", "return state if timed_out else _wind(state, now +"),
        ],
        # A token that has had its match may queue again.
        "one match a ticket": [
            ("matchmaking/queue.py", ASK, f"{ASK}\n        archive.found.pop(player, None)"),
        ],
        # Each result is delivered twice, as after a crash, and the party counts the repeat.
        "standings": [
            ("storage/outbox.py", DELIVER, f"{DELIVER}; {DELIVER}"),
            (PARTY, TAKE_MATCH, f"{TAKE_MATCH} or {FINISHED_MATCH}"),
        ],
        "true results": [(PARTY, "match.entrants[winner]", "match.entrants[1 - winner]")],
    }  # fmt: skip
    await expect_violations([Clocks, QuickMatch, Parties], sabotage)


async def test_a_party_that_gives_a_ticket_during_a_match(expect_violations):
    edits = [
        ("parties/service.py", "(seat := made_seat(seen, player)).room", "False"),
        (PARTY, "not self.match_of(self.entrant(player))", "True"),
    ]
    await expect_violations([Parties], {"one match at a time": edits})


@pytest.mark.usefixtures("few_rooms")
async def test_a_server_on_which_nothing_happens_by_itself(expect_violations):
    sabotage = {
        "bot turns": [(COMMIT, "job == 'add'", "false"), RESTORE_NO_JOB],
        "play resumes": [],
        "too little happened: Clocks: no timeouts in paperballs": [
            (COMMIT, "clock and clock ~= ''", "false"),
            (REPAIR, "deadline ~= ''", "false"),
        ],
        "too little happened: QuickMatch: no quick matches in paperballs": [
            ("pairing/pool.py", "len(waiting) > 1", "False")
        ],
        "too little happened: Parties: no party results in paperballs": [
            (PARTY, "len(self.tickets) == 2", "False")
        ],
    }
    await expect_violations([Rooms, Clocks, QuickMatch, Parties], sabotage, play_for=1)


@pytest.mark.usefixtures("few_rooms")
async def test_a_server_that_does_not_recover(expect_violations):
    sabotage = {
        "readiness": [("app/routes/node.py", "await self.redis.require_ready()", "pass")],
        "subscriptions follow: kill Redis": [
            ("storage/subscriptions.py", "for channel in self._listeners:", "for channel in ():")
        ],
        "outages are logged": [("storage/outages.py", 'log.info("Redis %s', 'log.debug("Redis %s')],
        f"bot turns: {SPOIL_JOBS}": [RESTORE_NO_JOB],
    }
    await expect_violations([Rooms], sabotage, play_for=0, with_drills=True)
