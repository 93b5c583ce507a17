"""Users' bots for the arena."""

from pathlib import Path
from textwrap import dedent

SMALL_BOARD = {"size": 3}
PLAIN = """
        import random

        def choose(state, map):
            '''Any legal move in Paperballs, with every diagonal.'''
            points = {(x, y): ball for y, row in enumerate(state["board"]) for x, ball in enumerate(row)}
            free = [at for at, ball in points.items() if ball == "."]
            if state["phase"] == "place":
                return {"do": "place", "at": random.choice(free)}
            own = [at for at, ball in points.items() if ball == str(state["turn"])]
            slides = [(a, b) for a in own for b in free if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1]
            return dict(zip(["do", "from", "to"], ["slide", *random.choice(slides)]))
"""


def write_bot(source, path="mine.py", function="choose", **how):
    """Returns its name, as the arena takes it."""
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(dedent(source).lstrip("\n"), **how)
    return f"{path}:{function}"
