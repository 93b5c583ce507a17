"""Find or install the programs that the checks run, and put a launcher for each in one folder.

gather_programs.py [--other-browsers] FOLDER
"""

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
OTHER_BROWSER_PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}
"""Debian's package for each program."""


def on_path(*names: str) -> Path | None:
    return next((Path(path) for name in names if (path := shutil.which(name))), None)


def apt_install(*packages: str) -> None:
    """Does nothing without root or apt, so the caller must look for the programs again."""
    if os.geteuid() == 0 and on_path("apt-get"):
        print(f"==> Installing {', '.join(packages)}", flush=True)
        install = ["install", "--yes", "--no-install-recommends", *packages, "fonts-dejavu-core"]
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], install):
            subprocess.run(["apt-get", *arguments], env=env)


def find_chromium() -> Path:
    if not on_path(*BROWSERS):
        apt_install("chromium")
    if found := on_path(*BROWSERS):
        return found
    raise CannotRun(
        "the browser tests need Chromium or Chrome, and installing one takes an administrator: "
        "run `sudo apt-get install chromium` or your system's equivalent, then try again"
    )


def find_systemd_analyze() -> Path | None:
    """Linux alone has it."""
    if not on_path("systemd-analyze"):
        apt_install("systemd")
    return on_path("systemd-analyze")


def for_other_browsers() -> dict[str, Path | None]:
    def missing() -> list[str]:
        return [package for name, package in OTHER_BROWSER_PACKAGES.items() if not on_path(name)]

    if missing():
        apt_install(*missing())
    if missing():
        raise CannotRun(
            "Firefox and WebKit come from Debian, and installing them takes an administrator: "
            f"run `sudo apt-get install {' '.join(missing())}`, then try again"
        )
    return {
        "geckodriver": conda.install("geckodriver", ">=0.36,<1") / "geckodriver",
        "MiniBrowser": max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")),
    }


def for_the_checks() -> dict[str, Path | None]:
    node, redis = find_node(), find_redis()
    return {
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
        "systemd-analyze": find_systemd_analyze(),
        **{name: conda.install(name, versions) / name for name, versions in PINNED.items()},
    }


def write_launchers(programs: dict[str, Path | None], folder: Path) -> None:
    folder.mkdir()
    for name, program in programs.items():
        # Not links: some of these look for their files beside the path that they were run by.
        launcher = folder / name
        launcher.write_text(f'#!/bin/sh\nexec {shlex.quote(str(program))} "$@"\n')
        launcher.chmod(0o755)


if __name__ == "__main__":
    try:
        gather = for_other_browsers if "--other-browsers" in sys.argv else for_the_checks
        folder = Path(sys.argv[-1])
        # The old launchers may be on PATH, and must not be found in the place of their programs.
        shutil.rmtree(folder, ignore_errors=True)
        write_launchers(gather(), folder)
    except CannotRun as error:
        sys.exit(f"punball: {error}")
