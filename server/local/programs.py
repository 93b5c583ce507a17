"""The programs that Punball runs: the one on PATH if it is recent enough, else conda-forge's.

The wheel's build imports this module, with only the build's requirements installed.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from . import conda
from .rdb import RdbHeader

Version = tuple[int, ...]


def find_redis() -> Path:
    return next(redis_on_path(), None) or conda_redis()


def redis_on_path() -> Iterator[Path]:
    """Every Redis of version 7 or later, in PATH's order, and then every Valkey."""
    for name in ("redis-server", "valkey-server"):
        for folder in dict.fromkeys(os.get_exec_path()):
            path = shutil.which(name, path=folder)
            if path and is_usable_redis(path):
                # Links are not followed: Debian's leads to a program that goes by its own name.
                yield Path(path).absolute()


def is_usable_redis(program: str) -> bool:
    return _version(program) >= (7,)


def conda_redis(to_read: RdbHeader | None = None) -> Path:
    """Redis 7, unless the data to be read was written by a server with a later format."""
    if to_read and (
        to_read.needs_valkey or (to_read.product == "Redis" and to_read.version >= (8,))
    ):
        name = "valkey-server" if to_read.needs_valkey else "redis-server"
        major, minor = to_read.version
        return conda.install(name, f">={major}.{minor},<{major + 1}") / name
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
