"""The child process that holds a user's function: its time limit, its end, and where it failed."""

import json
import os
import re
import signal
import socket
import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from tempfile import TemporaryFile
from typing import Any

import msgspec

from .forfeits import Cause, Forfeit, shortened

_HOST = (sys.executable, "-P", "-u", "-m", f"{__package__}.host")
_GUARD = ("/bin/sh", "-c", "read -r line; kill -s KILL 0")
"""Kills its process group once its input ends, as that does even if the arena is killed outright.

A thread of the host's could not: a function that is stuck in C may never let it run.
"""
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1"}
_EXIT_SECONDS = 1
"""How long a host gets to end by itself, and so to close the user's files."""
_LIBRARIES = (sys.prefix, sys.base_prefix, Path(__file__).parents[1])
_STANDARD_ERROR = 2


class HostProcess:
    def __init__(self, file: Path, function: str, *, quiet: bool) -> None:
        """Unless it is `quiet`, all that it prints goes to standard error."""
        self._file, output = file, DEVNULL if quiet else _STANDARD_ERROR
        with ExitStack() as resources:
            self._channel, theirs = map(resources.enter_context, socket.socketpair())
            self._answers = resources.enter_context(self._channel.makefile("rb"))
            self._stack = resources.enter_context(TemporaryFile())
            guard = resources.enter_context(Popen(_GUARD, stdin=PIPE, process_group=0))
            shared = (theirs.fileno(), self._stack.fileno())
            self._host = Popen(
                [*_HOST, *map(str, shared), file, function],
                stdin=DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=shared,
                process_group=guard.pid,
                # A fixed hash seed fixes the order of a set of strings.
                env=_ENVIRONMENT | os.environ | {"PYTHONHASHSEED": "0"},
            )
            theirs.close()
            self._group = guard.pid
            self._resources = resources.pop_all()

    def ask(self, question: dict[str, Any], seconds: float, task: str) -> dict[str, Any]:
        """`task` is what it is asked to do, for a message. Raises `Forfeit`."""
        try:
            self._channel.settimeout(seconds)
            self._channel.sendall(msgspec.json.encode(question) + b"\n")
            answer: dict[str, Any] = json.loads(self._answers.readline())
        except (OSError, ValueError) as error:
            if isinstance(error, TimeoutError) and self._host.poll() is None:
                self._host.send_signal(signal.SIGUSR1)
                message = f"It did not {task} within the time limit of {seconds:g} s"
                raise Forfeit("timed_out", message + self._last_place(), task) from None
            place, how = self._last_place(), _ending(self._host.returncode)
            raise Forfeit("exited", f"Its process {how}{place}", how + place) from None
        if raised := answer.get("raised"):
            error_text = f"{raised}: {shortened(answer['text'])}".removesuffix(": ")
            place = self._place(answer["frames"])
            cause: Cause = "exited" if raised == "SystemExit" else "raised"
            raise Forfeit(cause, error_text + place, raised + place)
        return answer

    def close(self) -> None:
        """End it, and every process that it has started."""
        try:
            with suppress(OSError, TimeoutExpired):
                self._channel.shutdown(socket.SHUT_WR)
                self._host.wait(_EXIT_SECONDS)
        finally:
            with suppress(OSError):  # They have all ended.
                os.killpg(self._group, signal.SIGKILL)
            self._host.kill()  # It may have left the group.
            self._host.wait()
            self._resources.close()

    def _last_place(self) -> str:
        """Where it was when a signal ended it, as `faulthandler` has written that."""
        with suppress(TimeoutExpired):
            self._host.wait(_EXIT_SECONDS)
        self._stack.seek(0)
        written = self._stack.read().decode("unicode_escape", "replace")
        return self._place(re.findall(r'File "(.*)", line (\d+)', written))

    def _place(self, frames: Iterable[tuple[str, int]]) -> str:
        """Of frames from the innermost out: the first in a file of the user's, and in the bot's."""
        folder, places = self._file.parent, list[str]()
        for name, line in frames:
            path = Path(name)
            if path == self._file:
                places.append(f"{path.name}, line {line}")
                break
            in_library = any(path.is_relative_to(each) for each in _LIBRARIES)
            if folder in path.parents and not (places or in_library):
                places.append(f"{path.relative_to(folder)}, line {line}")
        return f" (at {'; from '.join(places)})" if places else ""


def _ending(status: int | None) -> str:
    if status is None:
        return "closed its connection to the arena"
    return f"crashed ({signal.strsignal(-status)})" if status < 0 else f"exited with {status}"
