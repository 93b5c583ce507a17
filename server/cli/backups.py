"""`punball backup` and `punball restore`."""

import tempfile
from pathlib import Path
from typing import IO, Annotated

import typer

from ..local.errors import CannotRun
from ..local.private_redis import PrivateRedis
from ..local.redis_server import RedisServer
from ..local.supervisor import one_off
from ..storage import keys
from . import options
from .redis_access import check_redis, with_redis
from .store import store_url


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write it.", readable=False)],
    redis_url: options.OptionalRedisUrl = None,
    data_dir: options.DataDir = None,
) -> None:
    """Save every room, score and map to a file. Play goes on meanwhile."""
    from ..local.backup import NoSnapshot, fetch_snapshot, private_file

    if not (redis_url or (private := PrivateRedis(data_dir)).has_data()):
        raise CannotRun(f"{private.data_dir} holds no data; give --data-dir or --redis-url")
    with store_url(redis_url, data_dir) as url, private_file(file) as output:
        # A failure to reach it is then named as the other commands name it.
        with_redis(url, lambda redis: redis.call("EXISTS", keys.ROOM_QUOTA))
        try:
            fetch_snapshot(url, output)
        except NoSnapshot:
            _snapshot_of_a_copy(url, output)
        size = output.tell()
    print(f"Backed up {size:,} bytes to {file}")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.", readable=False)],
    redis_url: options.OptionalRedisUrl = None,
    data_dir: options.DataDir = None,
) -> None:
    """Put a backup into a data directory that is not in use, or into an empty Redis."""
    from ..local import restore
    from ..storage.copying import copy_from, holds_data

    with one_off() as supervisor:
        if redis_url:
            check_redis(redis_url)
            if with_redis(redis_url, holds_data):
                raise CannotRun(
                    "that Redis holds Punball's data, or is in use, so nothing was changed; "
                    "restore into an empty one, before any node or worker is started on it"
                )
            source = restore.open_backup(file, supervisor)
            try:
                with_redis(redis_url, lambda target: copy_from(source, target))
            except CannotRun as error:
                raise CannotRun(f"{error}; empty it before you try again") from error
            print(f"Restored {file}")
        else:
            private = PrivateRedis(data_dir)
            kept = restore.restore(file, private, supervisor)
            print(f"Restored {file} into {private.data_dir}")
            if kept:
                print(f"The data from before is in {kept}")


def _snapshot_of_a_copy(url: str, output: IO[bytes]) -> None:
    """For a cluster, or a managed Redis that refuses SYNC."""
    from ..local.backup import NoSnapshot, fetch_snapshot
    from ..storage.copying import copy_to

    with tempfile.TemporaryDirectory(prefix="punball-") as folder, one_off() as supervisor:
        scratch = RedisServer(supervisor, Path(folder))
        scratch.start({})
        with_redis(url, lambda source: copy_to(source, scratch.url))
        try:
            fetch_snapshot(scratch.url, output)
        except NoSnapshot as error:
            raise CannotRun("the copy could not be saved; memory may be short") from error
