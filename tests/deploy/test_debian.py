"""The systemd units and nginx's site, run as plain processes with only paths and ports changed."""

import os
import re
import shlex
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import mangled_links, raw_get
from tests.support.processes import Process, Web, free_port, wait_for

DEPLOY = Path(__file__).parent.parent.parent / "deploy"
UNITS = DEPLOY / "systemd"


@pytest.fixture
def units(tmp_path):
    moves = {"/opt/punball": sys.prefix, "/var/": f"{tmp_path}/var/"}
    for unit in UNITS.iterdir():
        text = unit.read_text()
        for path, replacement in moves.items():
            text = text.replace(path, replacement)
        (tmp_path / unit.name).write_text(text)
    return {unit.name: tmp_path / unit.name for unit in UNITS.iterdir()}


def values(unit, name):
    lines = unit.read_text().splitlines()
    return [line.removeprefix(f"{name}=") for line in lines if line.startswith(f"{name}=")]


def prepare(unit):
    """Do as systemd does before it starts the unit. Returns its command and its variables."""
    for name in values(unit, "StateDirectory")[0].split():
        (unit.parent / "var/lib" / name).mkdir(parents=True, exist_ok=True)
    [command] = values(unit, "ExecStart")
    variables = dict(each.split("=", 1) for each in values(unit, "Environment"))
    return shlex.split(command.replace("$$", "$").replace("%%", "%")), variables


def test_systemd_finds_nothing_wrong(units):
    ran = subprocess.run(["systemd-analyze", "verify", *units.values()], capture_output=True)
    complaints = [line for line in ran.stderr.decode().splitlines() if "punball" in line]
    assert (ran.returncode, complaints) == (0, [])


def test_the_site_has_every_limit_and_header_that_the_compose_files_nginx_has():
    site = (DEPLOY / "nginx/debian.conf").read_text().replace("punball_", "")
    kinds = r"^ *((?:client_|large_|limit_conn|proxy_(?!next|intercept)|send_).*;)$"
    settings = re.findall(kinds, (DEPLOY / "nginx/nginx.conf").read_text(), re.M)
    assert [each for each in settings if each not in site and "_temp_path" not in each] == []


def start_nginx(pool, node_port):
    """Returns its plain port, its TLS port, and a context that trusts its certificate."""
    folder, plain, secure = pool.folder / "nginx", free_port(), free_port()
    (live := folder / "127.0.0.1").mkdir(parents=True)
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", live / "privkey.pem", "-out", live / "fullchain.pem"]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    site = (DEPLOY / "nginx/debian.conf").read_text()
    for pattern, replacement in {
        r"listen \[::\].*": "",
        r":8000": f":{node_port}",
        r"listen 80": f"listen 127.0.0.1:{plain}",
        r"listen 443": f"listen 127.0.0.1:{secure}",
        r"example.org": "127.0.0.1",
        r"/etc/letsencrypt/live|/var/log/nginx|/var/www/html": str(folder),
    }.items():
        site = re.sub(pattern, replacement, site)
    kinds = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    user = "user root;" * (os.geteuid() == 0)
    (settings := folder / "nginx.conf").write_text(
        f"{user} daemon off; pid {folder}/pid; error_log {folder}/error.log; events {{}}\n"
        f"http {{ access_log off; {temporary}\n{site} }}"
    )
    pool.start(Process(["nginx", "-e", "stderr", "-p", folder, "-c", settings], folder / "log"))
    return plain, secure, ssl.create_default_context(cafile=live / "fullchain.pem")


async def test_the_service_is_played_on_through_nginx_and_backed_up(units, pool, client_of):
    command, variables = prepare(units["punball.service"])
    service = Web(pool.path("serve"), None)
    service.command, service.env = command, variables | {"PUNBALL_PORT": str(service.port)}
    plain, secure, trust = start_nginx(pool, service.port)
    pool.start(service)
    api = client_of(f"https://127.0.0.1:{secure}", ssl=trust)
    room = await api.create("bot", "paperballs", first=1)
    player = await api.enter(room, room.token, origin=api.url)
    await player.until(lambda socket: socket.state["turn"] == 0)
    assert (await api.http.get("/metrics")).status_code == 404
    assert service.get("/metrics").status_code == 200

    (challenges := pool.folder / "nginx/.well-known/acme-challenge").mkdir(parents=True)
    (challenges / "token").write_text("proof")
    assert raw_get(plain, "/.well-known/acme-challenge/token") == (200, "proof")
    assert raw_get(plain, "/r/abc")[0] == 308

    command, variables = prepare(units["punball-backup.service"])
    subprocess.run(command, env=os.environ | variables, check=True)
    [backup] = (pool.folder / "var/lib/punball-backups").glob("???.rdb")
    assert room.room.encode() in backup.read_bytes()

    assert service.stop() == 0
    for path in [*mangled_links("abc", "secret"), "/last"]:
        assert (await api.http.get(path)).status_code == 502
    logs = [pool.folder / "nginx" / name for name in ("punball.log", "error.log")]
    wait_for(lambda: all("/last" in log.read_text() for log in logs))
    assert not any("secret" in log.read_text() for log in logs)
