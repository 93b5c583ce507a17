"""A child process that cannot outlive its parent, however the parent ends."""

import os
import signal
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

# A shell in the child's process group, which kills the group when the parent is gone: its input
# is a pipe that only the parent holds, so `read` returns even after a SIGKILL. PR_SET_PDEATHSIG
# would not do, because macOS lacks it and it misses grandchildren.
_WATCHDOG = ["/bin/sh", "-c", "read -r _; kill -s KILL 0"]


class Child:
    """Has a process group of its own, so Ctrl-C reaches only the parent, which stops it in turn."""

    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        env: Mapping[str, str] | None = None,
        inherits: Sequence[int] = (),
        exit_cause: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        """`exit_cause` gets `exit_reason` once after each exit, and says why, if it can tell."""
        self.name, self.exit_cause = name, exit_cause
        self._command = command
        self._env = {**os.environ, **(env or {})}
        self._inherits = inherits
        self._group: list[subprocess.Popen[bytes]] = []

    def start(self) -> None:
        watchdog = subprocess.Popen(_WATCHDOG, stdin=subprocess.PIPE, process_group=0)
        self._group = [watchdog]
        self._group.append(
            subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                env=self._env,
                pass_fds=self._inherits,
                process_group=watchdog.pid,
            )
        )

    @property
    def exit_reason(self) -> str | None:
        """How it ended, in words, or None while it runs."""
        for process in reversed(self._group):
            if (status := process.poll()) is not None:
                if status < 0:
                    return f"was killed by signal {-status} ({signal.strsignal(-status)})"
                return f"exited with {status}"
        return None

    def stop(self, timeout: float) -> None:
        """Ask it to end; after `timeout` seconds, kill whatever is left of its group."""
        if not self._group:
            return
        watchdog, process = self._group[0], self._group[-1]
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(timeout)
        # macOS answers EPERM for a group that has only zombies left.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(watchdog.pid, signal.SIGKILL)
        process.wait()
        watchdog.communicate()
        self._group = []
