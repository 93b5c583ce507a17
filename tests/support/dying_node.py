"""`punball`, but killed while it carries out its first pairing: `dying_node.py WHEN ARGS…`.

`WHEN` is `before` or `after` the room is stored.
"""

import os
import signal
import sys

from punball.cli import main
from punball.rooms import lobby


def program(when):
    return [sys.executable, "-P", __file__, when]


def die(when):
    create_paired = lobby.create_paired

    async def create_and_die(*arguments):
        if when == "after":
            await create_paired(*arguments)
        os.kill(os.getpid(), signal.SIGKILL)

    lobby.create_paired = create_and_die


if __name__ == "__main__":
    die(sys.argv.pop(1))
    main()
