"""The balls and the turn as integers (see `grid`), which is the form that rules and bots use."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from ..state import Side, other
from .grid import Grid
from .state import PaperballsAction, PaperballsState, Place, Slide

_BINARY_DIGITS = (str.maketrans("01.", "100"), str.maketrans("01.", "010"))
"""For each side, turns a board's text into 1 for each of that side's balls and 0 elsewhere."""


class Bitboard(NamedTuple):
    mine: int
    """The balls of the side to move."""
    theirs: int
    turn: Side

    @classmethod
    def from_state(cls, state: PaperballsState) -> "Bitboard":
        marks = "".join(state.board)[::-1]  # The first point is the lowest bit.
        mine, theirs = (
            int(marks.translate(_BINARY_DIGITS[side]), 2)
            for side in (state.turn, other(state.turn))
        )
        return cls(mine, theirs, state.turn)

    @classmethod
    def from_key(cls, grid: Grid, key: str) -> "Bitboard":
        number = int.from_bytes(urlsafe_b64decode(key + "=="))
        mine, theirs = divmod(number >> 1, grid.all_points + 1)
        return cls(mine, theirs, 1 if number & 1 else 0)

    def after(self, grid: Grid, move: int) -> "Bitboard":
        """Play one of `Grid.moves`. If the other side is then stuck, its pass is played too."""
        moved = self.mine ^ move
        if grid.moves(self.theirs, moved):
            return Bitboard(self.theirs, moved, other(self.turn))
        return Bitboard(moved, self.theirs, self.turn)

    def action(self, grid: Grid, move: int) -> PaperballsAction:
        """One of `Grid.moves` as the action that a player would send."""
        start, to = move & self.mine, grid.spot(move & ~self.mine)
        return Slide(grid.spot(start), to) if start else Place(to)

    def key(self, grid: Grid) -> str:
        """A short text that identifies this bitboard on its grid. It is stored in `state.seen`."""
        points = grid.size**2
        number = (self.mine << points | self.theirs) << 1 | self.turn
        return urlsafe_b64encode(number.to_bytes(points // 4 + 1)).decode().rstrip("=")
