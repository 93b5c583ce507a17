"""Paperballs boards to play on, a search by brute force, and separate solvers' answers."""

import json
from functools import cache
from pathlib import Path

from tests.support.table import Table

FACTS, FACTS_5X5 = (
    json.loads((Path(__file__).parent.parent / f"data/paperballs-{name}.json").read_text())
    for name in ("facts", "5x5")
)


def table_with(board, turn=0, **options):
    """A table whose board is these rows: `0` and `1` are balls, and `.` is an empty point."""
    size = len(board)
    phase = "slide" if "".join(board).count(".") == size * (size - 2) else "place"
    table = Table("paperballs", **{"size": size, **options})
    return table.given(board=tuple(board), turn=turn, phase=phase)


def table_for_fact(fact, **options):
    return table_with(
        fact["board"], fact["turn"], diagonals=fact["diagonals"], line=fact["line"], **options
    )


def fact_id(fact):
    return f"{fact['diagonals']} {'/'.join(fact['board'])}"


@cache
def winning_moves(grid, balls):
    """The moves that would give these balls a line, if no opposing ball were in the way."""
    return [move for move in grid.moves(balls, 0) if grid.winning_line(balls ^ move)]


@cache
def wins_within(grid, mine, theirs, plies):
    """By brute force. A side that is stuck passes."""
    if any(not move & theirs for move in winning_moves(grid, mine)):
        return True
    return plies > 1 and any(
        loses_within(grid, theirs, mine ^ move, plies - 1)
        for move in grid.moves(mine, theirs) or [0]
    )


def loses_within(grid, mine, theirs, plies):
    return not wins_within(grid, mine, theirs, 1) and all(
        wins_within(grid, theirs, mine ^ move, plies - 1)
        for move in grid.moves(mine, theirs) or [0]
    )


def place(*at):
    return {"do": "place", "at": list(at)}


def slide(start, to):
    return {"do": "slide", "from": list(start), "to": list(to)}
