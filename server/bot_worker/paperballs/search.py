"""Minimax with alpha-beta pruning, iterative deepening and a transposition table.

Depth is counted in plies up to the winning move: a search of depth 5 finds every win that takes
three moves. The last two plies cost no nodes: a win in one, and a threat that cannot be blocked,
are read from each side's `winning_points`.

The search is limited by a count of nodes and not by time, so that a seed repeats a game.
"""

from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ...engine.paperballs.bitboard import Bitboard
from ...engine.paperballs.grid import Grid
from .evaluation import Evaluation, evaluate

_WON = 1_000_000
_DECIDED = _WON - 1_000
"""A win at ply n scores `_WON - n`, so a score beyond this, either way, is a forced result."""
_EVALUATION_COST = 4
"""A new evaluation takes about as long as this many nodes, plus one for each begun line."""

_Node = tuple[int, int, int, int]
"""The transposition table's key: both sides' balls, the turn, and the ply.

The ply is needed because a win's score depends on it, and so does the limit on slides.
"""


class SearchSettings(NamedTuple):
    min_depth: int
    """This depth is always searched in full, whatever the budget."""
    max_depth: int
    node_budget: int
    """Deeper searches stop when this many nodes have been visited."""
    threat_extensions: int
    """How many forced blocks may be played out beyond the depth."""
    opponent_weight: float
    """How much the opponent's lines count in an evaluation, where the bot's own count 1."""
    noise: int
    """Up to this much is added at random to each move's score, unless it is a forced result."""


class _TableEntry(NamedTuple):
    depth: int
    lower_bound: float
    upper_bound: float
    best_move: int


class _BudgetSpent(Exception):
    pass


