"""A worker's bot processes, which are started as they are needed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Self

from .bot_process import BotFailed, BotProcess


class BotPool:
    """Keeps one more process started than is in use, so that no turn waits for one to start."""

    def __init__(self, size: int) -> None:
        self._bots = [BotProcess() for _ in range(size)]
        self._idle = self._bots.copy()
        """A stack, so that a quiet worker reuses one process and its caches."""

    async def __aenter__(self) -> Self:
        for bot in reversed(self._idle[-2:]):
            await _warm_up(bot)
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(bot.stop() for bot in self._bots))

    @asynccontextmanager
    async def borrow(self) -> AsyncIterator[BotProcess]:
        """The caller must see to it that no more than `size` are out at once."""
        bot = self._idle.pop()
        try:
            if self._idle:
                await _warm_up(self._idle[-1])
            yield bot
        finally:
            self._idle.insert(len(self._idle) if bot.is_running else 0, bot)


async def _warm_up(bot: BotProcess) -> None:
    with suppress(BotFailed):  # The turn that needs it will try again, and report the cause.
        await bot.start()
