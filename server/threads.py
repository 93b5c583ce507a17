"""Runs work whose size a user chose, such as checking a map, away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

# One thread, because each busy thread takes a share of the GIL from the event loop.
_executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="slow-work")


async def run_in_thread(work: Callable[[*Args], T], *args: *Args) -> T:
    return await asyncio.get_running_loop().run_in_executor(_executor, work, *args)
