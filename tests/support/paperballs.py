"""Paperballs boards to play on, and the answers of a separate solver."""

import json
from pathlib import Path

from tests.support.table import Table

FACTS = json.loads((Path(__file__).parent.parent / "data/paperballs-facts.json").read_text())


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


def place(*at):
    return {"do": "place", "at": list(at)}


def slide(start, to):
    return {"do": "slide", "from": list(start), "to": list(to)}
