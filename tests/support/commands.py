"""The operator's commands, run in the test's own process, which saves starting Python for each."""

import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

from punball.cli import app
from punball.local.errors import CannotRun


def run(*arguments):
    """What the command printed."""
    # In a thread, since it starts an event loop. Only the main thread may set signal handlers.
    with (
        redirect_stdout(io.StringIO()) as said,
        patch("signal.signal"),
        ThreadPoolExecutor() as pool,
    ):
        pool.submit(app, list(map(str, arguments)), standalone_mode=False).result()
    return said.getvalue()


def failure(*arguments):
    """The one line that the command fails with."""
    with pytest.raises(CannotRun) as raised:
        run(*arguments)
    [line] = str(raised.value).splitlines()
    return line
