"""The numbers in Paperballs' rules. The page's copy is generated from these."""

BOARD_SIZES = (3, 4, 5, 6, 7)
USUAL_SIZE = 5
SHORTEST_LINE = 3
MOST_SLIDES = 200
REPETITIONS_TO_DRAW = 3
"""The game is drawn when the same board, with the same side to move, occurs this many times."""
