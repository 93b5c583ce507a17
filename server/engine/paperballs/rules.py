"""Placing, sliding, passing, and the ways in which a game ends."""

from msgspec.structs import replace

from ..errors import Refusal
from ..game import Outcome
from ..state import Event, Side, other
from .bitboard import Bitboard
from .figures import MOST_SLIDES, REPETITIONS_TO_DRAW
from .grid import Grid, each_point, grid_for
from .reasons import Reasons
from .state import (
    PaperballsAction,
    PaperballsResult,
    PaperballsState,
    Passed,
    Place,
    Placed,
    Slid,
    Slide,
    Spot,
)


def legal_actions(state: PaperballsState) -> list[PaperballsAction]:
    grid, bitboard = grid_for(state.options), Bitboard.from_state(state)
    return [bitboard.action(grid, move) for move in grid.moves(bitboard.mine, bitboard.theirs)]


def moves_left(state: PaperballsState) -> int:
    """The most placings and slides that the game can still have."""
    placed = sum(len(row) - row.count(".") for row in state.board)
    return 2 * state.options.size - placed + MOST_SLIDES - state.slides


def drawing_bitboards(state: PaperballsState) -> frozenset[Bitboard]:
    """The bitboards that would draw the game by repetition if they occurred once more."""
    grid, seen = grid_for(state.options), state.seen or {}
    return frozenset(
        Bitboard.from_key(grid, key) for key in seen if seen[key] == REPETITIONS_TO_DRAW - 1
    )


def play(state: PaperballsState, action: PaperballsAction) -> Outcome[PaperballsState]:
    """Place or slide a ball for the side to move. Raises `Refusal`."""
    grid, before = grid_for(state.options), Bitboard.from_state(state)
    event: Event
    if isinstance(action, Place):
        move, event = _placing_move(grid, before, action), Placed(action.at)
    else:
        move, event = _sliding_move(grid, before, action), Slid(action.start, action.to)
    moved = before.mine ^ move
    all_placed = (moved | before.theirs).bit_count() == 2 * grid.size
    state = replace(
        state,
        board=_board_after(grid, state.board, move, state.turn),
        phase="slide" if all_placed else "place",
        slides=state.slides + isinstance(action, Slide),
        turn=other(state.turn),
    )
    if line := grid.winning_line(moved):
        won = PaperballsResult("line", before.turn, tuple(map(grid.spot, each_point(line))))
        return Outcome(replace(state, status="over", result=won), (event,))
    if not all_placed:
        return Outcome(state, (event,))
    after = before.after(grid, move)
    passes = (Passed(other(after.turn)),) if after.turn == before.turn else ()
    return Outcome(
        _apply_draw_rules(replace(state, turn=after.turn), after.key(grid)), (event, *passes)
    )


def _placing_move(grid: Grid, bitboard: Bitboard, action: Place) -> int:
    if bitboard.mine.bit_count() == grid.size:
        raise Refusal(Reasons.MUST_SLIDE)
    return _empty_point(grid, bitboard, action.at)


def _sliding_move(grid: Grid, bitboard: Bitboard, action: Slide) -> int:
    if bitboard.mine.bit_count() < grid.size:
        raise Refusal(Reasons.MUST_PLACE)
    ball = _point(grid, action.start)
    if not ball & bitboard.mine:
        raise Refusal(Reasons.NOT_YOUR_BALL)
    to = _empty_point(grid, bitboard, action.to)
    if not to & grid.joins[ball]:
        raise Refusal(Reasons.NOT_A_NEIGHBOUR)
    return ball | to


def _point(grid: Grid, spot: Spot) -> int:
    if not grid.contains(spot):
        raise Refusal(Reasons.OFF_THE_BOARD, last=grid.size - 1)
    return grid.point(spot)


def _empty_point(grid: Grid, bitboard: Bitboard, spot: Spot) -> int:
    point = _point(grid, spot)
    if point & (bitboard.mine | bitboard.theirs):
        raise Refusal(Reasons.POINT_TAKEN)
    return point


def _board_after(grid: Grid, board: tuple[str, ...], move: int, side: Side) -> tuple[str, ...]:
    rows = list(board)
    for x, y in map(grid.spot, each_point(move)):
        mark = str(side) if rows[y][x] == "." else "."
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return tuple(rows)


def _apply_draw_rules(state: PaperballsState, key: str) -> PaperballsState:
    """Count one more occurrence of the bitboard with this key, and end the game if it is drawn."""
    seen = dict(state.seen or {})
    seen[key] = seen.get(key, 0) + 1
    if seen[key] >= REPETITIONS_TO_DRAW:
        return replace(state, seen=seen, status="over", result=PaperballsResult("repetition"))
    if state.slides >= MOST_SLIDES:
        return replace(state, seen=seen, status="over", result=PaperballsResult("length"))
    return replace(state, seen=seen)
