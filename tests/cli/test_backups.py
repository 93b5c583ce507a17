import asyncio
import os
import re
import stat
import subprocess
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import redis

from punball.local.private_redis import PrivateRedis
from punball.local.supervisor import one_off
from tests.support.client import Api
from tests.support.commands import failure, run
from tests.support.maps import DUEL
from tests.support.pairing import Party
from tests.support.processes import punball, wait_for

DEPLOY = Path(__file__).parent.parent.parent / "deploy/redis"
REDIS_PAGE = DEPLOY.parent.parent / "docs/redis.md"
READS = {
    b"string": ["GET"],
    b"hash": ["HGETALL"],
    b"list": ["LRANGE", 0, -1],
    b"set": ["SMEMBERS"],
    b"zset": ["ZRANGE", 0, -1, "WITHSCORES"],
}


def contents(*clients):
    """Every key's value and expiry."""
    found = {}
    for client in clients:
        for key in client.keys():
            read, *arguments = READS[client.type(key)]
            scores = {"withscores": True} if read == "ZRANGE" else {}
            value = client.execute_command(read, key, *arguments, **scores)
            found[key] = value, client.pexpiretime(key)
    return found


def contents_of(data_dir):
    with one_off() as supervisor:
        return contents(redis.Redis.from_url(PrivateRedis(data_dir).start(supervisor), protocol=2))


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
async def stored(module_pool):
    """A Redis with every kind of key, that nothing writes to any more, and a backup of it."""
    server = module_pool.redis(repl_diskless_sync_delay=0)
    node = module_pool.web(server.url)
    async with Api(node.url) as api:
        for name in ("Zoë", "Removed"):
            _, player = await api.sit("bot", name=name)
            await player.play({"do": "resign"})
        run("scores", "remove", "--name", "Removed", "--redis-url", server.url)
        assert await api.rows("name") == [("Zoë",)]
        await api.share(DUEL)
        await api.create("bot", "paperballs", first=1)
        party = await Party.create(api, "Al", "Bo")
        await party.host("start")
        await party.pair("Al", "Bo")
    node.stop()
    server.client.sadd("pb:{2027-01-31}:rooms", *range(5000))
    server.client.zadd("pb:{0}:timers", {"later:lease": 4e12 + 0.5})
    # What would expire while the tests run.
    for key in server.client.keys():
        if 0 < server.client.ttl(key) < 3600:
            server.client.delete(key)
    run("backup", file := module_pool.folder / "backup.rdb", "--redis-url", server.url)
    return SimpleNamespace(redis=server, file=file, contents=contents(server.client))


@pytest.fixture
def data_dir(stored, tmp_path):
    run("restore", stored.file, "--data-dir", tmp_path / "data")
    return tmp_path / "data"


async def test_a_backup_taken_during_play_is_played_on_elsewhere(pool, client_of, tmp_path):
    serve = pool.serve(data := tmp_path / "data", "--rate-limits", "off")
    room, player = await client_of(serve.url).sit("local", "paperballs")
    await player.play({"do": "place", "at": [0, 0]})
    backup = asyncio.create_task(
        asyncio.to_thread(punball, "backup", file := tmp_path / "a.rdb", "--data-dir", data)
    )
    while not backup.done() and player.seq < 1000:
        await player.play({"do": "name", "name": f"n{player.seq}"})
        await asyncio.sleep(0.02)
    assert (await backup).returncode == 0
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "already in use" in failure("restore", file, "--data-dir", data)

    run("restore", file, "--data-dir", tmp_path / "new")
    with one_off() as supervisor:
        node = pool.web(PrivateRedis(tmp_path / "new").start(supervisor))
        api = client_of(node.url)
        again = await api.enter(room, room.token)
        log = await api.get(f"/api/rooms/{room.room}/log")
        assert 1 <= again.seq == len(log["diffs"]) <= player.seq
        await again.play({"do": "place", "at": [1, 1]})
        node.stop()


def test_everything_comes_back_and_the_data_from_before_is_kept(stored, data_dir, tmp_path):
    assert contents_of(data_dir) == stored.contents
    run("backup", file := tmp_path / "stopped.rdb", "--data-dir", data_dir)
    with one_off() as supervisor:
        redis.Redis.from_url(PrivateRedis(data_dir).start(supervisor)).set("pb:later", "x")
    kept = run("restore", file, "--data-dir", data_dir).split()[-1]
    assert contents_of(data_dir) == stored.contents
    assert contents_of(Path(kept)).keys() == {*stored.contents, b"pb:later"}


