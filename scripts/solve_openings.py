"""Rewrite Paperballs' opening book, by solving 5 × 5 with each line and choice of diagonals.

After scripts/test has set things up: .venv/bin/python -m scripts.solve_openings
It takes about 25 minutes, and 3 GB of memory.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any, get_args

import numpy as np

from punball.bot_worker.paperballs import book
from punball.bot_worker.paperballs.symmetry import canonical
from punball.bot_worker.paperballs.tablebase import Tablebase
from punball.engine.paperballs.grid import Grid
from punball.engine.paperballs.state import Diagonals

CHOICES = (3, 2, 1)
"""For each of the bot's first placings, the most moves to keep. Each multiplies the book's size."""


def choices(grid: Grid, tablebase: Tablebase, mine: int, theirs: int) -> list[int]:
    """The best moves, less any that mirror another, with those that set the most traps first."""
    _, best = tablebase.best_moves(mine, theirs)
    distinct = {canonical(grid, mine ^ move, theirs): move for move in best}.values()
    return sorted(distinct, key=lambda move: -tablebase.hidden_blunders(theirs, mine ^ move))


def lines_of_play(grid: Grid, tablebase: Tablebase) -> Iterator[tuple[int, int, int]]:
    """Each board that a bot which follows the book can meet, as either side, with each move."""
    boards = {(0, 0)} | {canonical(grid, 0, opening) for opening in grid.moves(0, 0)}
    for most in CHOICES:
        played = [
            (mine, theirs, move)
            for mine, theirs in boards
            if not grid.winning_line(theirs)
            for move in choices(grid, tablebase, mine, theirs)[:most]
        ]
        yield from played
        boards = {
            canonical(grid, mine ^ move, theirs ^ reply)
            for mine, theirs, move in played
            for reply in grid.moves(theirs, mine ^ move)
        }


def main() -> None:
    arrays: dict[str, Any] = {}
    for line, diagonals in product(book.LINES, get_args(Diagonals)):
        grid = Grid(book.SIZE, diagonals, line)
        entries = sorted(book.entry(*each) for each in lines_of_play(grid, Tablebase(grid)))
        arrays[book.name_of(grid)] = np.array(entries, np.int64)
        print(f"Lines of {line}, diagonals {diagonals}: {len(entries):,} entries", flush=True)
    np.savez_compressed(book.FILE, **arrays)


if __name__ == "__main__":
    main()
