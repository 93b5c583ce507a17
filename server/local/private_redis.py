"""The Redis that Punball runs for itself, in a data directory that one process holds at a time."""

import fcntl
import os
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
from platformdirs import user_data_path

from .errors import CannotRun
from .programs import is_usable_redis
from .redis_server import DidNotStart, RedisServer, WrongVersion
from .supervisor import Supervisor

AOF_FOLDER = "appendonlydir"
SINGLE_AOF = "appendonly.aof"
"""What deploy/redis/restore leaves. Redis moves it into `AOF_FOLDER` once it has read it."""
PROGRAM_NOTE = "redis-program"
"""Holds the path of the Redis that last ran on the data, which is sure to be able to read it."""


class InUse(CannotRun):
    pass


def _settings() -> dict[str, str]:
    # Past `maxmemory`, writes are refused. Without it, the kernel would kill Redis instead.
    half_of_memory = psutil.virtual_memory().total // 2
    return {"appendonly": "yes", "appendfsync": "always", "maxmemory": str(half_of_memory)}


class PrivateRedis:
    def __init__(self, data_dir: Path | None) -> None:
        self.data_dir = (data_dir or user_data_path("punball")).expanduser().absolute()
        self.lock_file = self.data_dir / "lock"
        """The process that holds this lock writes its Redis's URL into it."""

    def holder_url(self) -> str:
        """The URL of the Redis that another process runs here, once `start` raised `InUse`."""
        return self.lock_file.read_text()

    def has_data(self) -> bool:
        return any((self.data_dir / name).exists() for name in (AOF_FOLDER, SINGLE_AOF))

    def start(self, supervisor: Supervisor) -> str:
        """The URL of a Redis that answers, and that lasts as long as `supervisor`."""
        lock = self.take_lock(supervisor)
        try:
            server = RedisServer(supervisor, self.data_dir, self._snapshot())
            # Not emptied first: on a full disk, that would give away the block that it needs.
            os.ftruncate(lock, os.write(lock, server.url.encode()))
            # Redis inherits the lock, so the directory is free only once Redis has left it too.
            program = server.start(_settings(), self.last_program(), inherits=[lock])
        except OSError as error:
            raise self._unusable(error) from error
        except WrongVersion as error:
            raise CannotRun(f"cannot read the data in {self.data_dir}: {error}") from error
        except DidNotStart as error:
            raise CannotRun(f"Redis exited as it started: {error} (see {server.log})") from error
        self.note_program(program)
        return server.url

    def take_lock(self, stack: ExitStack) -> int:
        """Make the directory if need be, and hold it until `stack` closes. Raises `InUse`."""
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = os.open(self.lock_file, os.O_RDWR | os.O_CREAT, 0o600)
            stack.callback(os.close, lock)
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise InUse(
                f"the data directory {self.data_dir} is already in use by another punball; "
                "stop that one, or choose another --data-dir"
            ) from error
        except OSError as error:
            raise self._unusable(error) from error
        return lock

    def last_program(self) -> Path | None:
        """Another user's note is ignored, so that it cannot choose what root runs."""
        note = self.data_dir / PROGRAM_NOTE
        with suppress(OSError, ValueError):
            if note.lstat().st_uid == os.geteuid() and is_usable_redis(path := note.read_text()):
                return Path(path)
        return None

    def note_program(self, program: Path) -> None:
        """Without the note, a Redis is found by trying each. So failing to write it is harmless."""
        with suppress(OSError, ValueError):
            if self.lock_file.stat().st_uid == os.geteuid():
                (self.data_dir / PROGRAM_NOTE).write_text(str(program))

    def _snapshot(self) -> Path | None:
        files = [*self.data_dir.glob(f"{AOF_FOLDER}/*.base.rdb"), *self.data_dir.glob(SINGLE_AOF)]
        return max(files, key=os.path.getmtime, default=None)

    def _unusable(self, error: OSError) -> CannotRun:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        return CannotRun(f"cannot use {self.data_dir} as the data directory: {cause}")
