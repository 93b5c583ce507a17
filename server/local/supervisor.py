"""Keeping children running until a signal says to stop."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Self

from typing_extensions import override

from .child import Child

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

    def try_start(self, child: Child, ready: Callable[[], bool]) -> bool:
        """False if it exits before it is ready. There is no deadline: Redis may read gigabytes."""
        self.start(child)
        while not ready():
            if child.exit_reason:
                self._children.remove(child)
                return False
            self.sleep()
        return True

    def keep_running(self) -> None:
        started = dict.fromkeys(self._children, time.monotonic())
        pauses = dict.fromkeys(self._children, 0.0)
        due: dict[Child, float] = {}
        reported: dict[Child, str] = {}
        while True:
            self.sleep()
            now = time.monotonic()
            for child in self._children:
                if reason := child.exit_reason:
                    child.stop(0)
                    was_healthy = now - started[child] > HEALTHY_AFTER_S
                    cause = child.exit_cause(reason)
                    if was_healthy or not cause or cause != reported.get(child):
                        _report(f"{child.name} {reason}" + (f": {cause}" if cause else ""))
                    reported[child] = cause or ""
                    longer = min(2 * pauses[child] + POLL_S, LONGEST_BACKOFF_S)
                    pauses[child] = 0 if was_healthy else longer
                    due[child] = now + pauses[child]
                if child in due and due[child] <= now:
                    started[child] = due.pop(child)
                    child.start()

    def sleep(self) -> None:
        """For a moment. Raises `Stopped`."""
        time.sleep(POLL_S)
        if self._signalled:
            raise Stopped

    def _on_signal(self, *_: object) -> None:
        self._signalled = True


@contextmanager
def one_off() -> Iterator[Supervisor]:
    """For a command that ends by itself. SIGTERM interrupts it as Ctrl-C does, so it tidies up."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(Supervisor()) as supervisor:
        supervisor.callback(signal.signal, signal.SIGTERM, before)
        yield supervisor


def _report(what_happened: str) -> None:
    with suppress(OSError):  # The log may be on the disk that has just filled.
        print(f"punball: {what_happened}; restarting it", file=sys.stderr)
