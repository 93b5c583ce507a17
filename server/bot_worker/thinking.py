"""The program of a bot process: it reads positions, and writes the bot's action for each.

It ends when its input does, even in mid-thought, so it cannot outlive the worker.
"""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from random import Random
from select import select
from threading import Thread
from time import process_time

from ..engine.state import Action, State
from ..rooms.room import RoomConfig
from ..rooms.sheets import open_sheet
from .bot_process import SIZE_BYTES, pack
from .registry import PLAYERS

LOW_PRIORITY_NICENESS = 10
_FULL_PRIORITY_CPU_SECONDS = 0.5
_CHECK_SECONDS = 0.1


def serve() -> None:
    """Each turn has a thread of its own, because a priority once lowered cannot be raised."""
    questions, rng = sys.stdin.buffer, Random()
    while size := int.from_bytes(questions.read(SIZE_BYTES)):
        config, state, low_priority = pickle.loads(questions.read(size))
        thought = Thread(target=_answer, args=(config, state, rng), daemon=True)
        thought.start()
        if not low_priority:
            _wait_for(thought, process_time() + _FULL_PRIORITY_CPU_SECONDS)
        _lower_priority(thought)


def _answer(config: RoomConfig, state: State, rng: Random) -> None:
    answer: Action | str
    try:
        answer = PLAYERS[config.game](state, open_sheet(config), rng)
    except Exception:
        answer = traceback.format_exc()
    sys.stdout.buffer.write(pack(answer))
    sys.stdout.buffer.flush()


def _wait_for(thread: Thread, until_cpu_seconds: float) -> None:
    """Until it ends, the process has used that much CPU, or there is input or an end of input."""
    while thread.is_alive() and process_time() < until_cpu_seconds:
        if select([sys.stdin], [], [], _CHECK_SECONDS)[0]:
            return


def _lower_priority(thread: Thread) -> None:
    """Only Linux gives each thread a priority of its own."""
    if sys.platform == "linux" and thread.is_alive() and thread.native_id:
        with suppress(OSError):  # It has just ended, or the worker's priority is lower still.
            os.setpriority(os.PRIO_PROCESS, thread.native_id, LOW_PRIORITY_NICENESS)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    serve()
