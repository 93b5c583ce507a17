import io
import json
import subprocess
import tarfile

import pytest

from punball.local import conda
from punball.local.errors import CannotRun
from punball.local.programs import find_node, find_redis


def script(says):
    return f"#!/bin/sh\necho '{says}'\n"


def put(folder, name, text):
    (folder / name).write_text(text)
    (folder / name).chmod(0o755)
    return folder / name


def says(program):
    return subprocess.run([program], capture_output=True, text=True, check=True).stdout.strip()


@pytest.fixture
def path(tmp_path, monkeypatch):
    """An empty PATH, in a home with nothing cached."""
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("CONDARC", "CONDA_CHANNEL_ALIAS"):
        monkeypatch.delenv(name, raising=False)
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder


@pytest.fixture
def mirror(tmp_path, path):
    """A conda-forge of two tiny packages, in a folder that the home's .condarc names."""
    channel = tmp_path / "mirror/conda-forge/noarch"
    channel.mkdir(parents=True)
    packages = {}
    for name, version, program in [
        ("redis-server", "7.2.0", "redis-server"),
        ("nodejs", "24.0.0", "node"),
    ]:
        index = {"name": name, "version": version, "build": "0", "build_number": 0}
        index |= {"depends": [], "subdir": "noarch", "noarch": "generic"}
        files = {
            "info/index.json": json.dumps(index),
            "info/files": f"bin/{program}\n",
            f"bin/{program}": script("from the mirror"),
        }
        packages[f"{name}-{version}-0.tar.bz2"] = index
        with tarfile.open(channel / f"{name}-{version}-0.tar.bz2", "w:bz2") as archive:
            for place, text in files.items():
                entry = tarfile.TarInfo(place)
                entry.size, entry.mode = len(text), 0o755
                archive.addfile(entry, io.BytesIO(text.encode()))
    (channel / "repodata.json").write_text(json.dumps({"packages": packages}))
    url = (tmp_path / "mirror").as_uri()
    (tmp_path / ".condarc").write_text(f"channels: [conda-forge]\nchannel_alias: '{url}/'\n")
    return channel


def test_a_recent_redis_on_path_is_taken(path):
    redis = put(path, "redis-server", script("Redis server v=7.0.15 sha=00000000:0"))
    assert find_redis() == redis


def test_valkey_stands_in_for_an_old_redis(path):
    put(path, "redis-server", script("Redis server v=6.2.14 sha=00000000:0"))
    valkey = put(path, "valkey-server", script("Valkey server v=10.1.0 sha=00000000:0"))
    assert find_redis() == valkey


@pytest.mark.parametrize("text", [script("Redis server v=6.2.14"), script("eh?"), "#!/nowhere\n"])
def test_an_old_or_broken_redis_is_passed_over_for_conda_forges(path, mirror, text):
    put(path, "redis-server", text)
    assert says(find_redis()) == "from the mirror"


def test_only_the_first_install_needs_the_channel(mirror, capsys):
    first = find_redis()
    assert "Installing redis-server" in capsys.readouterr().err
    for file in mirror.iterdir():
        file.unlink()
    assert find_redis() == first
    assert capsys.readouterr().err == ""


def test_an_interrupted_install_is_done_again(mirror):
    redis = find_redis()
    (redis.parent.parent / ".complete").unlink()
    redis.unlink()
    assert says(find_redis()) == "from the mirror"


@pytest.mark.parametrize(
    ("version", "taken"),
    [("18.20.0", False), ("20.18.3", False), ("20.19.0", True), ("22.11.0", False),
     ("22.12.0", True), ("23.5.0", False), ("24.0.0", True)],
)  # fmt: skip
def test_node_on_path_is_taken_only_if_vite_accepts_it(path, mirror, version, taken):
    put(path, "node", script(f"v{version}"))
    put(path, "npm", script("11.0.0"))
    assert says(find_node()) == (f"v{version}" if taken else "from the mirror")


def test_node_without_npm_is_passed_over(path, mirror):
    put(path, "node", script("v24.0.0"))
    assert says(find_node()) == "from the mirror"


def test_a_failed_install_is_one_line(path, tmp_path, monkeypatch):
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", (tmp_path / "nothing").as_uri())
    with pytest.raises(CannotRun, match=r"^nodejs .* from conda-forge failed: .*nothing.*\Z"):
        conda.install("nodejs", ">=24")


@pytest.mark.parametrize("place", [".condarc", ".config/conda/condarc"])
@pytest.mark.parametrize(
    "setting", ["custom_channels:\n  other: /x\n  conda-forge: URL/ # ours", 'custom_channels: {"conda-forge": "URL"}']
)  # fmt: skip
def test_a_mirror_in_custom_channels_comes_before_the_alias(mirror, tmp_path, place, setting):
    (tmp_path / ".condarc").write_text(f"channel_alias: {(tmp_path / 'nothing').as_uri()}\n")
    (file := tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
    with file.open("a") as condarc:
        condarc.write(setting.replace("URL", mirror.parent.parent.as_uri()))
    assert says(find_redis()) == "from the mirror"
