"""Installing a program from conda-forge into the user's cache, which needs no root."""

import asyncio
import fcntl
import os
import re
import shutil
import sys
from pathlib import Path

from platformdirs import user_cache_path

from .errors import CannotRun

CHANNEL = "conda-forge"
_CONDARC_FILES = [
    f"{folder}/{name}"
    for folder in ("/etc/conda", "~/.config/conda", "~/.conda")
    for name in (".condarc", "condarc")
] + ["~/.condarc"]
"""In conda's order: a later one overrides an earlier, and $CONDARC overrides them all."""


def install(package: str, versions: str) -> Path:
    """The `bin` folder that holds `package`. Only the first call needs the network."""
    cache = user_cache_path("punball")
    prefix = cache / "programs" / f"{package}-{re.sub(r'[^0-9.]+', '-', versions).strip('-')}"
    complete = prefix / ".complete"
    if complete.exists():
        return prefix / "bin"
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with (prefix.parent / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not complete.exists():
                print(f"Installing {package} from {CHANNEL} into {prefix}", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                asyncio.run(_fetch(f"{package} {versions}", prefix, cache / "downloads"))
                complete.touch()
    except Exception as error:  # rattler's exceptions have no base class of their own
        cause = re.sub(r"//[^/\s]*@", "//", " ".join(str(error).split()))
        raise CannotRun(
            f"{package} {versions} is not on PATH, and installing it from {CHANNEL} failed: {cause}"
        ) from error
    return prefix / "bin"


def _channel() -> str:
    """conda-forge, at the mirror that conda itself is told to use, if there is one."""
    import yaml

    custom, alias = None, None
    for name in (*_CONDARC_FILES, os.environ.get("CONDARC", "")):
        if (file := Path(name).expanduser()).is_file():
            settings = yaml.safe_load(file.read_bytes()) or {}
            custom = (settings.get("custom_channels") or {}).get(CHANNEL, custom)
            alias = settings.get("channel_alias", alias)
    mirror = custom or os.environ.get("CONDA_CHANNEL_ALIAS") or alias
    return f"{os.path.expandvars(mirror).rstrip('/')}/{CHANNEL}" if mirror else CHANNEL


async def _fetch(spec: str, prefix: Path, downloads: Path) -> None:
    import rattler

    config = rattler.Config.load_from_default_locations("punball")
    client = rattler.Client.from_config(config)
    progress = sys.stderr.isatty()
    records = await rattler.solve(
        [_channel()],
        [spec],
        gateway=rattler.Gateway.from_config(config, downloads, client, progress),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, downloads, client=client, show_progress=progress)
