"""Starting a Redis on a folder, with a program that can read the data there."""

import os
import re
import socket
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import quote

from .child import Child
from .errors import CannotRun
from .programs import conda_redis, redis_on_path
from .rdb import HEADER_BYTES, RdbHeader
from .supervisor import Supervisor

LONGEST_SOCKET_PATH = 100
"""Linux allows 107 bytes, and macOS 103."""
_FULL_DISK_BYTES = 64 * 1024
"""Redis takes back a write that was cut short, so a disk that stopped it has a little room left."""

_SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "save": "",
    "maxmemory-policy": "noeviction",
    "loglevel": "warning",
    # A backup is fetched as a replica would fetch it, and need not wait for other replicas.
    "repl-diskless-sync-delay": "0",
}
_ENVIRONMENT = {"LC_ALL": "C"}
"""From 7.2, Redis exits if the locale that its environment names is not installed."""
_WRITE_FAILED = re.compile(r"No space left|quota exceeded|File size|Short write|AOF write error")


class WrongVersion(CannotRun):
    """No Redis that could be found or installed reads the data's format."""


class DidNotStart(CannotRun):
    """Redis exited for a cause other than the data's format or a full disk."""


class RedisServer:
    """Listens only on a Unix socket. Whatever it needs lasts as long as `supervisor`."""

    def __init__(self, supervisor: Supervisor, folder: Path, snapshot: Path | None = None) -> None:
        """`snapshot` is the RDB file that Redis will read first, if there is one."""
        self._supervisor, self._folder = supervisor, folder
        self._header = _header_of(snapshot) if snapshot else None
        self._address = _socket_path(folder, supervisor)
        self.url = f"unix://{quote(bytes(self._address))}"
        self.log = folder / "redis.log"
        self._log_start = 0
        """Where the lines of the latest process begin."""

    def start(
        self,
        settings: Mapping[str, str],
        preferred: Path | None = None,
        inherits: Sequence[int] = (),
    ) -> Path:
        """Returns the program that answers. One that cannot read the data changes none of it."""
        self.log.write_bytes(b"")
        places = {"dir": self._folder, "unixsocket": self._address, "logfile": self.log}
        options = {**_SETTINGS, **settings, **places}
        arguments = [word for name, value in options.items() for word in (f"--{name}", str(value))]
        for program in self._programs(preferred):
            child = Child("Redis", [program, *arguments], _ENVIRONMENT, inherits, self._exit_cause)
            if self._supervisor.try_start(child, self._answers):
                return program
            logged = self._read_log()
            if not self._refused_format(logged):
                if full := self._full_disk(f"{logged} {child.exit_reason}"):
                    raise CannotRun(f"Redis cannot start: {full}")
                raise DidNotStart(_last_line(logged))
        raise WrongVersion(self._wrong_version())

    def _programs(self, preferred: Path | None) -> Iterator[Path]:
        """Lazily, since the last may have to be downloaded."""
        if preferred:
            yield preferred
        yield from (program for program in redis_on_path() if program != preferred)
        try:
            yield conda_redis(self._header)
        except CannotRun as error:
            if not self._log_start:  # No program was there to be tried.
                raise
            raise WrongVersion(f"{self._wrong_version()} ({error})") from error

    def _answers(self) -> bool:
        """False too while Redis is still reading its files."""
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(1)
                connection.connect(bytes(self._address))
                connection.sendall(b"PING\r\n")
                return connection.recv(64).startswith(b"+PONG")
        except OSError:
            return False

    def _exit_cause(self, exit_reason: str) -> str | None:
        logged = self._read_log()
        if self._refused_format(logged):
            return "it can no longer read its data's format; restart punball to find one that can"
        if full := self._full_disk(logged + exit_reason):
            return full
        # One that was killed had no time to say anything.
        return _last_line(logged) if exit_reason.startswith("exited") else None

    def _read_log(self) -> str:
        """What has been logged since the last call."""
        with suppress(OSError), self.log.open("rb") as log:
            log.seek(self._log_start)
            logged, self._log_start = log.read(), log.tell()
            return logged.decode(errors="replace")
        return ""

    def _refused_format(self, logged: str) -> bool:
        if self._header and self._header.needs_valkey:
            # Redis does not know Valkey's signature, and takes the file for a damaged one.
            return bool(re.search(r"RDB format version|Wrong signature|Bad file.*\.rdb", logged))
        return "RDB format version" in logged

    def _wrong_version(self) -> str:
        writer = self._header.writer if self._header else "a later Redis"
        format_name = f" {self._header.format}" if self._header else ""
        return (
            f"it was written by {writer}, in an RDB format version{format_name} that no Redis here "
            "can read; put that server, or a newer version of it, on PATH"
        )

    def _full_disk(self, logged: str) -> str | None:
        """The log is on the same disk, so it may not say."""
        if _WRITE_FAILED.search(logged) or _has_no_space(self._folder):
            return (
                f"no space is left to write in {self._folder}: the disk is full, or a quota or a "
                "limit on file size is reached"
            )
        return None


def _header_of(snapshot: Path) -> RdbHeader | None:
    with snapshot.open("rb") as file:
        return RdbHeader.parse(file.read(HEADER_BYTES))


def _socket_path(folder: Path, stack: ExitStack) -> Path:
    address = folder / "redis.sock"
    if len(bytes(address)) <= LONGEST_SOCKET_PATH:
        return address
    # In /tmp, because the path of TMPDIR may be too long as well.
    shorter = tempfile.TemporaryDirectory(prefix="punball-", dir="/tmp")
    return Path(stack.enter_context(shorter), address.name)


def _has_no_space(folder: Path) -> bool:
    with suppress(OSError):
        disk = os.statvfs(folder)
        # A file system that sets no limit reports a total of 0.
        no_blocks = disk.f_blocks > 0 and disk.f_bavail * disk.f_frsize < _FULL_DISK_BYTES
        return no_blocks or (disk.f_files > 0 and disk.f_favail == 0)
    return False


def _last_line(logged: str) -> str:
    """Redis begins with warnings about the machine, which are never why it exits."""
    lines = [line for line in logged.splitlines() if " # WARNING" not in line]
    return lines[-1].split(" # ", 1)[-1] if lines else "it logged nothing"
