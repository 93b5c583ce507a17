"""Runs work that would hold the GIL for a second or more, in a short-lived child process."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress

TIMEOUT_SECONDS = 120
_ADDED_NICENESS = 5
"""A child gives way to the node's players, but not so far that a busy machine starves it."""


class ChildFailed(Exception):
    """The child exited with an error, or took too long."""


async def run_module(module: str, given: bytes) -> bytes:
    """Run a module with this standard input, and return its output. Raises `ChildFailed`."""
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", module, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )
    with suppress(OSError):  # It has ended already.
        niceness = os.getpriority(os.PRIO_PROCESS, 0) + _ADDED_NICENESS
        os.setpriority(os.PRIO_PROCESS, child.pid, niceness)
    try:
        output, problem = await asyncio.wait_for(child.communicate(given), TIMEOUT_SECONDS)
    except TimeoutError:
        raise ChildFailed("It took too long.") from None
    finally:
        with suppress(ProcessLookupError):
            child.kill()
    if child.returncode:
        raise ChildFailed(f"It exited with {child.returncode}. {problem.decode(errors='replace')}")
    return output
