"""Every code block in the README and the docs is taken from its page and run, or is listed here
with why not. Python, and the commands in `RUNNABLE`, are run without being named.
"""

import asyncio
import json
import math
import re
import shutil
import subprocess
from itertools import chain

import pytest

from punball.engine.dice import Dice
from punball.engine.punball.figures import GREEN_HALF_MS
from punball.engine.punball.gesture import resolve_gesture
from punball.engine.punball.state import Strike
from tests.support.client import eventually
from tests.support.commands import run
from tests.support.maps import box, sketch
from tests.support.pairing import Party
from tests.support.push import push_service
from tests.support.samples import ROOT, SAMPLE_URL, SAMPLES, TAKEN, starting, takes

pytestmark = pytest.mark.slow
RUNNABLE = ("punball arena ", "curl ")
CANNOT_RUN = {
    "needs root": starting(
        "operations.md", "apt install", "systemctl enable", "PUNBALL_BLOCKED", "systemctl start"
    ),
    "needs a domain": starting("operations.md", "DOMAIN="),
    "needs Docker": starting(
        "operations.md", "docker compose up", "export PUNBALL_CERT", "docker compose exec"
    ),
    "installs from a registry": starting("programs.md", "python3 -m venv"),
    "is what runs these tests": starting("README.md", "scripts/run"),
    "takes many minutes": starting("faults.md", "scripts/test")
    + starting("skirmishes.md", "scripts/bench"),
}
RUN_ELSEWHERE = {
    "tests/support/processes.py": starting("redis.md", "ACL SETUSER"),
    "tests/client/test_examples.py": starting("programs.md", "python bot.py"),
    "tests/cli/test_arena_own_bot.py": starting("bots.md", "from math", "punball arena mine.py"),
    "tests/browser/test_daily.py": starting("solo.md", "Punball Jan 31"),
}
DIAGRAMS = starting("architecture.md", "browser ──")
TO_TAKE = [each for each in SAMPLES if each not in [*chain(*RUN_ELSEWHERE.values()), *DIAGRAMS]]


def test_every_sample_is_taken_by_a_test():
    assert all((ROOT / path).exists() for path in RUN_ELSEWHERE)
    assert [str(each) for each in TO_TAKE if each not in TAKEN] == []


def lines(sample):
    return [line for line in sample.text.splitlines() if line]


@takes([each for each in TO_TAKE if each.language == "python"])
async def test_python_runs(site, sample):
    code = compile(sample.replacing({SAMPLE_URL: site.url}).text, str(sample), "exec")
    await asyncio.to_thread(exec, code, {"__name__": "__main__"})


@takes([each for each in TO_TAKE if all(line.startswith(RUNNABLE) for line in lines(each))])
def test_commands_run(site, sample, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples", tmp_path / "work"))
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)  # It triples a bot's time.
    for program, *arguments in sample.replacing({SAMPLE_URL: site.url}).commands():
        if program == "curl":
            subprocess.run([program, "--fail", "--noproxy", "*", *arguments], check=True)
        else:
            said = run(*arguments, "--games", 1, "--cores", 1)
            assert re.search(r"games\W+1\b", said)
            assert "forfeit" not in said


@takes([*chain(*CANNOT_RUN.values())])
def test_what_cannot_run_here_names_only_things_that_exist(sample, pytestconfig):
    subprocess.run(["bash", "-n"], input=sample.text, text=True, check=True)
    for path in re.findall(r"(?<![\w/])(?:deploy|requirements|scripts|tests)/\S+", sample.text):
        assert list(ROOT.glob(path)), path
    for unit in re.findall(r"systemctl [\w -]* (punball[\w.-]*)", sample.text):
        assert list(ROOT.glob(f"deploy/systemd/{unit}*")), unit
    for variable in re.findall(r"\bPUNBALL_(\w+)", sample.text):
        option = f"--{variable.lower().replace('_', '-')} "
        assert option in run("web", "--help") or variable in read("deploy/compose.tls.yml")
    for words in sample.commands():
        match words:
            case ["docker", "compose", "exec", _, "punball", *rest] | ["punball", *rest]:
                assert "Usage" in run(*rest, "--help")  # An unknown option would fail first.
            case ["docker", "compose", "exec" | "run" | "start" | "stop", *rest]:
                service = next(word for word in rest if not word.startswith("-"))
                assert f"\n  {service}:\n" in read("docker-compose.yml")
            case ["scripts/bench", name, *rest]:
                assert all(
                    f'"{word}"' in read(f"bench/{name}.py") for word in rest if word[0] == "-"
                )
            case ["scripts/test", *rest]:
                for option in (word for word in rest if word.startswith("--")):
                    pytestconfig.getoption(option)


def read(path):
    return (ROOT / path).read_text()


