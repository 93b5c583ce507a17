"""Minimax with alpha-beta pruning, iterative deepening and a transposition table.

Depth is counted in plies up to the winning move: a search of depth 5 finds every win that takes
three moves. Its last two plies are read off the sides' targets, and cost no nodes.
"""

from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ...engine.paperballs.grid import Grid
from ...engine.paperballs.position import Position
from .outlook import Outlook, outlook

_WON = 1_000_000
_DECIDED = _WON - 1_000
_OUTLOOK_WORK = 4
"""Working out a new outlook takes about as long as this many nodes."""

_Node = tuple[int, int, int, int]
"""Both sides' balls, the turn, and the ply: wins are scored by distance, and slides run out."""


class Style(NamedTuple):
    sure_depth: int
    """This depth is always searched to its end."""
    depth: int
    work: int
    """Deeper searches stop when this many nodes have been visited."""
    follows_threats: int
    """How many forced blocks may be played out beyond the depth."""
    wariness: float
    """How much the other side's hopes count, against its own."""
    whim: int
    """Up to this much is added at random to the worth of each move that decides nothing."""


class _Known(NamedTuple):
    depth: int
    at_least: float
    at_most: float
    move: int


class _OutOfWork(Exception):
    pass


class Search:
    """One move's thought. `drawn` positions end the game, and so does the last of `moves_left`."""

    def __init__(
        self, grid: Grid, root: Position, drawn: frozenset[Position], moves_left: int, style: Style
    ) -> None:
        self.work = 0
        self.depth = 0
        self._grid = grid
        self._root = root
        self._drawn = drawn
        self._moves_left = moves_left
        self._style = style
        self._weights = (style.wariness, 1.0) if root.turn else (1.0, style.wariness)
        self._outlooks: dict[int, Outlook] = {}
        self._free_moves: dict[int, list[int]] = {}
        self._known: dict[_Node, _Known] = {}
        self._cutoffs: tuple[dict[int, int], ...] = (defaultdict(int), defaultdict(int))

    def best_move(self, rng: Random) -> int:
        mine, theirs, _ = self._root
        moves = self._grid.moves(mine, theirs)
        if wins := [move for move in moves if self._grid.winning_line(mine ^ move)]:
            return rng.choice(wins)
        rng.shuffle(moves)
        whims = {move: rng.randint(0, self._style.whim) for move in moves}
        with suppress(_OutOfWork):
            for depth in range(2, self._style.depth + 1):
                self.depth = depth
                if _WON - abs(self._promote_best(moves, whims)) <= depth:
                    break
        return moves[0]

    def _promote_best(self, moves: list[int], whims: dict[int, int]) -> float:
        """Bring each better move to the front as it is found, so that work may end at any time."""
        mine, theirs, turn = self._root
        best: float = -_WON
        for move in moves.copy():
            floor = best - whims[move] if abs(best) < _DECIDED else best
            reply = theirs, mine ^ move, 1 - turn, 1, self.depth - 1
            # Showing that a move is no better costs far less than finding out what it is worth.
            if best > -_WON and -self._score(*reply, -floor - 1, -floor) <= floor:
                continue
            score = -self._score(*reply, -_WON, -floor)
            if abs(score) < _DECIDED:
                score += whims[move]
            if score > best:
                best = score
                moves.remove(move)
                moves.insert(0, move)
        return best

    def _score(
        self, mine: int, theirs: int, turn: int, ply: int, depth: int, alpha: float, beta: float
    ) -> float:
        """The position's worth to the side to move: exact between `alpha` and `beta`."""
        self.work += 1
        if ply >= self._moves_left or (mine, theirs, turn) in self._drawn:
            return 0
        own = self._outlooks.get(mine) or self._look(mine)
        if own.targets & ~theirs:
            return _WON - ply - 1
        opposing = self._outlooks.get(theirs) or self._look(theirs)
        danger = opposing.targets if depth > 1 and ply + 1 < self._moves_left else 0
        if danger:
            moves = self._safe_moves(mine, theirs, danger)
            if not moves and self._moves(mine, theirs):
                return ply + 2 - _WON
            if danger & ~mine and ply + depth < self.depth + self._style.follows_threats:
                depth += 1
        if depth <= 2:
            weights = self._weights
            return weights[turn] * own.worth(theirs) - weights[1 - turn] * opposing.worth(mine)
        if not danger:
            moves = self._moves(mine, theirs)
        if not moves:
            return -self._score(theirs, mine, 1 - turn, ply, depth, -beta, -alpha)
        return self._best_of(moves, (mine, theirs, turn, ply), depth, alpha, beta)

    def _best_of(
        self, moves: list[int], node: _Node, depth: int, alpha: float, beta: float
    ) -> float:
        if self.work > self._style.work and self.depth > self._style.sure_depth:
            raise _OutOfWork
        self.work += 3
        mine, theirs, turn, ply = node
        cutoffs = self._cutoffs[turn]
        moves.sort(key=cutoffs.__getitem__, reverse=True)
        if known := self._known.get(node):
            if known.depth >= depth:
                if known.at_least >= beta or known.at_least == known.at_most:
                    return known.at_least
                if known.at_most <= alpha:
                    return known.at_most
            moves.remove(known.move)
            moves.insert(0, known.move)
        best: float = -_WON
        best_move = moves[0]
        for move in moves:
            floor = max(alpha, best)
            score = -self._score(theirs, mine ^ move, 1 - turn, ply + 1, depth - 1, -beta, -floor)
            if score > best:
                best, best_move = score, move
                if best >= beta:
                    cutoffs[move] += depth * depth
                    break
        self._known[node] = _Known(
            depth, best if best > alpha else -_WON, best if best < beta else _WON, best_move
        )
        return best

    def _look(self, balls: int) -> Outlook:
        found = self._outlooks[balls] = outlook(self._grid, balls)
        self.work += _OUTLOOK_WORK + len(found.hopes)
        return found

    def _moves(self, mine: int, theirs: int) -> list[int]:
        if mine not in self._free_moves:
            self._free_moves[mine] = self._grid.moves(mine, 0)
        return [move for move in self._free_moves[mine] if not move & theirs]

    def _safe_moves(self, mine: int, theirs: int, danger: int) -> list[int]:
        """The moves that leave a ball of mine on each of their targets."""
        return [move for move in self._moves(mine, theirs) if not danger & ~(mine ^ move)]
