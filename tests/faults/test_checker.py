"""The storm's checker must notice a server that is broken on purpose."""

import shutil
from pathlib import Path

import pytest

import punball
from tests.faults.clocks import Clocks
from tests.faults.parties import Parties
from tests.faults.quick_match import QuickMatch
from tests.faults.rooms import Rooms
from tests.faults.storm import storm

COMMIT, PARTY = "rooms/lua/commit.lua", "parties/party.py"
REPAIR = "rooms/lua/repair.lua"
ASK = "game: str, archive: Archive, now: int) -> None:"
DELIVER = "await receive(name.decode(), body)"
TAKE_MATCH = "self.under_way.pop(room, None)"
FINISHED_MATCH = "{m.last.room: m.last for m in self.members.values() if m.last}.get(room)"

# For each promise: the scene that must notice, and edits as (file, text, its replacement).
SABOTAGE = {
    "one history": (Rooms, (COMMIT, "stored_etag ~= parent", "false")),
    "bot turns": (Rooms, (COMMIT, "job == 'add'", "false"), (REPAIR, "bot_to_move == '1'", "false")),
    "leaderboard": (Rooms, (COMMIT, "if outbox then", "if false then")),
    # A timeout leaves its deadline in place, which then runs out again.
    "timeouts once": (
        Clocks,
        ("engine/clock.py", "return _wind(state, now +", "return state if timed_out else _wind(state, now +"),
    ),
    # A token that has had its match may queue again.
    "one match a ticket": (
        QuickMatch,
        ("matchmaking/queue.py", ASK, f"{ASK}\n        archive.found.pop(player, None)"),
    ),
    # An entrant who asks during a match gets a ticket.
    "one match at a time": (
        Parties,
        ("parties/service.py", "(seat := made_seat(seen, player)).room", "False"),
        (PARTY, "not self.match_of(self.entrant(player))", "True"),
    ),
    # Each result is delivered twice, as after a crash, and the party counts the repeat.
    "standings": (
        Parties,
        ("storage/outbox.py", DELIVER, f"{DELIVER}; {DELIVER}"),
        (PARTY, TAKE_MATCH, f"{TAKE_MATCH} or {FINISHED_MATCH}"),
    ),
    "true results": (Parties, (PARTY, "match.entrants[winner]", "match.entrants[1 - winner]")),
}  # fmt: skip


@pytest.fixture
def violations(pool, tmp_path, monkeypatch):
    """Plays scenes, with no faults, on an edited copy of the server."""

    async def violations(scenes, edits, play_for):
        copy = shutil.copytree(Path(punball.__file__).parent, tmp_path / "broken/punball")
        for name, text, replacement in edits:
            source = (copy / name).read_text()
            assert text in source, f"{name} has changed, and this sabotage must follow it"
            (copy / name).write_text(source.replace(text, replacement))
        monkeypatch.setenv("PYTHONPATH", str(copy.parent))
        monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)
        verdict, _ = await storm(pool, [pool.redis()], 0, 1, scenes, patience=5, play_for=play_for)
        return verdict.violations

    return violations


@pytest.mark.parametrize("promise", SABOTAGE)
async def test_the_checker_fails_when_the_server_is_broken(violations, promise):
    scene, *edits = SABOTAGE[promise]
    # The storm plays on until it has seen a bot act, which this one never will.
    found = await violations([scene], edits, play_for=0 if promise == "bot turns" else 60)
    assert any(violation.startswith(promise) for violation in found), found


async def test_the_storm_fails_if_nobody_was_paired_and_no_clock_ran_out(violations):
    edits = [
        ("pairing/pool.py", "len(waiting) > 1", "False"),
        (COMMIT, "clock and clock ~= ''", "false"),
        (REPAIR, "deadline ~= ''", "false"),
    ]
    found = await violations([Clocks, QuickMatch, Parties], edits, play_for=1)
    for lack in (
        "Clocks: no timeouts",
        "QuickMatch: no quick matches",
        "Parties: no party results",
    ):
        assert f"too little happened: {lack} in paperballs" in found