@pytest.fixture
async def backed_up(empty_site, client_of, tmp_path):
    """The replacements that put the operator's commands on a backup with two runs in it."""
    api = client_of(empty_site.url)
    for name in ("Some Name", "Another"):
        room, player = await api.sit("bot", name=name)
        await player.play({"do": "resign"})
    await eventually(lambda: has_rows(api, 2))
    (backups := tmp_path / "punball-backups").mkdir()
    empty_site.redis.client.config_set("repl-diskless-sync-delay", 0)
    run("backup", backups / "Mon.rdb", "--redis-url", empty_site.redis.url)
    run("restore", backups / "Mon.rdb", "--data-dir", tmp_path / "punball")
    paths = {"/tmp/trial": "/var/lib/trial", "/var/lib": tmp_path}
    return paths | {"$(LC_ALL=C date +%a)": "Mon", "ROOM": room.room, "RUN": player.state["run"]}


async def has_rows(api, count):
    return len(await api.rows()) == count


@takes(starting("operations.md", "punball() {", "systemctl stop", "export PUNBALL_DATA"))
def test_the_operators_punball_commands_run_without_root(backed_up, sample, monkeypatch):
    said = ""
    for program, *arguments in sample.replacing(backed_up).commands():
        if program == "export":
            monkeypatch.setenv(*arguments[0].split("="))
        elif program == "punball":
            said += run(*arguments)
    assert "Restored" in said or said.count("Removed") == 3


@takes(starting("maps.md", "{"))
async def test_the_map_can_be_played_on(api, sample):
    await api.create(map=json.loads(sample.text))


@takes(starting("protocol.md", '{"t": "hello"'))
async def test_the_first_shot_is_accepted_and_perfect(api, sample):
    room = await api.create()
    hello, press, act = sample.replacing({"TOKEN": room.token}).values()
    socket = await api.connect(room.room)
    await socket.send(**hello)
    await socket.next("snapshot")
    await socket.send(**press)
    await asyncio.sleep(act["action"]["hold_ms"] / 1000)
    await socket.send(**act)
    assert (await socket.answer(act["id"]))["events"][0]["grade"] == "perfect"


def assert_agrees(shown, real):
    """All that the sample shows is in the real answer. Only times and `seq` may differ."""
    if isinstance(shown, dict):
        for field, value in shown.items():
            if field in ("now", "ends_at", "idle_ms", "seq"):
                assert type(real[field]) is type(value)
            else:
                assert_agrees(value, real[field])
    elif isinstance(shown, list):
        for pair in zip(shown, real, strict=True):
            assert_agrees(*pair)
    else:
        assert shown == real


@takes(starting("protocol.md", '{"rooms"'))
async def test_a_poll_is_answered_so(api, sample):
    room, gone = (await api.create()).room, "a" * 20
    shown = json.loads(sample.replacing({"OTHER_ROOM": gone, "ROOM": room}).text)
    assert_agrees(shown, await api.changes({room: -1, gone: -1}))


@takes(starting("protocol.md", '{"status"'))
async def test_a_party_is_read_so(api, sample):
    party = await Party.create(api, "Al", "Bo")
    await party.host("start")
    await party.play("Bo", "Al")
    real = await party.read()
    [match] = real["matches"]
    match["entrants"].sort()  # Either may have had side 0.
    assert_agrees(json.loads(sample.replacing({"ROOM": match["room"]}).text), real)


@takes(starting("protocol.md", '{"code"'))
async def test_a_full_boat_is_refused_so(api, sample):
    units = {"s1": (5.5, 4), "s2": (5.5, 5), "s3": (5.5, 6), "b1": (7, 5), "T1": (25, 25)}
    sheet = sketch(box("water", 6, 2, 16, 12), **units) | {"format": 2, "still": True}
    _, player = await api.sit("solo", map=sheet)
    for unit in ("s1", "s2", "s3"):
        answer = await player.act({"do": "board", "unit": unit, "boat": "b1"})
    assert_agrees(json.loads(sample.text), answer)


@takes(starting("protocol.md", '{"token"'))
async def test_the_subscription_is_taken_once_its_blanks_are_filled(site, pool, client_of, sample):
    async with push_service() as service:
        api = client_of(pool.web(site.redis.url, "--push-origins", service.origin).url)
        room, browser = await api.create("friend"), service.subscriber().subscription
        blanks = iter([room.token, browser["endpoint"], *browser["keys"].values()])
        body = re.sub("(https://)?…", lambda _: next(blanks), sample.text)
        answer = await api.http.post(f"/api/rooms/{room.room}/notify", content=body)
    assert answer.json() == {"subscribed": True}


@takes(starting("rules.md", "miss "))
@pytest.mark.parametrize(("hold_ms", "pull"), [(760, 200), (100, 50), (2900, 110)])
def test_the_formulas_are_the_engines(sample, hold_ms, pull):
    python = sample.replacing({"×": "*", "−": "-", " mod ": " % ", "uniform within ±": "", "°": ""})
    values = {"hold_ms": hold_ms, "pull": pull, "green": GREEN_HALF_MS["classic"], "range": 10}
    exec(re.sub(r"\|(.*?)\|", r"abs(\1)", python.text), values)
    dice, gesture = Dice(b"seed", 0), Strike("t1", (-pull, 0), hold_ms)
    (_, _, dx, dy), length, _ = resolve_gesture(gesture, (0, 0), 10, "classic", dice)
    assert length == pytest.approx(values["length"])
    assert math.degrees(math.atan2(dy, dx)) == pytest.approx(values["wobble"] * dice.uniform())
