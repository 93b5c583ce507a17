"""With this folder on PYTHONPATH, a bot process goes wrong in the way that its opponent is named.

It first adds a line to the file $FAULTY_BOTS_LOG: that name, and its process id.
"""

import os
import sys
import time
from pathlib import Path


def faulty(choose):
    def choose_or_fail(state, sheet, rng):
        fault = state.names[0].partition(" ")[0]
        if fault:
            with Path(os.environ["FAULTY_BOTS_LOG"]).open("a") as log:
                log.write(f"{state.names[0]}:{os.getpid()}\n")
        if fault == "hang":
            time.sleep(3600)
        elif fault == "die":
            os._exit(1)
        elif fault == "greedy":
            bytearray(2**60)
        elif fault == "long":
            until = time.process_time() + 0.7
            while time.process_time() < until:
                pass
            time.sleep(3600)
        return choose(state, sheet, rng)

    return choose_or_fail


if sys.orig_argv[-1].startswith("punball.bot_worker."):
    from punball.bot_worker.registry import PLAYERS

    PLAYERS.update({game: faulty(choose) for game, choose in PLAYERS.items()})
