"""Pausing between tries, and knowing when to stop."""

import asyncio
from math import inf
from random import SystemRandom
from time import monotonic

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0
_LONGEST_TRY = 15.0
"""A try and its pause take longer only if the caller has blocked the event loop."""
_jitter = SystemRandom().uniform
"""Not `random.uniform`, which would disturb a caller's seeded choices."""


class Backoff:
    """For one run of failures."""

    def __init__(self) -> None:
        self._pause = _FIRST_PAUSE
        self._spent, self._counted_until = 0.0, monotonic()

    async def pause(self, patience: float = inf) -> bool:
        """Wait before the next try; or say False, if two or more have taken `patience` seconds."""
        now = monotonic()
        self._spent += min(now - self._counted_until, _LONGEST_TRY)
        self._counted_until = now
        if self._spent >= patience and self._pause > _FIRST_PAUSE:
            return False
        await asyncio.sleep(self._pause * _jitter(0.5, 1))
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        return True
