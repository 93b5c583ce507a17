"""Writing a running Redis's data to a file, as an RDB snapshot."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BufferedReader
from pathlib import Path
from typing import IO, Any

import redis

from .errors import CannotRun

_SILENCE_SECONDS = 60
"""While Redis prepares a snapshot it sends a newline every second."""
_CHUNK_BYTES = 1 << 20


class NoSnapshot(Exception):
    """This Redis will not give a snapshot of all of Punball's data. Nothing has been written."""


@contextmanager
def private_file(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read. It takes the place of `path` once it is whole."""
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise CannotRun(f"cannot write {path}: it is there already, and is not a plain file")
        descriptor, partial = tempfile.mkstemp(".partial", ".punball-", target.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
            flush_to_disk(Path(partial))
            Path(partial).replace(target)
            flush_to_disk(target.parent)
        finally:
            Path(partial).unlink(missing_ok=True)
    except OSError as error:
        raise CannotRun(f"cannot write {path}: {error.strerror}") from error


def flush_to_disk(file_or_folder: Path) -> None:
    descriptor = os.open(file_or_folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def fetch_snapshot(url: str, file: IO[bytes]) -> None:
    """Ask as a new replica does. Redis forks, so its data is of one instant, and play goes on."""
    with _ask_for_snapshot(url) as (stream, length_or_mark):
        if length_or_mark.startswith(b"EOF:"):
            mark, tail = length_or_mark.removeprefix(b"EOF:"), b""
            while not tail.endswith(mark):
                file.write(tail[: -len(mark)])
                tail = tail[-len(mark) :] + _read(stream, _CHUNK_BYTES)
            file.write(tail.removesuffix(mark))
        else:
            left = int(length_or_mark)
            while left:
                left -= file.write(_read(stream, min(left, _CHUNK_BYTES)))


@contextmanager
def _ask_for_snapshot(url: str) -> Iterator[tuple[BufferedReader, bytes]]:
    """The reply's stream, and its length or the `EOF:` mark that will end it."""
    options = {"socket_timeout": _SILENCE_SECONDS, "protocol": 2, "retry": None}
    with closing(redis.Redis.from_url(url, **options)) as client:
        try:
            # A cluster's node has only a part of the data. A restore reads only database 0.
            if client.get_connection_kwargs().get("db") or client.info().get("cluster_enabled"):
                raise NoSnapshot
            connection: Any = client.connection_pool.get_connection()
            connection.send_command("REPLCONF", "capa", "eof", "rdb-only", 1)
            connection.read_response()
            connection.send_command("SYNC")
            # The reply is not RESP, and redis-py has no public way to read it.
            stream = connection._sock.makefile("rb")
            while (line := stream.readline()) == b"\n":
                pass
        except (redis.RedisError, OSError) as error:
            raise NoSnapshot from error
        with stream:
            if not line.startswith(b"$"):
                raise NoSnapshot
            yield stream, line[1:].rstrip()


def _read(stream: BufferedReader, most: int) -> bytes:
    cut_off = "Redis stopped part of the way through its snapshot, so no backup was written"
    try:
        chunk = stream.read1(most)
    except OSError as error:
        raise CannotRun(f"{cut_off}: {error}") from error
    if not chunk:
        raise CannotRun(cut_off)
    return chunk
