"""Opening a backup in a Redis of its own, and making it the data of a data directory."""

import os
import shutil
import signal
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any

import redis

from ..storage import formats
from .backup import flush_to_disk
from .errors import CannotRun
from .private_redis import AOF_FOLDER, PROGRAM_NOTE, SINGLE_AOF, PrivateRedis
from .rdb import HEADER_BYTES, RdbHeader
from .redis_server import DidNotStart, RedisServer
from .supervisor import Supervisor

_BATCH = 1000


def restore(file: Path, private: PrivateRedis, supervisor: Supervisor) -> Path | None:
    """Returns the folder that now has the data from before, if there was any.

    The data is touched only once a Redis has read the whole backup and written it out again.
    """
    data_dir, was_there = private.data_dir, private.data_dir.exists()
    private.take_lock(supervisor)
    if (owner := private.lock_file.stat().st_uid) != os.geteuid():
        raise CannotRun(
            f"{data_dir} is used by the user with id {owner}, who could not open what another "
            "user restores; run this as that user"
        )
    staging = data_dir / "restoring"
    with ExitStack() as on_failure, _refusing(file):
        if not was_there:
            on_failure.callback(shutil.rmtree, data_dir, ignore_errors=True)
        shutil.rmtree(staging, ignore_errors=True)  # A restore that was killed leaves it.
        staging.mkdir(mode=0o700)
        supervisor.callback(shutil.rmtree, staging, ignore_errors=True)
        with closing(Supervisor()) as inner:
            url, program = _load(file, staging, inner, private.last_program())
            _write_aof(url, inner)
        kept = _swap_in(staging, private)
        on_failure.pop_all()
    private.note_program(program)
    return kept


def open_backup(file: Path, supervisor: Supervisor) -> str:
    """The URL of a Redis that holds the backup's data, for as long as `supervisor` lasts."""
    with _refusing(file):
        folder = supervisor.enter_context(tempfile.TemporaryDirectory(prefix="punball-"))
        return _load(file, Path(folder), supervisor, None)[0]


@contextmanager
def _refusing(file: Path) -> Iterator[None]:
    try:
        yield
    except (CannotRun, OSError, redis.RedisError) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotRun(f"cannot restore {file}, so nothing was changed: {cause}") from error


def _load(
    file: Path, folder: Path, supervisor: Supervisor, preferred: Path | None
) -> tuple[str, Path]:
    """Start a Redis on a copy of the backup. Returns its URL and its program."""
    snapshot = folder / "dump.rdb"
    with file.open("rb") as source, snapshot.open("wb") as copy:
        start = source.read(HEADER_BYTES)
        if not RdbHeader.parse(start):
            raise CannotRun("it is not a backup, which is a Redis snapshot (an RDB file)")
        copy.write(start)
        shutil.copyfileobj(source, copy)
    server = RedisServer(supervisor, folder, snapshot)
    try:
        program = server.start({"sanitize-dump-payload": "yes"}, preferred)
    except DidNotStart as error:
        raise CannotRun("it is damaged or cut short: Redis cannot read it to its end") from error
    snapshot.unlink()
    with redis.Redis.from_url(server.url) as client:
        _check_contents(client)
    return server.url, program


def _check_contents(client: Any) -> None:
    if client.info("keyspace") and not any(client.scan_iter("pb:*", _BATCH)):
        raise CannotRun("it is a backup of another Redis: its database 0 has no data of Punball's")
    rooms = client.scan_iter("pb:{*}:room:*", _BATCH)
    while batch := list(islice(rooms, _BATCH)):
        reads = client.pipeline(transaction=False)
        for room in batch:
            reads.hget(room, "format")
        if (found := max(int(each or 0) for each in reads.execute())) > formats.ROOM.newest:
            raise CannotRun(
                f"a newer version of Punball made it: it has rooms of format {found}, and this "
                f"version reads up to {formats.ROOM.newest}"
            )


def _write_aof(url: str, supervisor: Supervisor) -> None:
    """With appendonly on, Redis ignores a snapshot. Turning it on now writes the data out anew."""
    client: Any
    with redis.Redis.from_url(url) as client:
        client.config_set("appendonly", "yes")
        while True:
            state = client.info("persistence")
            if state["aof_last_bgrewrite_status"] != "ok":
                raise CannotRun("Redis could not write the data out; the disk may be full")
            if not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]):
                return
            supervisor.sleep()


def _swap_in(staging: Path, private: PrivateRedis) -> Path | None:
    """The folder that is returned is itself a data directory."""
    data_dir, kept = private.data_dir, None
    with ExitStack() as stack:
        stops = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
        held = signal.pthread_sigmask(signal.SIG_BLOCK, stops)
        stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, held)
        undo = stack.enter_context(ExitStack())
        if private.has_data():
            prefix = f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S}-"
            kept = Path(tempfile.mkdtemp(prefix=prefix, dir=data_dir))
            undo.callback(kept.rmdir)
            for name in (AOF_FOLDER, SINGLE_AOF, PROGRAM_NOTE):
                if (data_dir / name).exists():
                    undo.callback((data_dir / name).rename(kept / name).rename, data_dir / name)
        (staging / AOF_FOLDER).rename(data_dir / AOF_FOLDER)
        undo.pop_all()
    flush_to_disk(data_dir)
    return kept
