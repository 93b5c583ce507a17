"""A pool of processes that end at once when the arena is interrupted or killed."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from threading import Thread


@contextmanager
def process_pool(cores: int | None) -> Iterator[ProcessPoolExecutor]:
    stopped, stop = multiprocessing.Pipe(duplex=False)
    with stopped, stop, ProcessPoolExecutor(cores, None, _end_with_parent, (stopped,)) as pool:
        try:
            yield pool
        except BaseException:
            stop.send(None)
            raise


def _end_with_parent(stopped: Connection) -> None:
    """A pool's process would otherwise finish its work, and then wait for more for ever."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        wait([parent.sentinel, stopped])
        os._exit(1)

    Thread(target=watch, daemon=True).start()
