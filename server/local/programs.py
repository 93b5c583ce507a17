"""The programs that Punball runs: the one on PATH if it is recent enough, else conda-forge's.

The wheel's build imports this module, with only platformdirs and py-rattler installed.
"""

import re
import shutil
import subprocess
from pathlib import Path

from . import conda

Version = tuple[int, ...]


def find_redis() -> Path:
    for name in ("redis-server", "valkey-server"):
        path = shutil.which(name)
        if path and _version(path) >= (7,):
            return Path(path)
    return conda.install("redis-server", ">=7.2,<8") / "redis-server"


def find_node() -> Path:
    """A Node that Vite and Vitest both accept. Put its folder first on PATH to run npm."""
    path = shutil.which("node")
    if path and shutil.which("npm"):
        version = _version(path)
        if (20, 19) <= version < (21,) or (22, 12) <= version < (23,) or version >= (24,):
            return Path(path)
    return conda.install("nodejs", ">=24,<25") / "node"


def _version(program: str) -> Version:
    """Empty, and so older than any other, for a program that does not run or does not say."""
    try:
        said = subprocess.run([program, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ()
    found = re.search(rb"v=?(\d+)\.(\d+)", said)
    return tuple(map(int, found.groups())) if found else ()
