"""Find or install the programs that the checks run, and put a launcher for each in one folder."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from punball.local import conda
from punball.local.errors import CannotRun
from punball.local.programs import find_node, find_redis

# PATH's docker-compose is not taken: it is often the retired first version.
PINNED = {"actionlint": ">=1.7,<2", "docker-compose": ">=5,<6", "shellcheck": ">=0.11,<0.12"}
BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
APT = [
    ["apt-get", "update"],
    ["apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-dejavu-core"],
]


def on_path(*names: str) -> Path | None:
    return next((Path(path) for name in names if (path := shutil.which(name))), None)


def find_chromium() -> Path:
    if found := on_path(*BROWSERS):
        return found
    if os.geteuid() == 0 and on_path("apt-get"):
        print("==> Installing Chromium", flush=True)
        for command in APT:
            subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    if found := on_path(*BROWSERS):
        return found
    raise CannotRun(
        "the browser tests need Chromium or Chrome, and installing one takes an administrator: "
        "run `sudo apt-get install chromium` or your system's equivalent, then try again"
    )


def main(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    node, redis = find_node(), find_redis()
    programs = {
        "chromium": find_chromium(),
        "node": node,
        "npm": on_path(str(node.with_name("npm")), "npm"),
        "npx": on_path(str(node.with_name("npx")), "npx"),
        "redis-server": redis,
        # Valkey's tools are named after it too.
        "redis-cli": redis.with_name(redis.name.replace("server", "cli")),
        "redis-check-rdb": redis.with_name(redis.name.replace("server", "check-rdb")),
        # conda-forge's bin/nginx is a wrapper that adds options of its own.
        "nginx": on_path("nginx") or conda.install("nginx", ">=1.26,<2").parent / "sbin/nginx",
        "openssl": on_path("openssl") or conda.install("openssl", ">=3,<4") / "openssl",
        **{name: conda.install(name, versions) / name for name, versions in PINNED.items()},
    }
    folder.mkdir()
    for name, program in programs.items():
        # Not links: some of these look for their files beside the path that they were run by.
        launcher = folder / name
        launcher.write_text(f'#!/bin/sh\nexec {shlex.quote(str(program))} "$@"\n')
        launcher.chmod(0o755)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except CannotRun as error:
        sys.exit(f"punball: {error}")
