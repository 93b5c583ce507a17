"""A child process that chooses a bot's actions, so that a slow or crashed bot stalls no other."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from msgspec.structs import replace

from ..engine.state import Action, State
from ..rooms.room import RoomConfig

TIMEOUT_SECONDS = 20
SIZE_BYTES = 4
"""Each message between the two processes is a pickle, after its size."""

_COMMAND = (sys.executable, "-P", "-m", f"{__package__}.thinking")
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",  # Otherwise numpy starts a thread, with buffers, for each core.
    "MALLOC_ARENA_MAX": "1",  # Otherwise glibc keeps what each thread has freed for that thread.
}


class BotFailed(Exception):
    """The player crashed, or its process did."""


class BotTimedOut(BotFailed):
    pass


class BotProcess:
    def __init__(self) -> None:
        self.low_priority = False
        """Whether a turn gives way to other programs from its start. A long one always does."""
        self._process: Process | None = None
        self._starting = asyncio.Lock()

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def start(self) -> Process:
        """Does nothing if it is running. Raises `BotFailed`."""
        async with self._starting:
            if self._process is None or not self.is_running:
                try:
                    self._process = await asyncio.create_subprocess_exec(
                        *_COMMAND, stdin=PIPE, stdout=PIPE, env=os.environ | _ENVIRONMENT
                    )
                except OSError as error:
                    raise BotFailed(f"The bot's process did not start: {error!r}") from error
            return self._process

    async def choose(self, config: RoomConfig, state: State) -> Action:
        """Raises `BotFailed`. Cancelling it stops the process."""
        process = await self.start()
        assert process.stdin
        assert process.stdout
        public = replace(config, seed=b"", invite=None)
        answer: Action | str | None = None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                process.stdin.write(pack((public, state, self.low_priority)))
                size = int.from_bytes(await process.stdout.readexactly(SIZE_BYTES))
                answer = pickle.loads(await process.stdout.readexactly(size))
        except TimeoutError as error:
            raise BotTimedOut(f"The bot gave no answer in {TIMEOUT_SECONDS} s.") from error
        except (EOFError, OSError, RuntimeError) as error:
            raise BotFailed(f"The bot's process gave no answer: {error!r}") from error
        finally:
            # A late answer would pass for the next turn's, and a crash may be for want of memory.
            if not isinstance(answer, Action):
                await self.stop()
        if not isinstance(answer, Action):
            raise BotFailed(answer)
        return answer

    async def stop(self) -> None:
        if process := self._process:
            self._process = None
            assert process.stdin
            process.stdin.close()
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), 1)
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
            await process.wait()


def pack(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(SIZE_BYTES) + data
