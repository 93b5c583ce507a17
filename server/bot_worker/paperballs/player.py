"""The three levels."""

from random import Random

from ...engine.paperballs.grid import grid_for
from ...engine.paperballs.position import Position
from ...engine.paperballs.rules import drawing_positions, moves_left
from ...engine.paperballs.state import Level, PaperballsAction, PaperballsState
from .perfect import perfect_move
from .search import Search, Style
from .table import LARGEST_SIZE

STYLES: dict[Level, Style] = {
    "easy": Style(sure_depth=2, depth=2, work=0, follows_threats=0, wariness=0, whim=60),
    "medium": Style(sure_depth=4, depth=5, work=3000, follows_threats=0, wariness=0.7, whim=12),
    "hard": Style(sure_depth=6, depth=16, work=55_000, follows_threats=4, wariness=1, whim=4),
}


def choose(state: PaperballsState, sheet: None, rng: Random) -> PaperballsAction:
    grid, position, level = grid_for(state.options), Position.of(state), state.options.level
    drawn = drawing_positions(state)
    if level == "hard" and grid.size <= LARGEST_SIZE:
        move = perfect_move(grid, position, drawn, rng)
    else:
        move = Search(grid, position, drawn, moves_left(state), STYLES[level]).best_move(rng)
    return position.action(grid, move)
