"""The balls and the turn as sets of points, and the way to and from a state's rows."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from ..state import Side, other
from .grid import Grid
from .state import PaperballsAction, PaperballsState, Place, Slide

_ONLY = (str.maketrans("01.", "100"), str.maketrans("01.", "010"))


class Position(NamedTuple):
    mine: int
    """The balls of the side to move."""
    theirs: int
    turn: Side

    @classmethod
    def of(cls, state: PaperballsState) -> "Position":
        marks = "".join(state.board)[::-1]
        mine, theirs = (
            int(marks.translate(_ONLY[side]), 2) for side in (state.turn, other(state.turn))
        )
        return cls(mine, theirs, state.turn)

    @classmethod
    def named(cls, grid: Grid, name: str) -> "Position":
        number = int.from_bytes(urlsafe_b64decode(name + "=="))
        mine, theirs = divmod(number >> 1, grid.points + 1)
        return cls(mine, theirs, 1 if number & 1 else 0)

    def after(self, grid: Grid, move: int) -> "Position":
        """Play one of `Grid.moves`. If the other side is then stuck, its pass is played too."""
        moved = self.mine ^ move
        if grid.moves(self.theirs, moved):
            return Position(self.theirs, moved, other(self.turn))
        return Position(moved, self.theirs, self.turn)

    def action(self, grid: Grid, move: int) -> PaperballsAction:
        start, to = move & self.mine, grid.spot(move & ~self.mine)
        return Slide(grid.spot(start), to) if start else Place(to)

    def name(self, grid: Grid) -> str:
        """A short text that no other position on this grid has. It is stored in states."""
        points = grid.size**2
        number = (self.mine << points | self.theirs) << 1 | self.turn
        return urlsafe_b64encode(number.to_bytes(points // 4 + 1)).decode().rstrip("=")
