"""Keeping children running until a signal says to stop."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Self

from typing_extensions import override

from .child import Child
from .errors import CannotRun

POLL_S = 0.05
STOP_TIMEOUT_S = 15
HEALTHY_AFTER_S = 5
"""A child that lived this long is restarted at once; one that did not waits longer each time."""
LONGEST_BACKOFF_S = 5


class Stopped(Exception):
    """A signal asked for the end. `Supervisor`, as a context manager, swallows it."""


class Supervisor(ExitStack):
    """Stops its children on the way out, the last started first."""

    def __init__(self) -> None:
        super().__init__()
        self._children: list[Child] = []
        self._signalled = False

    @override
    def __enter__(self) -> Self:
        signals = [signal.SIGINT, signal.SIGTERM]
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Under nohup it stays ignored.
            signals.append(signal.SIGHUP)
        for number in signals:
            self.callback(signal.signal, number, signal.signal(number, self._on_signal))
        self.enter_context(suppress(Stopped))
        return self

    def start(self, child: Child) -> None:
        self._children.append(child)
        self.callback(child.stop, STOP_TIMEOUT_S)
        child.start()

    def wait_until(self, ready: Callable[[], bool], child: Child) -> None:
        """There is no deadline: Redis may have gigabytes to read."""
        while not ready():
            if child.exit_reason:
                raise CannotRun(f"{child.name} {child.exit_reason} as it started")
            self._sleep()

    def keep_running(self) -> None:
        started = dict.fromkeys(self._children, time.monotonic())
        pauses = dict.fromkeys(self._children, 0.0)
        due: dict[Child, float] = {}
        while True:
            self._sleep()
            now = time.monotonic()
            for child in self._children:
                if reason := child.exit_reason:
                    print(f"punball: {child.name} {reason}; restarting it", file=sys.stderr)
                    child.stop(0)
                    longer = min(2 * pauses[child] + POLL_S, LONGEST_BACKOFF_S)
                    pauses[child] = 0 if now - started[child] > HEALTHY_AFTER_S else longer
                    due[child] = now + pauses[child]
                if child in due and due[child] <= now:
                    started[child] = due.pop(child)
                    child.start()

    def _sleep(self) -> None:
        time.sleep(POLL_S)
        if self._signalled:
            raise Stopped

    def _on_signal(self, *_: object) -> None:
        self._signalled = True
