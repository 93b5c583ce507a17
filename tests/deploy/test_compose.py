"""The Compose files, and the scripts for their Redis. No container is run."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from punball.local import conda
from tests.support.processes import wait_for

ROOT = Path(__file__).parent.parent.parent
DEPLOY = ROOT / "deploy"
TLS = {"PUNBALL_CERTIFICATES": "/c", "PUNBALL_PUBLIC_URL": "https://a.example"}


def run(*command, **more):
    return subprocess.run(list(map(str, command)), capture_output=True, check=True, **more).stdout


def compose(*files, **variables):
    options = [word for file in ("docker-compose.yml", *files) for word in ("-f", ROOT / file)]
    return json.loads(
        run("docker-compose", *options, "config", "--format", "json", env=os.environ | variables)
    )


def test_the_compose_file_is_valid_and_publishes_only_nginx():
    services = compose()["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["nginx"]
    assert all("healthcheck" in service for service in services.values())
    assert services["web"]["deploy"]["replicas"] == 2
    nginx = services["nginx"]["networks"]["front"]["ipv4_address"]
    assert services["web"]["environment"]["PUNBALL_TRUSTED_PROXIES"] == nginx
    assert {"type": "volume", "target": "/data"}.items() <= services["redis"]["volumes"][1].items()
    secure = compose("deploy/compose.tls.yml", **TLS)
    assert [port["published"] for port in secure["services"]["nginx"]["ports"]] == ["443"]


def test_logs_are_rotated_and_ipv6_callers_keep_their_addresses():
    project = compose()
    for service in project["services"].values():
        assert service["logging"]["options"].keys() == {"max-size", "max-file"}
    assert project["networks"]["front"]["enable_ipv6"]
    assert not compose(PUNBALL_IPV6="false")["networks"]["front"].get("enable_ipv6")


def test_certbots_links_lead_to_files_in_the_container(tmp_path):
    live, archive = tmp_path / "live/a.example", tmp_path / "archive/a.example"
    for folder in (live, archive):
        folder.mkdir(parents=True)
    for name in ("fullchain", "privkey"):
        (archive / f"{name}2.pem").write_text(name)
        (live / f"{name}.pem").symlink_to(f"../../archive/a.example/{name}2.pem")
    project = compose("deploy/compose.tls.yml", **TLS | {"PUNBALL_CERTIFICATES": str(live)})

    # As with a bind mount: a source that is a link is followed, but links inside a folder are not.
    for volume in project["services"]["nginx"]["volumes"]:
        source, target = Path(volume["source"]), tmp_path / f"container{volume['target']}"
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, symlinks=True)
        else:
            shutil.copy(source, target)
    nginx = tmp_path / "container/etc/nginx"
    named = re.findall(r"ssl_certificate(?:_key)? (\S+);", (nginx / "site.conf").read_text())
    assert [(nginx / file).read_text() for file in named] == ["fullchain", "privkey"]


async def test_a_backup_is_restored_and_a_broken_one_changes_nothing(pool, client_of):
    settings = pool.folder / "redis.conf"
    settings.write_text((DEPLOY / "redis/redis.conf").read_text().replace("dir /data", ""))
    redis = pool.redis(settings)
    api = client_of(pool.web(redis.url).url)
    room, player = await api.sit("bot", name="Ann")
    await player.play({"do": "resign"})
    wait_for(lambda: redis.client.exists("pb:{board}:rows"))
    backup = run(DEPLOY / "redis/backup", "-p", redis.port)
    redis.client.flushall()
    redis.stop()
    assert "not a whole backup" in refusal(redis.folder, backup[:-20])
    assert (redis.folder / "appendonlydir").is_dir()
    run(DEPLOY / "redis/restore", redis.folder, input=backup)
    redis.start()
    assert (await api.get("/api/leaderboard"))["rows"][0]["name"] == "Ann"
    await (await api.enter(room, room.token)).play({"do": "rematch"})


@pytest.mark.parametrize(
    ("server", "versions", "rdb_format"),
    [("redis-server", ">=7.0,<7.1", "REDIS0012"), ("redis-server", ">=7.0,<7.1", "VALKEY080"),
     ("valkey-server", ">=9.1,<10", "REDIS0012")],
)  # fmt: skip
def test_a_backup_of_another_version_is_refused_as_that(tmp_path, server, versions, rdb_format):
    path = f"{conda.install(server, versions)}:{os.environ['PATH']}"
    empty = rdb_format.encode() + b"\xff" + bytes(8)
    said = refusal(tmp_path, empty, env=os.environ | {"PATH": path})
    assert f"{rdb_format}, is of another version" in said
    assert list(tmp_path.iterdir()) == []


def refusal(folder, backup, **more):
    with pytest.raises(subprocess.CalledProcessError) as raised:
        run(DEPLOY / "redis/restore", folder, input=backup, **more)
    return raised.value.stderr.decode()
