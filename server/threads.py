"""Runs work whose size a user chose, such as checking a map, away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import thread_time
from typing import TypeVar, TypeVarTuple

from .callers import current_caller
from .fair_queue import FairQueue

T = TypeVar("T")
Args = TypeVarTuple("Args")

_THREADS = 2
"""An address gets one at most, so a second is free for the others. There are no more, because each
busy thread takes a share of the GIL from the event loop."""

_executor = ThreadPoolExecutor(_THREADS, thread_name_prefix="slow-work")
_queue = FairQueue(_THREADS)


async def run_in_thread(
    work: Callable[[*Args], T], *args: *Args, size: int = 0, may_refuse: bool = True
) -> T:
    """Wait for the current caller's turn, and charge it the time. Its smallest `size` goes first.

    If it `may_refuse`, it raises `Refusal` for a caller that has used up its share of the threads.
    """
    caller, seconds = current_caller.get(), 0.0

    def timed() -> T:
        nonlocal seconds
        began = thread_time()
        try:
            return work(*args)
        finally:
            seconds = thread_time() - began

    async with _queue.turn(caller.address, size):
        if may_refuse:
            caller.charge_thread()
        try:
            return await asyncio.get_running_loop().run_in_executor(_executor, timed)
        finally:
            caller.note_thread_time(seconds)
