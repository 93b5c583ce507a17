import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support import examples
from tests.support.client import eventually
from tests.support.processes import PUNBALL, Web, error_line, is_alive, punball, wait_for

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parent.parent.parent


def child(serve, word):
    for each in psutil.Process(serve.popen.pid).children():
        with suppress(psutil.NoSuchProcess):
            if is_alive(each) and word in " ".join(each.cmdline()):
                return each
    return None


async def plays_the_bot(api):
    _, player = await api.sit("bot", "paperballs", first=1)
    await player.until(lambda socket: socket.state["turn"] == 0)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
async def test_it_runs_everything_and_leaves_nothing_behind(pool, client_of, tmp_path, number):
    serve = pool.serve(tmp_path / ("long" * 30))
    await plays_the_bot(client_of(serve.url))
    await eventually(lambda: f"Punball is ready at {serve.url}" in serve.log.read_text())
    family = serve.children()
    serve.popen.send_signal(number)
    await eventually(lambda: not any(map(is_alive, family)))
    assert serve.popen.wait() == (0 if number == signal.SIGINT else -number)
    assert "Traceback" not in serve.log.read_text()


async def test_it_restarts_a_dead_child_with_the_same_options_and_data(pool, client_of, tmp_path):
    serve = pool.serve(tmp_path / "data", "--public-url", "https://a.example", "--max-rooms", 2)
    api = client_of(serve.url)
    room = await api.create()
    assert "already in use" in error_line("serve", "--port", 0, "--data-dir", tmp_path / "data")
    for word in ("redis-server", "punball web", "punball bots"):
        (dead := child(serve, word)).kill()
        wait_for(lambda word=word, dead=dead: not is_alive(dead) and child(serve, word))
    wait_for(lambda: serve.get("/readyz").is_success)
    assert (await api.position(room))["seq"] == 0
    await plays_the_bot(api)
    assert (await api.get("/api/site"))["public_url"] == "https://a.example"
    third = await api.http.post("/api/rooms", json={"game": "punball", "mode": "local"})
    assert third.json()["code"] == "full"
    assert child(serve, "redis-server").net_connections("inet") == []


def test_damaged_data_gets_one_line(tmp_path):
    (tmp_path / "appendonly.aof").write_text("not a log")
    assert "redis.log" in error_line("serve", "--port", 0, "--data-dir", tmp_path)


async def test_scores_are_listed_and_removed_whether_or_not_it_is_running(
    pool, client_of, tmp_path
):
    serve = pool.serve(data := tmp_path / "data")
    _, player = await client_of(serve.url).sit("bot", name="[b]Zoë")
    await player.play({"do": "resign"})
    run = player.state["run"]
    wait_for(lambda: serve.get(f"/api/leaderboard/{run}").is_success)
    row = punball("scores", "--data-dir", data).stdout.splitlines()[1].split()
    assert row[:5] + row[6:] == ["1", "0", "1", run, "two-bridges", "[b]Zoë"]
    player.cut()
    serve.stop()
    assert "Removed" in punball("scores", "--data-dir", data, "remove", run).stdout
    assert "no run" in error_line("scores", "remove", run, "--data-dir", data)
    assert "0 of 0 rows" in punball("scores", "list", "--data-dir", data).stdout


async def test_the_wheel_runs_outside_the_checkout(pool, client_of, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed := tmp_path / "installed")
    assert {path.name.partition("-")[0] for path in installed.iterdir()} == {"punball"}
    assert (installed / "punball/py.typed").exists()
    env = {"PYTHONPATH": str(installed), "COVERAGE_PROCESS_CONFIG": ""}
    (installed / "punball/static/mark.txt").write_text("from the wheel")
    serve = pool.start(
        Web(tmp_path / "log", None, "--data-dir", tmp_path / "data", command="serve", env=env)
    )
    assert "<title>Punball</title>" in serve.get("/").text
    await plays_the_bot(client_of(serve.url))
    assert serve.get("/mark.txt").text == "from the wheel"

    elsewhere = {
        "cwd": shutil.copytree(ROOT / "examples", tmp_path / "mine"),
        "env": os.environ | env,
    }
    await examples.play_and_watch(serve.url, "paperballs", {"size": 3}, **elsewhere)
    arena = [*PUNBALL, "arena", "bot.py:choose", "beginner", "--map", "mill-race", "--games", "2"]
    ran = subprocess.run([*arena, "--json"], capture_output=True, check=True, **elsewhere)
    report = json.loads(ran.stdout)
    assert (report["games"], "forfeit" in report["endings"]) == (2, False)
