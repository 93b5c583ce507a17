"""A user's `FILE.py:FUNCTION` as a contestant. It sees and offers what a network client would."""

import json
from os.path import expanduser, realpath
from pathlib import Path
from random import Random
from typing import Any
from zlib import crc32

import msgspec

from ..engine.errors import Refusal
from ..engine.game import AnyGame
from ..engine.state import Action, State
from ..protocol import limits
from ..protocol.validation import normalize, too_deep
from ..rooms.referee import read_action
from .forfeits import Forfeit, printable, shortened
from .host_process import HostProcess

LOADING_SECONDS = 5
"""What loading its file may take, on top of the time limit."""


class BadBot(Exception):
    """It cannot play at all."""


def is_own_bot(name: str) -> bool:
    return ":" in name or name.endswith(".py")


class OwnBot:
    """Its process starts when it is first needed, and again after `close`."""

    def __init__(self, name: str, game: AnyGame, time_limit: float) -> None:
        self._name, self._game, self._time_limit = name, game, time_limit
        path, _, self._function = name.rpartition(":")
        self._file = Path(realpath(expanduser(path)))  # noqa: PTH111 (it never raises)
        self._process: HostProcess | None = None
        self._seed: int | None = 0
        self._map_file = self._offered = ""

    def check(self) -> None:
        """Load it once. Raises `BadBot`. A file that is only slow to load will lose its games."""
        if self._name.endswith(".py") or not self._function or self._name.startswith(":"):
            raise self._bad("Name a file and its function, like mine.py:choose.")
        try:
            self._file.open("rb").close()
            self._start(quiet=True)
        except OSError as error:
            raise self._bad(f"{error.strerror}.") from None
        except Forfeit as forfeit:
            if forfeit.cause != "timed_out":
                raise self._bad(forfeit.message) from None
        finally:
            self.close()

    def begin(self, seed: str, map_file: bytes) -> None:
        self._seed, self._map_file = crc32(seed.encode()), map_file.decode() or "null"

    def choose(self, state: State, sheet: Any, rng: Random) -> tuple[Action, float]:
        """Its action, and the CPU seconds that it took. Raises `Forfeit`."""
        process = self._process or self._start(quiet=False)
        question = {"state": state, "map": msgspec.Raw(self._map_file), "seed": self._seed}
        self._seed = None
        answer = process.ask(question, self._time_limit, "answer")
        self._offered = answer["action"]
        if problem := answer.get("not_data"):
            raise self._malformed(f"An action must be plain data: {problem}.")
        if len(self._offered) > limits.FRAME_BYTES:
            raise self._malformed(f"An action is at most {limits.FRAME_BYTES // 1024} KiB.")
        try:
            return read_action(self._game, normalize(json.loads(self._offered))), answer["cpu"]
        except RecursionError:
            raise self.refused(too_deep()) from None
        except Refusal as refusal:
            raise self.refused(refusal) from None

    def refused(self, refusal: Refusal) -> Exception:
        """What comes of the refusal of its last action."""
        if refusal.code == "malformed":
            return self._malformed(refusal.message)
        return Forfeit("illegal", self._about_action(refusal.message), refusal.reason)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def _start(self, *, quiet: bool) -> HostProcess:
        self._process = process = HostProcess(self._file, self._function, quiet=quiet)
        seconds = self._time_limit + LOADING_SECONDS
        if problem := process.ask({"seed": self._seed}, seconds, "load").get("unusable"):
            raise Forfeit("raised", problem, problem)
        return process

    def _malformed(self, words: str) -> Forfeit:
        return Forfeit("malformed", self._about_action(words), words)

    def _about_action(self, words: str) -> str:
        offered = "None" if self._offered == "null" else shortened(self._offered)
        return f"{offered} was refused: {words}"

    def _bad(self, problem: str) -> BadBot:
        return BadBot(printable(f"{self._name}: {problem}"))
