"""Paperballs positions, and the answers of a separate solver."""

import json
from pathlib import Path

from tests.support.table import Table

FACTS = json.loads((Path(__file__).parent.parent / "data/paperballs-facts.json").read_text())


def position(board, turn=0, **options):
    size = len(board)
    phase = "slide" if "".join(board).count(".") == size * (size - 2) else "place"
    table = Table("paperballs", **{"size": size, **options})
    return table.given(board=tuple(board), turn=turn, phase=phase)


def position_of(fact, **options):
    return position(
        fact["board"], fact["turn"], diagonals=fact["diagonals"], line=fact["line"], **options
    )


def place(*at):
    return {"do": "place", "at": list(at)}


def slide(start, to):
    return {"do": "slide", "from": list(start), "to": list(to)}
