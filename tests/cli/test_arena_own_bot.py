"""`punball arena FILE.py:FUNCTION`, from outside. tests/arena/test_own_bot.py has its faults."""

import json
import os
import re
import signal
import subprocess
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from tests.support.own_bots import PLAIN, write_bot
from tests.support.processes import PUNBALL, error_line, is_alive, punball, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_bot_that_prints_and_remembers_repeats_on_any_number_of_cores():
    bot = write_bot(f"""{PLAIN}
        import os
        calls = []

        def forgetful(state, map):
            print("thinking"), os.write(1, b"still")
            calls.append(random.random())
            return choose(state, map) if sum(calls) < 2 else None
    """, function="forgetful")  # fmt: skip
    reports = []
    for cores in (1, 3):
        options = ["--game", "paperballs", "--size", 3, "--games", 33, "--cores", cores, "--json"]
        ran = punball("arena", bot, *options, COVERAGE_PROCESS_CONFIG="")
        assert "thinking\nstill" in ran.stderr or cores > 1
        reports.append(json.loads(ran.stdout) | {"cpu_ms": None})
    assert reports[0] == reports[1]
    assert reports[0]["players"] == [bot, "medium"]
    assert 0 < reports[0]["forfeits"][0]["count"] == reports[0]["endings"]["forfeit"] < 33


def test_the_sample_in_the_docs_plays():
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text()
    source, command = re.search(r"```python\n(.*?)```\s+punball (.*?)\n", page, re.S).groups()
    write_bot(source, "mine.py")
    said = punball(*command.split(), "--games", 2, COVERAGE_PROCESS_CONFIG="").stdout
    assert re.search(r"mine.py:choose CPU a turn +median", said)
    assert "forfeit" not in said


def test_a_mistake_is_one_line_whatever_the_file_prints():
    bot = write_bot("print('loading')")
    assert "has no `choose`" in error_line("arena", 10, bot)
    assert "--time-limit" in error_line("arena", 10, "--time-limit", "nan")


@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGKILL)]
)
def test_a_stuck_bot_does_not_outlive_the_arena(tmp_path, send, number):
    bot = write_bot("""
        import subprocess
        def choose(state, map):
            subprocess.Popen(["sleep", "600"])
            open("stuck", "w")
            sum(range(10**15))
    """)
    command = [*PUNBALL, "arena", bot, "10", "--cores", "1", "--time-limit", "600"]
    # A shell's background job ignores SIGINT, and so would all that these tests start.
    heed_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    arena = subprocess.Popen(
        command, stderr=subprocess.PIPE, process_group=0, preexec_fn=heed_sigint
    )
    started = [psutil.Process(arena.pid)]
    try:
        wait_for((tmp_path / "stuck").exists)
        started += started[0].children(recursive=True)
        send(arena.pid, number)
        assert arena.communicate(timeout=60)[1].strip() == b""
        wait_for(lambda: not any(map(is_alive, started)))
    finally:
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
