"""Compile the page into server/static, unless what is there was built from these very sources."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CLIENT = ROOT / "client"
# Vite empties that folder, so a build made any other way leaves no stamp.
STAMP = ROOT / "server/static/.sources"


def fingerprint() -> str:
    sources: list[Path] = []
    for folder, folders, files in os.walk(CLIENT):
        folders[:] = set(folders) - {"node_modules"}
        if Path(folder) == CLIENT / "src/generated":
            folders.clear()  # The build itself writes the compiled messages there.
        sources += [Path(folder, name) for name in files]
    digest = hashlib.sha256()
    for path in sorted(sources):
        digest.update(bytes(path.relative_to(ROOT)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def packages_are_current() -> bool:
    def packages(lock: Path) -> Any:
        return json.loads(lock.read_bytes())["packages"] if lock.exists() else {}

    installed = packages(CLIENT / "node_modules/.package-lock.json")
    return all(
        installed.get(name, {}).get("version") == package["version"]
        for name, package in packages(CLIENT / "package-lock.json").items()
        if name and not package.get("optional")
    )


def npm(*arguments: str) -> None:
    sys.path.insert(0, str(ROOT))
    from server.local.errors import CannotRun
    from server.local.programs import find_node

    try:
        path = f"{find_node().parent}{os.pathsep}{os.environ['PATH']}"
    except CannotRun as error:
        sys.exit(f"punball: {error}")
    command = ["npm", *arguments]
    if subprocess.run(command, cwd=CLIENT, env={**os.environ, "PATH": path}).returncode:
        sys.exit(f"punball: `{' '.join(command)}` failed in {CLIENT}")


def main() -> None:
    if subprocess.run([sys.executable, ROOT / "scripts/wire_types.py"]).returncode:
        sys.exit("punball: the client's types could not be generated")
    if not packages_are_current():
        print("==> Installing the client's packages", flush=True)
        npm("ci", "--include=dev", "--no-audit", "--no-fund")
    sources = fingerprint()
    if not (STAMP.exists() and STAMP.read_text() == sources):
        print("==> Building the client", flush=True)
        npm("run", "build")
        STAMP.write_text(sources)


if __name__ == "__main__":
    main()
