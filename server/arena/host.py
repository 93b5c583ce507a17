"""The program that loads a user's file, and calls its function. `host_process.py` runs it.

It answers each line of JSON on its socket with one of its own. It starts again after every
forfeit, so it imports little.
"""

import faulthandler
import inspect
import json
import os
import random
import reprlib
import signal
import socket
import sys
import traceback
from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from operator import attrgetter
from pathlib import Path
from time import process_time
from types import ModuleType
from typing import Any

Function = Callable[[Any, Any], Any]


class Unusable(Exception):
    """The file has no such function as it is meant to have."""


def serve(channel: socket.socket, file: Path, name: str) -> None:
    """The first question has only a `seed`, and asks for the file to be loaded."""
    function = None
    for line in channel.makefile("rb"):
        question = json.loads(line)
        answer: dict[str, Any] = {}
        try:
            if function is None:
                function = _find(_import(file, question["seed"]), name)
            else:
                answer = _ask(function, **question)
        except Unusable as error:
            answer = {"unusable": str(error)}
        except BaseException as error:
            answer = _describe(error)
        channel.sendall(json.dumps(answer).encode() + b"\n")


def _import(file: Path, seed: int) -> ModuleType:
    """As `python FILE` would run it, but not as `__main__`."""
    source = file.read_bytes()
    if b"numpy" in source:
        import numpy  # noqa: F401 (so that it is seeded before the file draws from it)
    _seed(seed)
    _seed_new_generators()
    module = ModuleType(f"_{file.stem}_bot" if file.stem in sys.modules else file.stem)
    module.__file__ = str(file)
    sys.modules[module.__name__], sys.argv = module, [str(file)]
    sys.path.insert(0, str(file.parent))
    exec(compile(source, file, "exec"), vars(module))
    return module


def _find(module: ModuleType, name: str) -> Function:
    try:
        function: Function = attrgetter(name)(module)
    except AttributeError:
        functions = inspect.getmembers(module, inspect.isfunction)
        own = ", ".join(key for key, each in functions if each.__module__ == module.__name__)
        raise Unusable(f"The file has no `{name}`. Its functions: {own or 'none'}.") from None
    if not callable(function):
        raise Unusable(f"`{name}` is not a function, and cannot be called.")
    try:
        # A decorator may supply some of the arguments of the function that it wraps.
        signature = inspect.signature(function, follow_wrapped=False)
    except ValueError:  # Some functions that are written in C have none.
        return function
    try:
        signature.bind("state", "map")
    except TypeError:
        raise Unusable(f"`{name}{signature}` must take two arguments: (state, map).") from None
    return function


def _seed(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)


def _seed_new_generators() -> None:
    """Make `random.Random()` take its seed from `random`, in place of the system's entropy."""
    seed = random.Random.seed

    def repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, random.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatably  # type: ignore[method-assign]


def _ask(function: Function, state: Any, map: Any, seed: int | None) -> dict[str, Any]:
    if seed is not None:
        _seed(seed)
    started = process_time()
    action = function(state, map)
    if inspect.isawaitable(action):
        action = _runner().run(_awaited(action))
    cpu = process_time() - started
    try:
        return {"action": json.dumps(action, default=_plain, ensure_ascii=False), "cpu": cpu}
    except (TypeError, ValueError, RecursionError) as error:
        return {"action": reprlib.repr(action), "not_data": str(error)}


@cache
def _runner() -> Any:
    import asyncio

    return asyncio.Runner()


async def _awaited(action: Awaitable[Any]) -> Any:
    return await action


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # An array or a number of numpy's.
        return value.tolist()
    raise TypeError(f"it holds a `{type(value).__name__}`")


def _describe(error: BaseException) -> dict[str, Any]:
    frames = [(each.f_code.co_filename, n) for each, n in traceback.walk_tb(error.__traceback__)]
    text = str(traceback.TracebackException.from_exception(error, limit=0))
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        frames, text = [*frames, (error.filename, error.lineno)], error.msg
    return {"raised": type(error).__name__, "text": text, "frames": frames[::-1]}


def main(channel: str, stack: str, file: str, name: str) -> None:
    """On a crash, or on SIGUSR1, it writes where it was to the descriptor `stack`, and ends."""
    os.set_inheritable(int(channel), False)
    faulthandler.enable(int(stack), all_threads=False)
    faulthandler.register(signal.SIGUSR1, int(stack), all_threads=False, chain=True)
    sys.stdout = sys.stderr  # That one can write any character, whatever the locale.
    with socket.socket(fileno=int(channel)) as connected:
        serve(connected, Path(file), name)


if __name__ == "__main__":
    main(*sys.argv[1:])
