"""A child process that chooses a bot's actions, so that a slow or crashed bot stalls no other.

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
from ..rooms.room import RoomConfig
from ..rooms.sheets import open_sheet
from .registry import PLAYERS

TIMEOUT_SECONDS = 20
_SIZE_BYTES = 4


class BotFailed(Exception):
    """The player crashed, or took too long."""


class BotProcess:
    def __init__(self) -> None:
        self._process: Process | None = None

    async def start(self) -> Process:
        if self._process is None or self._process.returncode is not None:
            self._process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-m", __name__, stdin=PIPE, stdout=PIPE
            )
        return self._process

    async def choose(self, config: RoomConfig, state: State) -> Action:
        """Raises `BotFailed`."""
        process = await self.start()
        assert process.stdin
        assert process.stdout
        public = replace(config, seed=b"", invite=None)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                process.stdin.write(_pack((public, state)))
                size = int.from_bytes(await process.stdout.readexactly(_SIZE_BYTES))
                answer: Action | str = pickle.loads(await process.stdout.readexactly(size))
        except (TimeoutError, EOFError, OSError, RuntimeError) as error:
            await self.stop()
            raise BotFailed(f"The bot's process gave no answer: {error!r}") from error
        if isinstance(answer, str):
            raise BotFailed(answer)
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


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    questions, answers, rng = sys.stdin.buffer, sys.stdout.buffer, Random()
    while size := int.from_bytes(questions.read(_SIZE_BYTES)):
        config, state = pickle.loads(questions.read(size))
        answer: Action | str
        try:
            answer = PLAYERS[config.game](state, open_sheet(config), rng)
        except Exception:
            answer = traceback.format_exc()
        answers.write(_pack(answer))
        answers.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    _serve()
