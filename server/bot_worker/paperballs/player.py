"""The Paperballs bot's choice of action, at each of its three levels."""

from random import Random

from ...engine.paperballs.bitboard import Bitboard
from ...engine.paperballs.grid import grid_for
from ...engine.paperballs.rules import drawing_bitboards, moves_left
from ...engine.paperballs.state import Level, PaperballsAction, PaperballsState
from . import book
from .perfect import perfect_move
from .search import Search, SearchSettings
from .symmetry import equal_moves
from .tablebase import LARGEST_SIZE

LEVELS: dict[Level, SearchSettings] = {
    "easy": SearchSettings(min_depth=2, max_depth=2, node_budget=0,
                           threat_extensions=0, opponent_weight=0, noise=60),
    "medium": SearchSettings(min_depth=4, max_depth=5, node_budget=3000,
                             threat_extensions=0, opponent_weight=0.7, noise=12),
    "hard": SearchSettings(min_depth=6, max_depth=16, node_budget=55_000,
                           threat_extensions=4, opponent_weight=1, noise=4),
}  # fmt: skip
_HARD_ON_BOOK_SIZE = LEVELS["hard"]._replace(min_depth=8)
"""Where the book ends, this sees every forced win of four moves. Larger boards cannot afford it."""


def choose(state: PaperballsState, sheet: None, rng: Random) -> PaperballsAction:
    grid, bitboard, level = grid_for(state.options), Bitboard.from_state(state), state.options.level
    drawn, (mine, theirs, _) = drawing_bitboards(state), bitboard

    def search(settings: SearchSettings) -> int:
        return Search(grid, bitboard, drawn, moves_left(state), settings).best_move(rng)

    if level != "hard" or grid.size > book.SIZE:
        move = search(LEVELS[level])
    elif grid.size <= LARGEST_SIZE:
        move = perfect_move(grid, bitboard, drawn, rng)
    elif known := book.moves(grid, mine, theirs):
        move = rng.choice(known)
    else:
        move = search(_HARD_ON_BOOK_SIZE)
        if not drawn:
            # The evaluation favours one corner slightly, which at this depth outweighs the noise.
            move = rng.choice(equal_moves(grid, mine, theirs, move))
    return bitboard.action(grid, move)
