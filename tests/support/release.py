"""The last release, installed from this repository's history with its own locked packages."""

import fcntl
import os
import shutil
import subprocess
from pathlib import Path

from platformdirs import user_cache_path

COMMIT = "33e82fdfe44f24f99807ad03d43d8e5df6f1bdf7"
ROOT = Path(__file__).parent.parent.parent


class Release:
    def __init__(self):
        """The first call on a machine installs it into the user's cache, and builds its page."""
        self.folder = user_cache_path("punball") / "releases" / COMMIT[:7]
        self.page = self.folder / "server/static"
        self.program = [self.folder / ".venv/bin/python", "-P", "-m", "punball"]
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with (self.folder.parent / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not ((self.folder / ".complete").exists() and self.program[0].exists()):
                self._install()
                (self.folder / ".complete").touch()

    def _install(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir()
        if subprocess.run(["git", "cat-file", "-e", COMMIT], cwd=ROOT).returncode:
            _run("git", "fetch", "--depth=1", "origin", COMMIT, cwd=ROOT)  # a shallow clone
        _run("tar", "-xf", "-", input=_run("git", "archive", COMMIT, cwd=ROOT), cwd=self.folder)
        _run("scripts/python", "scripts/prepare.py", "run", cwd=self.folder)


def without_coverage():
    """The environment for a process whose lines must not count as the server's."""
    return {name: value for name, value in os.environ.items() if not name.startswith("COVERAGE")}


def _run(*command, **options):
    ran = subprocess.run(command, capture_output=True, env=without_coverage(), **options)
    assert ran.returncode == 0, f"`{' '.join(command)}` failed: {ran.stderr.decode()}"
    return ran.stdout
