"""A child process that cannot outlive its parent, however the parent ends."""

import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

# The shell's input is a pipe that only the parent holds, so `read` returns once the parent is
# gone, even by SIGKILL. macOS has no PR_SET_PDEATHSIG, and that would miss grandchildren.
_TETHER = ["/bin/sh", "-c", "read -r _; kill -s KILL 0"]


class Child:
    """Runs in a process group of its own, so Ctrl-C leaves the order of stopping to the parent."""

    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        env: Mapping[str, str] | None = None,
        inherits: Sequence[int] = (),
    ) -> None:
        self.name = name
        self._command = command
        self._env = {**os.environ, **(env or {})}
        self._inherits = inherits
        self._group: list[subprocess.Popen[bytes]] = []

    def start(self) -> None:
        tether = subprocess.Popen(_TETHER, stdin=subprocess.PIPE, process_group=0)
        self._group = [tether]
        self._group.append(
            subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                env=self._env,
                pass_fds=self._inherits,
                process_group=tether.pid,
            )
        )

    @property
    def ending(self) -> str | None:
        """How it ended, in words, or None while it runs."""
        for process in reversed(self._group):
            if (status := process.poll()) is not None:
                return f"was killed by signal {-status}" if status < 0 else f"exited with {status}"
        return None

    def stop(self, patience: float) -> None:
        """Ask it to end; after `patience` seconds, kill whatever is left of its group."""
        if not self._group:
            return
        tether, process = self._group[0], self._group[-1]
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(patience)
        # macOS answers EPERM for a group that has only zombies left.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(tether.pid, signal.SIGKILL)
        process.wait()
        tether.communicate()
        self._group = []
