"""The units, checked by systemd, and their commands run with only their paths changed."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import Web

UNITS = Path(__file__).parent.parent.parent / "deploy/systemd"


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


async def test_the_service_serves_and_the_nightly_backup_is_written(units, pool, client_of):
    command, variables = prepare(units["punball.service"])
    service = Web(pool.path("serve"), None)
    service.command, service.env = command, variables | {"PUNBALL_PORT": str(service.port)}
    pool.start(service)
    room = await client_of(service.url).create()

    command, variables = prepare(units["punball-backup.service"])
    subprocess.run(command, env=os.environ | variables, check=True)
    [backup] = (pool.folder / "var/lib/punball-backups").glob("???.rdb")
    assert room.room.encode() in backup.read_bytes()
    assert service.stop() == 0