class Search:
    """The search for one move.

    The game is drawn on reaching one of the `drawn` bitboards, or after `moves_left` more moves.
    """

    def __init__(
        self,
        grid: Grid,
        root: Bitboard,
        drawn: frozenset[Bitboard],
        moves_left: int,
        settings: SearchSettings,
    ) -> None:
        self._nodes = 0
        self._root_depth = 0
        self._grid = grid
        self._root = root
        self._drawn = drawn
        self._moves_left = moves_left
        self._settings = settings
        self._weights = (
            (settings.opponent_weight, 1.0) if root.turn else (1.0, settings.opponent_weight)
        )
        """By side: 1 for the bot's own lines, and `opponent_weight` for the other's."""
        self._evaluations: dict[int, Evaluation] = {}
        self._unobstructed_moves: dict[int, list[int]] = {}
        """For a side's balls, the moves that they would have with no opposing ball in the way."""
        self._transpositions: dict[_Node, _TableEntry] = {}
        self._history: tuple[dict[int, int], ...] = (defaultdict(int), defaultdict(int))
        """The history heuristic: for each side, how much each move has caused cut-offs."""

    def best_move(self, rng: Random) -> int:
        mine, theirs, _ = self._root
        moves = self._grid.moves(mine, theirs)
        if wins := [move for move in moves if self._grid.winning_line(mine ^ move)]:
            return rng.choice(wins)
        rng.shuffle(moves)
        noise = {move: rng.randint(0, self._settings.noise) for move in moves}
        with suppress(_BudgetSpent):
            for depth in range(2, self._settings.max_depth + 1):
                self._root_depth = depth
                if _WON - abs(self._search_root(moves, noise)) <= depth:
                    break  # A forced result within this depth: a deeper search cannot change it.
        return moves[0]

    def _search_root(self, moves: list[int], noise: dict[int, int]) -> float:
        """Search to the current depth, and return the best score.

        Each better move goes to the front of `moves` as soon as it is found, so `moves[0]` is the
        best so far even if the budget runs out midway.
        """
        mine, theirs, turn = self._root
        best: float = -_WON
        for move in moves.copy():
            floor = best - noise[move] if abs(best) < _DECIDED else best
            reply = theirs, mine ^ move, 1 - turn, 1, self._root_depth - 1
            # A null-window search first: proving that a move is no better is far cheaper than
            # finding its score.
            if best > -_WON and -self._negamax(*reply, -floor - 1, -floor) <= floor:
                continue
            score = -self._negamax(*reply, -_WON, -floor)
            if abs(score) < _DECIDED:
                score += noise[move]
            if score > best:
                best = score
                moves.remove(move)
                moves.insert(0, move)
        return best

    def _negamax(
        self, mine: int, theirs: int, turn: int, ply: int, depth: int, alpha: float, beta: float
    ) -> float:
        """The score for the side to move: exact between `alpha` and `beta`, else only a bound."""
        self._nodes += 1
        if ply >= self._moves_left or (mine, theirs, turn) in self._drawn:
            return 0
        own = self._evaluations.get(mine) or self._evaluate(mine)
        if own.winning_points & ~theirs:
            return _WON - ply - 1  # A win in one.
        opposing = self._evaluations.get(theirs) or self._evaluate(theirs)
        threats = opposing.winning_points if depth > 1 and ply + 1 < self._moves_left else 0
        if threats:
            moves = self._blocking_moves(mine, theirs, threats)
            if not moves and self._moves(mine, theirs):
                return ply + 2 - _WON  # It must move, and no move stops the opponent's win.
            deepest = self._root_depth + self._settings.threat_extensions
            if threats & ~mine and ply + depth < deepest:
                depth += 1  # A forced block does not count against the depth.
        if depth <= 2:
            weights = self._weights
            return weights[turn] * own.score(theirs) - weights[1 - turn] * opposing.score(mine)
        if not threats:
            moves = self._moves(mine, theirs)
        if not moves:
            # A pass, which takes no ply.
            return -self._negamax(theirs, mine, 1 - turn, ply, depth, -beta, -alpha)
        return self._search_moves(moves, (mine, theirs, turn, ply), depth, alpha, beta)

    def _search_moves(
        self, moves: list[int], node: _Node, depth: int, alpha: float, beta: float
    ) -> float:
        """The best score among `moves`, trying the likeliest first, with the table's help."""
        if self._nodes > self._settings.node_budget and self._root_depth > self._settings.min_depth:
            raise _BudgetSpent
        self._nodes += 3  # Sorting the moves and using the table cost about this much.
        mine, theirs, turn, ply = node
        history = self._history[turn]
        moves.sort(key=history.__getitem__, reverse=True)
        if entry := self._transpositions.get(node):
            if entry.depth >= depth:
                if entry.lower_bound >= beta or entry.lower_bound == entry.upper_bound:
                    return entry.lower_bound
                if entry.upper_bound <= alpha:
                    return entry.upper_bound
            moves.remove(entry.best_move)
            moves.insert(0, entry.best_move)
        best: float = -_WON
        best_move = moves[0]
        for move in moves:
            floor = max(alpha, best)
            score = -self._negamax(theirs, mine ^ move, 1 - turn, ply + 1, depth - 1, -beta, -floor)
            if score > best:
                best, best_move = score, move
                if best >= beta:
                    history[move] += depth * depth
                    break
        self._transpositions[node] = _TableEntry(
            depth, best if best > alpha else -_WON, best if best < beta else _WON, best_move
        )
        return best

    def _evaluate(self, balls: int) -> Evaluation:
        found = self._evaluations[balls] = evaluate(self._grid, balls)
        self._nodes += _EVALUATION_COST + len(found.begun_lines)
        return found

    def _moves(self, mine: int, theirs: int) -> list[int]:
        if mine not in self._unobstructed_moves:
            self._unobstructed_moves[mine] = self._grid.moves(mine, 0)
        return [move for move in self._unobstructed_moves[mine] if not move & theirs]

    def _blocking_moves(self, mine: int, theirs: int, threats: int) -> list[int]:
        """The moves that leave a ball of `mine` on each point where the opponent would win."""
        return [move for move in self._moves(mine, theirs) if not threats & ~(mine ^ move)]