def test_a_file_that_will_not_do_changes_nothing(stored, data_dir, pool, tmp_path):
    whole, other = stored.file.read_bytes(), pool.redis(repl_diskless_sync_delay=0)

    def backup_with(key):
        other.client.hset(key, "format", 99)
        run("backup", tmp_path / "other.rdb", "--redis-url", other.url)
        return (tmp_path / "other.rdb").read_bytes()

    middle = len(whole) // 2
    before = files(data_dir)
    for content, cause in [
        (b"", "not a backup"),
        (b"PK\3\4" + whole, "not a backup"),
        (whole[:middle], "damaged or cut short"),
        (whole[:-1], "damaged or cut short"),
        (whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :], "damaged"),
        (backup_with("shop:basket"), "backup of another Redis"),
        (backup_with("pb:{1}:room:abc"), "newer version of Punball"),
    ]:
        (tmp_path / "bad").write_bytes(content)
        assert cause in failure("restore", tmp_path / "bad", "--data-dir", data_dir)
        assert files(data_dir) == before
    assert "No such file" in failure("restore", tmp_path / "none", "--data-dir", tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_a_backup_that_is_too_new_for_every_redis_says_so(stored, data_dir, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", (tmp_path / "no-mirror").as_uri())
    (file := tmp_path / "new.rdb").write_bytes(b"REDIS0079" + stored.file.read_bytes()[9:])
    before = files(data_dir)
    assert "format version REDIS0079" in failure("restore", file, "--data-dir", data_dir)
    assert files(data_dir) == before


def test_what_the_compose_script_made_restores_too(stored, tmp_path):
    with (file := tmp_path / "made.rdb").open("wb") as output:
        subprocess.run([DEPLOY / "backup", "-p", str(stored.redis.port)], stdout=output, check=True)
    run("restore", file, "--data-dir", tmp_path / "data")
    assert contents_of(tmp_path / "data") == stored.contents


def test_a_redis_that_refuses_sync_or_saves_to_its_disk_is_backed_up(stored, tmp_path):
    client = stored.redis.client
    [rights] = re.findall(r"ACL SETUSER punball on >PASSWORD (.*)", REDIS_PAGE.read_text())
    client.config_set("repl-diskless-sync", "no")
    for user, more in {"copier": "+keys", "replica": "+sync +replconf"}.items():
        client.execute_command(*f"ACL SETUSER {user} on >secret {rights} {more}".split())
        url = stored.redis.url.replace("//", f"//{user}:secret@")
        run("backup", tmp_path / "a.rdb", "--redis-url", url)
        run("restore", tmp_path / "a.rdb", "--data-dir", tmp_path / "data")
        assert contents_of(tmp_path / "data") == stored.contents


def test_another_database_than_0_is_restored_to_and_backed_up(stored, pool, tmp_path):
    url = f"{pool.redis().url}/3"
    run("restore", stored.file, "--redis-url", url)
    run("backup", tmp_path / "a.rdb", "--redis-url", url)
    run("restore", tmp_path / "a.rdb", "--data-dir", tmp_path / "data")
    assert contents_of(tmp_path / "data") == stored.contents


def test_a_cluster_is_restored_to_and_backed_up(stored, pool, tmp_path):
    nodes = pool.cluster()
    run("restore", stored.file, "--redis-url", nodes[0].url)
    assert contents(*(node.client for node in nodes[:3])) == stored.contents
    assert "holds Punball's data" in failure("restore", stored.file, "--redis-url", nodes[0].url)
    run("backup", tmp_path / "a.rdb", "--redis-url", nodes[-1].url)
    run("restore", tmp_path / "a.rdb", "--data-dir", tmp_path / "data")
    assert contents_of(tmp_path / "data") == stored.contents


def test_a_backup_that_fails_leaves_the_last_one(stored, pool, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (file := folder / "a.rdb").write_bytes(b"the last one")
    os.mkfifo(folder / "pipe")
    before = files(folder)
    url = stored.redis.url
    assert "not a plain file" in failure("backup", folder / "pipe", "--redis-url", url)
    assert "No such file" in failure("backup", folder / "no/a.rdb", "--redis-url", url)
    assert "holds no data" in failure("backup", file, "--data-dir", folder)
    assert "cannot use" in failure("backup", file, "--redis-url", f"unix://{folder}/none")

    slow = pool.redis(repl_diskless_sync_delay=0, rdb_key_save_delay=100_000, rdbcompression="no")
    slow.client.mset({f"pb:{n}": bytes(100_000) for n in range(100)})

    def cut_it_off():
        wait_for(lambda: any(path.stat().st_size for path in folder.glob(".*")))
        slow.client.client_kill_filter(_type="replica")

    (cutter := threading.Thread(target=cut_it_off)).start()
    assert "part of the way" in failure("backup", file, "--redis-url", slow.url)
    cutter.join()
    assert files(folder) == before
