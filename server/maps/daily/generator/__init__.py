"""Makes the daily sheet from its date alone."""

from datetime import date

from ....engine.punball.sheet import Sheet
from ....engine.state import Action
from .puzzles import make_puzzle


def generate(day: date) -> tuple[Sheet, tuple[Action, ...]]:
    """The day's still map, and a solution that wins it in `par` turns with timing `off`."""
    puzzle = make_puzzle(day)
    return puzzle.sheet, puzzle.solution
