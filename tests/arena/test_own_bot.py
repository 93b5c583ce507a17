"""A user's own function as a player. tests/cli/test_arena_own_bot.py has the command itself."""

import json
from pathlib import Path

import psutil
import pytest

from punball.arena import own_bot
from punball.arena.matches import play_series, schedule
from punball.arena.own_bot import BadBot
from punball.arena.players import contestant_named
from punball.arena.report import Report
from tests.support.maps import DUEL
from tests.support.own_bots import PLAIN, SMALL_BOARD, write_bot
from tests.support.processes import is_alive, wait_for


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def _unmeasured(monkeypatch):
    """Coverage would be most of the time that a bot's process takes to start."""
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)


unmeasured = pytest.mark.usefixtures("_unmeasured")


def play(*players, games=1, game="paperballs", options=SMALL_BOARD, time_limit=60, seed=1):
    specs = schedule(game, [options], players, games, seed)
    return Report.of(players, play_series(specs, time_limit))


def lines_of(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


async def test_it_is_given_what_a_network_client_has_for_each_part_of_a_turn(api):
    bot = write_bot("""
        import json
        seen = open("seen", "w")
        actions = iter([
            {"do": "move", "unit": "t1", "pull": (0, 50), "hold_ms": 760},
            {"do": "land", "distance": 0},
            {"do": "resign"},
        ])

        def choose(state, map):
            print(json.dumps([repr(state), repr(map)]), file=seen)
            state["units"].clear(), map.clear()
            return next(actions)
    """)
    report = play(bot, "camper", game="punball", options={"map": DUEL})
    assert (report.endings, report.forfeits) == ({"resign": 1}, [])
    room, player = await api.sit(map=DUEL)
    opening, sheet = player.state, await api.get(f"/api/rooms/{room.room}/map")
    await player.play({"do": "move", "unit": "t1", "pull": [0, 50], "hold_ms": 760})
    moved = (await api.enter(room)).state
    assert lines_of("seen")[:2] == [[repr(opening), repr(sheet)], [repr(moved), repr(sheet)]]


FORFEITS = [
    ("return 1 / 0", "raised", "ZeroDivisionError: division by zero (at mine.py, line 3)"),
    ("return json.loads('')", "raised", "(char 0) (at mine.py, line 3)"),
    ("return choose(state, map)", "raised", "RecursionError"),
    ("raise KeyboardInterrupt", "raised", "KeyboardInterrupt (at"),
    (r"raise OSError('a\n\x1b\ud800' + 'b' * 9999)", "raised", r"OSError: a\n\x1b\ud800bb"),
    ("input()", "raised", "EOFError"),
    ("sys.exit(3)", "exited", "SystemExit: 3 (at mine.py, line 3)"),
    ("os._exit(0)", "exited", "Its process exited with 0"),
    ("os.kill(os.getpid(), 9)", "exited", "Its process crashed (Killed"),
    ("resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); os.abort()", "exited", ") (at mine.py, line 3)"),
    ("pass", "malformed", "None was refused: The action is malformed: Expected `object`"),
    ("return {'do': 'land'}", "malformed", '{"do": "land"} was refused'),
    ("return {'do': 'place', 'at': [float('nan'), 0]}", "malformed", "$.at[0]"),
    ("return {'do': 'place', 'at': {0, 1}}", "malformed", "plain data: it holds a `set`"),
    ("return {'do': 'x' * 20000}", "malformed", "at most 16 KiB"),
    ("sys.setrecursionlimit(9999); return json.loads('[' * 2000 + ']' * 2000)", "malformed", "nested"),
    ("return {'do': 'place', 'at': [9, 9]}", "illegal", '{"do": "place", "at": [9, 9]} was refused: '),
    ("return {'do': 'resign', 'side': 1}", "illegal", "only resign for your own side"),
    ("return {'do': 'name', 'name': 'Al'}", "stalled", "10 actions did not end its turn"),
]  # fmt: skip


@pytest.mark.parametrize(("body", "cause", "words"), FORFEITS, ids=[row[2] for row in FORFEITS])
def test_a_fault_loses_the_game_and_the_report_says_why(body, cause, words):
    bot = write_bot(f"import json, os, resource, sys\ndef choose(state, map):\n    {body}")
    report = play(bot, "easy")
    [lost] = report.forfeits
    assert (report.wins[1].count, report.endings) == (1, {"forfeit": 1})
    assert (lost.player, lost.cause) == (0, cause)
    assert words in lost.message
    assert len(lost.message) < 500


@unmeasured
def test_a_hang_in_c_loses_one_game_and_its_processes_are_ended():
    bot = write_bot(f"""{PLAIN}
        import os, subprocess

        def hang_once(state, map):
            if not os.path.exists("pids"):
                with open("pids", "w") as pids:
                    print([os.getpid(), subprocess.Popen(["sleep", "600"]).pid], file=pids)
                sum(range(10**15))
            return choose(state, map)
    """, function="hang_once")  # fmt: skip
    report = play("easy", bot, games=2, time_limit=1)
    [lost] = report.forfeits
    assert (lost.player, lost.cause, lost.count, lost.first_game) == (1, "timed_out", 1, 1)
    line = Path("mine.py").read_text().splitlines().index("        sum(range(10**15))") + 1
    assert lost.message.endswith(f"time limit of 1 s (at mine.py, line {line})")
    [pids] = lines_of("pids")
    wait_for(lambda: not any(is_alive(each) for each in psutil.process_iter() if each.pid in pids))


@unmeasured
def test_a_hang_at_import_loses_the_game(monkeypatch):
    monkeypatch.setattr(own_bot, "LOADING_SECONDS", 0)
    bot = write_bot("import time\ntime.sleep(600)")
    contestant_named("paperballs", bot, 0.1).check()
    [lost] = play(bot, "easy", time_limit=0.1).forfeits
    assert (lost.cause, lost.message[:15]) == ("timed_out", "It did not load")


@unmeasured
def test_forfeits_are_counted_by_their_cause_and_place():
    write_bot("def fail(side):\n    raise KeyError(side)", "helper.py")
    bot = write_bot("import helper\ndef choose(state, map):\n    helper.fail(state['turn'])")
    assert str(play(bot, "easy", games=3)).splitlines()[-1].split("  ", 1) == [
        "mine.py:choose forfeits",
        "  3 × raised, first in game 1: KeyError: 0 (at helper.py, line 2; from mine.py, line 3)",
    ]


MISTAKES = [
    ("none.py:choose", "", "No such file"),
    (".:choose", "", "Is a directory"),
    ("mine.py", "", "like mine.py:choose"),
    ("mine.py:", "", "like mine.py:choose"),
    ("mine.py:choose", "\ndef choose(:", "SyntaxError: invalid syntax (at mine.py, line 1)"),
    ("mine.py:choose", "import absent", "No module named 'absent' (at mine.py, line 1)"),
    ("mine.py:choose", "raise SystemExit", "SystemExit"),
    ("mine.py:chose", PLAIN, "no `chose`. Its functions: choose."),
    ("mine.py:choose", "choose = 3", "not a function"),
    ("mine.py:choose", "def choose(state): pass", "`choose(state)` must take two arguments"),
]


@pytest.mark.parametrize(("name", "source", "words"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_a_bot_that_cannot_play_is_one_clear_error(name, source, words):
    write_bot(source)
    with pytest.raises(BadBot) as raised:
        contestant_named("paperballs", name, 60).check()
    assert str(raised.value).startswith(f"{name}: ")
    assert words in str(raised.value)


def test_files_as_people_write_them_play_each_other():
    first = """
        from __future__ import annotations
        import asyncio, dataclasses, types
        import numpy as np
        import helper

        @dataclasses.dataclass
        class Plan:
            action: dict

        async def choose(state, map, depth=2):
            await asyncio.sleep(0)
            assert map is None
            action = Plan(helper.choose(state, map)).action
            points = {key: np.array(at) if key == "to" else (np.int64(at[0]), np.float32(at[1]))
                      for key, at in action.items() if key != "do"}
            return types.MappingProxyType(action | points)

        if __name__ == "__main__":
            raise SystemExit
    """
    second = """
        from helper import play
        def choose(state, map):
            return play(state, map) if state["names"][state["turn"]] else {"do": "name", "name": "Bo"}
    """
    write_bot(PLAIN, "my bots: é/helper.py")
    write_bot(PLAIN.replace("choose", "play"), "other/helper.py")
    bots = [
        write_bot(first, "my bots: é/random.py", encoding="utf-8-sig", newline="\r\n"),
        write_bot(second, "other/random.py"),
    ]
    report = play(*bots, games=2)
    assert report.forfeits == []
    assert report.turns.median >= 5


@unmeasured
def test_its_cpu_is_counted_and_not_its_waiting():
    bot = write_bot("""
        import time
        def choose(state, map):
            time.sleep(0.3)
            until = time.process_time() + 0.05
            while time.process_time() < until: pass
            return {"do": "resign"}
    """)
    assert 50 <= play(bot, "easy").cpu_ms[0].median < 300


@unmeasured
def test_the_seed_repeats_its_draws():
    bot = write_bot("""
        import json, random
        import numpy as np
        own = random.Random()
        AT_IMPORT = [random.random(), np.random.rand()]

        def choose(state, map):
            draws = [*AT_IMPORT, own.random(), random.random(), np.random.rand()]
            print(json.dumps([draws, list(set("abcdefgh"))]), file=open("draws", "a"))
            return {"do": "resign"}
    """)
    for seed in (1, 1, 2):
        play(bot, "easy", seed=seed)
    first, again, another = lines_of("draws")
    assert first == again
    assert set(first[0]).isdisjoint(another[0])
