import json
import socket
import tomllib
from pathlib import Path

import pytest

from tests.support.maps import DUEL, box, disc, sketch
from tests.support.processes import error_line, free_port, punball

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["serve", "--redis-url", "localhost"], "--redis-url must look like"),
     (["serve", "--redis-url", "redis://[x"], "--redis-url must look like"),
     (["serve", "--public-url", "example.org"], "--public-url must look like"),
     (["serve", "--allowed-origins", "https://example.org/a"], "is no origin"),
     (["serve", "--trusted-proxies", "nginx"], "--trusted-proxies"),
     (["serve", "--host", "192.0.2.1"], "cannot listen on 192.0.2.1"),
     (["serve", "--port", 0, "--data-dir", __file__], "it is a file"),
     (["arena", "100"], "neither a round"), (["arena", "1", "--game", "paperballs"], "levels"),
     (["arena", "easy", "hard", "--game", "paperballs", "--size", 9], "size"),
     (["map", "check", "no-such.json"], "No such file"), (["map", "check", __file__], "line 1"),
     (["scores", "list", "--map", "atlantis"], "two-bridges"),
     (["scores", "--data-dir", "no-such"], "holds no data")],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_a_mistake_gets_one_clear_line(arguments, cause):
    assert cause in error_line(*arguments)


def test_the_version_is_the_packages():
    project = tomllib.loads((Path(__file__).parent.parent.parent / "pyproject.toml").read_text())
    assert punball("--version").stdout == f"punball {project['project']['version']}\n"


def test_a_busy_port_and_every_option_is_a_variable_too():
    with socket.create_server(("127.0.0.1", port := free_port())):
        assert f"port {port} is already in use" in error_line("serve", PUNBALL_PORT=str(port))


def test_a_redis_that_cannot_be_used_is_named_without_its_password(pool):
    def serve(url):
        return error_line("serve", "--port", 0, "--redis-url", url)

    away = serve(f"redis://:hunter2@127.0.0.1:{(port := free_port())}")
    assert (f"127.0.0.1:{port}" in away, "hunter2" in away) == (True, False)
    redis = pool.redis(maxmemory="1gb", maxmemory_policy="volatile-lru")
    assert "set noeviction" in serve(redis.url)
    assert "set noeviction" in error_line("bots", "--redis-url", redis.url)
    assert "bad option" in serve(f"{redis.url}?colour=red")
    redis.client.config_set("requirepass", "secret")
    assert "password" in serve(redis.url.replace("//", "//:wrong@"))


def test_map_check_draws_a_map(tmp_path):
    terrain = box("water", 0, 2, 8, 3), box("bridge", 3, 2, 4, 3), disc("tree", 0.5, 4.5, 0.4)
    own = sketch(*terrain, size=(8, 6), bases=((6, 5), (6, 1)), t1=(3, 4.5), J1=(1, 0.5))
    (file := tmp_path / "own.json").write_text(json.dumps(own), "utf-16")
    said = punball("map", "check", file).stdout.splitlines()
    assert said[1:7] == [
        "|  J       1111  |",
        "|          1111  |",
        "|~~~~~~==~~~~~~~~|",
        "|                |",
        "|**    t   0000  |",
        "|          0000  |",
    ]
    assert "8 ? 6" in punball("map", "check", file, PYTHONIOENCODING="ascii").stdout
    assert said[-1] == "Sketch, 8 × 6 squares, can be played on."


def arena(*arguments):
    """Without coverage, which would double the time. tests/arena covers the same code."""
    report = json.loads(punball("arena", *arguments, "--json", COVERAGE_PROCESS_CONFIG="").stdout)
    assert min(cpu["p99"] for cpu in report.pop("cpu_ms")) > 0
    return report


def test_the_arena_repeats_for_a_seed_on_any_number_of_cores():
    report = arena(99, 1, "--games", 4)
    assert (
        report
        == arena(99, 1, "--games", 4, "--cores", 1)
        != arena(99, 1, "--games", 4, "--seed", 2)
    )
    assert report["wins"][0] == {
        "count": 4,
        "share": 1,
        "low": pytest.approx(0.51, abs=0.01),
        "high": 1,
    }
    assert report["side_0_wins"]["count"] == 2


@pytest.mark.parametrize("trick", ["yardstick", "camper", "raider", "waiter", "sailor"])
def test_the_last_bot_beats_each_stand_in(trick):
    assert arena(99, trick, "--games", 2, "--map", "two-bridges")["wins"][0]["count"] == 2


def test_the_arena_plays_paperballs_and_a_users_map(tmp_path):
    said = punball(
        "arena", "hard", "hard", "--game", "paperballs", "--size", 3, "--games", 4
    ).stdout
    assert "draws            4 (100.0%; 95% interval 51.0% to 100.0%)" in said
    (file := tmp_path / "own.json").write_text(json.dumps(DUEL))
    assert arena(99, 99, "--games", 2, "--map", file)["turns"]["median"] < 10
