"""Bring .venv and the built client up to date: `prepare.py run`, `test`, `bench` or `browsers`.

This runs before anything is installed, so it uses the standard library alone. Packages come
through pip and npm, which know this machine's mirrors, proxies and certificates.
"""

import fcntl
import hashlib
import os
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin/python"
LOCKS = {"run": ["run", "build"], "test": ["run", "build", "test"]}
LOCKS["bench"] = [*LOCKS["test"], "bench"]
LOCKS["browsers"] = [*LOCKS["test"], "browsers"]


def announce(step: str) -> None:
    print(f"==> {step}", flush=True)


def run(*command: str | Path, failure: str | None = None) -> None:
    """Without `failure`, the command is trusted to have said what went wrong."""
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"punball: {failure}" if failure else 1)


def make_environment() -> None:
    """Make .venv, or make it again if its checkout was moved or its Python removed."""
    settings = VENV / "bin/activate"
    if PYTHON.exists() and settings.exists() and str(VENV) in settings.read_text():
        return
    announce(f"Creating a Python environment in {VENV}")
    venv.create(VENV, clear=True, symlinks=True)


def pip_install(*arguments: str) -> None:
    pip: list[str | Path] = [PYTHON, "-m", "pip"]
    if not any(VENV.glob("lib/*/site-packages/pip")):
        if find_spec("ensurepip"):
            run(PYTHON, "-m", "ensurepip", failure="pip could not be set up")
        elif find_spec("pip"):
            pip = [sys.executable, "-m", "pip", "--python", PYTHON]
        else:
            sys.exit("punball: this Python has no pip; on Debian, run `apt install python3-venv`")
    options = ["--no-deps", "--no-user", "--disable-pip-version-check"]
    run(*pip, "install", *options, *arguments, failure="pip could not install what is needed")


def install_once(source: str, step: str, *arguments: str) -> None:
    """Run pip, unless it last succeeded with this same `source` file."""
    stamp = VENV / f".installed-{Path(source).stem}"
    digest = hashlib.sha256((ROOT / source).read_bytes()).hexdigest()
    if not (stamp.exists() and stamp.read_text() == digest):
        announce(step)
        pip_install(*arguments)
        stamp.write_text(digest)


def main(purpose: str) -> None:
    fcntl.flock(os.open(ROOT, os.O_RDONLY), fcntl.LOCK_EX)  # A second run waits for the first.
    make_environment()
    for name in LOCKS[purpose]:
        lock = f"requirements/{name}.txt"
        install_once(lock, f"Installing the packages in {lock}", "--require-hashes", "-r", lock)
    # The next step would build it too, but pip would hide the progress.
    run(PYTHON, "scripts/build_client.py")
    install_once("pyproject.toml", "Installing Punball", "--no-build-isolation", "--quiet", "-e.")


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"punball: {error}")
