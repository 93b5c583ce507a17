import os
from pathlib import Path

import psutil
import pytest
import redis

from punball.local import conda
from punball.local.errors import CannotRun
from punball.local.private_redis import PROGRAM_NOTE, PrivateRedis
from punball.local.programs import conda_redis
from punball.local.supervisor import one_off
from tests.support.commands import failure, run
from tests.support.processes import wait_for


@pytest.fixture(scope="module")
def servers():
    """The folder of each, by version. Each writes a format that the others here cannot read."""
    return {
        "7.0": conda.install("redis-server", ">=7.0,<7.1"),
        "7.4": conda_redis().parent,
        "9.1": conda.install("valkey-server", ">=9.1,<10"),
    }


@pytest.fixture
def install(servers, tmp_path, monkeypatch):
    """Puts those servers alone on PATH. With `offline`, conda-forge has none to give."""

    def install(*versions, offline=False):
        monkeypatch.setenv("PATH", os.pathsep.join(str(servers[each]) for each in versions))
        if offline:
            monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
            monkeypatch.setenv("CONDA_CHANNEL_ALIAS", (tmp_path / "no-mirror").as_uri())

    return install


def visit(data_dir):
    """The version that serves the directory, and how many visits its data has seen."""
    with one_off() as supervisor:
        client = redis.Redis.from_url(PrivateRedis(data_dir).start(supervisor))
        info = client.info("server")
        return info.get("valkey_version", info["redis_version"])[:3], client.incr("pb:visits")


@pytest.mark.parametrize("later", ["7.0", "9.1"])
def test_it_keeps_to_the_redis_that_it_had(install, tmp_path, later):
    install("7.4")
    assert visit(tmp_path / "data") == ("7.4", 1)
    install(later, offline=True)
    assert visit(tmp_path / "data") == ("7.4", 2)


@pytest.mark.parametrize(
    ("first", "then"),
    [("7.4", ["7.0"]), ("7.4", ["9.1", "7.0", "7.4"]), ("9.1", ["7.4"])],
)
def test_data_that_the_release_left_with_no_note_finds_its_redis(install, tmp_path, first, then):
    install(first)
    visit(data := tmp_path / "data")
    (data / PROGRAM_NOTE).unlink()
    install(*then)
    assert visit(data) == (first, 2)


def test_where_no_redis_can_read_it_the_one_that_can_is_named(install, tmp_path):
    install("7.4")
    visit(data := tmp_path / "data")
    run("backup", tmp_path / "a.rdb", "--data-dir", data)
    (data / PROGRAM_NOTE).write_text("/uninstalled/redis-server")
    install("7.0", offline=True)
    with pytest.raises(CannotRun, match=r"written by Redis 7\.4.*on PATH"):
        visit(data)
    said = failure("restore", tmp_path / "a.rdb", "--data-dir", tmp_path / "new")
    assert "written by Redis 7.4" in said
    install("7.0", "7.4")
    assert visit(data) == ("7.4", 2)


def test_a_restore_takes_up_a_redis_that_can_read_the_backup(install, tmp_path):
    install("7.4")
    visit(tmp_path / "other")
    run("backup", tmp_path / "a.rdb", "--data-dir", tmp_path / "other")
    install("7.0")
    visit(data := tmp_path / "data")
    kept = run("restore", tmp_path / "a.rdb", "--data-dir", data).split()[-1]
    assert (visit(data), visit(Path(kept))) == (("7.4", 2), ("7.0", 2))


@pytest.mark.parametrize("variable", ["LANG", "LC_ALL", "LC_COLLATE"])
def test_it_starts_where_the_locale_is_not_installed(install, tmp_path, monkeypatch, variable):
    install("7.4")
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv(variable, "xx_XX.UTF-8")
    assert visit(tmp_path / "data") == ("7.4", 1)


@pytest.mark.slow
def test_a_disk_that_takes_no_more_is_named_and_nothing_is_lost(pool, tmp_path):
    serve = pool.serve(data := tmp_path / "data")
    client = redis.Redis.from_url(PrivateRedis(data).holder_url(), retry=None)
    client.set("pb:before", bytes(100_000))
    server = psutil.Process(client.info()["process_id"])
    server.rlimit(psutil.RLIMIT_FSIZE, (150_000, 150_000))
    with pytest.raises(redis.ConnectionError):
        client.set("pb:too-much", bytes(100_000))
    wait_for(lambda: f"no space is left to write in {data}" in serve.log.read_text())
    assert wait_for(lambda: client.get("pb:before")) == bytes(100_000)
