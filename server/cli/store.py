"""Finding the Redis that an operator's command is to work on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..local.errors import CannotRun
from ..local.private_redis import InUse, PrivateRedis
from ..local.supervisor import one_off


@contextmanager
def store_url(url: str | None, data_dir: Path | None) -> Iterator[str]:
    """The Redis that was named, else `punball serve`'s own, which is started if need be."""
    with one_off() as supervisor:
        private = PrivateRedis(data_dir)
        if not (url or private.data_dir.is_dir()):
            raise CannotRun(f"{private.data_dir} holds no data; give --data-dir or --redis-url")
        try:
            url = url or private.start(supervisor)
        except InUse:
            url = private.holder_url()
        yield url
