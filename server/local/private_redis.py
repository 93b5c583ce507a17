"""The Redis that Punball runs for itself, in a data directory that one process holds at a time."""

import fcntl
import os
import socket
import tempfile
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from .child import Child
from .errors import CannotRun
from .programs import find_redis
from .supervisor import Supervisor

LONGEST_SOCKET_PATH = 100
"""Linux allows 107 bytes, and macOS 103."""

SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "save": "",
    "maxmemory-policy": "noeviction",
    "loglevel": "warning",
}


class InUse(CannotRun):
    pass


class PrivateRedis:
    def __init__(self, data_dir: Path | None) -> None:
        self.data_dir = (data_dir or user_data_path("punball")).expanduser().absolute()
        self._lock = self.data_dir / "lock"
        """The process that holds this lock writes its Redis's URL into it."""
        self._log = self.data_dir / "redis.log"

    def holder_url(self) -> str:
        """The URL of the Redis that another process runs here, once `start` raised `InUse`."""
        return self._lock.read_text()

    def start(self, supervisor: Supervisor) -> str:
        """The URL of a Redis that answers, and that lasts as long as `supervisor`."""
        lock = self._take_lock(supervisor)
        address = self.data_dir / "redis.sock"
        if len(bytes(address)) > LONGEST_SOCKET_PATH:
            # In /tmp, because the path of TMPDIR may be too long as well.
            folder = tempfile.TemporaryDirectory(prefix="punball-", dir="/tmp")
            address = Path(supervisor.enter_context(folder), address.name)
        url = f"unix://{quote(bytes(address))}"
        os.ftruncate(lock, 0)
        os.write(lock, url.encode())
        # Redis inherits the lock, so the directory is free only once Redis has left it too.
        child = Child("Redis", self._command(address), inherits=[lock])
        supervisor.start(child)
        try:
            supervisor.wait_until(lambda: _answers(address), child)
        except CannotRun as error:
            raise CannotRun(f"{error}: {self._last_log_line()}") from error
        return url

    def _take_lock(self, stack: ExitStack) -> int:
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = os.open(self._lock, os.O_RDWR | os.O_CREAT, 0o600)
            stack.callback(os.close, lock)
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._log.write_bytes(b"")
        except BlockingIOError as error:
            raise InUse(
                f"the data directory {self.data_dir} is already in use by another punball; "
                "stop that one, or choose another --data-dir"
            ) from error
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise CannotRun(f"cannot use {self.data_dir} as the data directory: {cause}") from error
        return lock

    def _command(self, address: Path) -> list[str | Path]:
        command: list[str | Path] = [find_redis()]
        places = {"dir": self.data_dir, "unixsocket": address, "logfile": self._log}
        for name, value in {**SETTINGS, **places}.items():
            command += [f"--{name}", str(value)]
        return command

    def _last_log_line(self) -> str:
        lines = self._log.read_text(errors="replace").splitlines() or ["it logged nothing"]
        return f"{lines[-1].split(' # ', 1)[-1]} (see {self._log})"


def _answers(address: Path) -> bool:
    """False too while Redis is still reading its files."""
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(1)
            connection.connect(bytes(address))
            connection.sendall(b"PING\r\n")
            return connection.recv(64).startswith(b"+PONG")
    except OSError:
        return False
