"""A process that chooses moves, so that a long think or a crash holds up nothing else.

Run as a module, this file is that process. It ends when its input does, so it cannot outlive
the worker.
"""

import asyncio
import pickle
import signal
import sys
import traceback
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from ..engine.state import Action, State
from ..rooms.room import Founding
from ..rooms.sheets import open_sheet
from .registry import PLAYERS

PATIENCE_SECONDS = 20
_SIZE_BYTES = 4


class Stumped(Exception):
    """The player crashed, or took too long."""


class Thinker:
    def __init__(self) -> None:
        self._process: Process | None = None

    async def start(self) -> Process:
        if self._process is None or self._process.returncode is not None:
            self._process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-m", __name__, stdin=PIPE, stdout=PIPE
            )
        return self._process

    async def choose(self, founding: Founding, state: State) -> Action:
        """Raises `Stumped`."""
        process = await self.start()
        assert process.stdin
        assert process.stdout
        public = replace(founding, seed=b"", invite=None)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                process.stdin.write(_pack((public, state)))
                size = int.from_bytes(await process.stdout.readexactly(_SIZE_BYTES))
                answer: Action | str = pickle.loads(await process.stdout.readexactly(size))
        except (TimeoutError, EOFError, OSError, RuntimeError) as error:
            await self.stop()
            raise Stumped(f"The thinking process gave no answer: {error!r}") from error
        if isinstance(answer, str):
            raise Stumped(answer)
        return answer

    async def stop(self) -> None:
        if process := self._process:
            self._process = None
            assert process.stdin
            process.stdin.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), 1)
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


def _pack(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(_SIZE_BYTES) + data


def _think() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    questions, answers, rng = sys.stdin.buffer, sys.stdout.buffer, Random()
    while size := int.from_bytes(questions.read(_SIZE_BYTES)):
        founding, state = pickle.loads(questions.read(size))
        answer: Action | str
        try:
            answer = PLAYERS[founding.game](state, open_sheet(founding), rng)
        except Exception:
            answer = traceback.format_exc()
        answers.write(_pack(answer))
        answers.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    _think()
