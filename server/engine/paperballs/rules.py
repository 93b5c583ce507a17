"""Placing, sliding, passing, and the ways in which a game ends."""

from msgspec.structs import replace

from ..errors import illegal
from ..game import Outcome
from ..state import Event, Side, other
from .figures import MOST_SLIDES, REPETITIONS_TO_DRAW
from .grid import Grid, each, grid_for
from .position import Position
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
    grid, position = grid_for(state.options), Position.of(state)
    return [position.action(grid, move) for move in grid.moves(position.mine, position.theirs)]


def moves_left(state: PaperballsState) -> int:
    """The most placings and slides that the game can still have."""
    down = sum(len(row) - row.count(".") for row in state.board)
    return 2 * state.options.size - down + MOST_SLIDES - state.slides


def drawing_positions(state: PaperballsState) -> frozenset[Position]:
    """The positions that end the game if they stand once more."""
    grid, seen = grid_for(state.options), state.seen or {}
    return frozenset(
        Position.named(grid, name) for name in seen if seen[name] == REPETITIONS_TO_DRAW - 1
    )


def play(state: PaperballsState, action: PaperballsAction) -> Outcome[PaperballsState]:
    """Raises `Refusal`."""
    grid, before = grid_for(state.options), Position.of(state)
    event: Event
    if isinstance(action, Place):
        move, event = _placing(grid, before, action), Placed(action.at)
    else:
        move, event = _slide(grid, before, action), Slid(action.start, action.to)
    moved = before.mine ^ move
    all_down = (moved | before.theirs).bit_count() == 2 * grid.size
    state = replace(
        state,
        board=_redrawn(grid, state.board, move, state.turn),
        phase="slide" if all_down else "place",
        slides=state.slides + isinstance(action, Slide),
        turn=other(state.turn),
    )
    if line := grid.winning_line(moved):
        won = PaperballsResult("line", before.turn, tuple(map(grid.spot, each(line))))
        return Outcome(replace(state, status="over", result=won), (event,))
    if not all_down:
        return Outcome(state, (event,))
    after = before.after(grid, move)
    passes = (Passed(other(after.turn)),) if after.turn == before.turn else ()
    return Outcome(_stand(replace(state, turn=after.turn), after.name(grid)), (event, *passes))


def _placing(grid: Grid, position: Position, action: Place) -> int:
    if position.mine.bit_count() == grid.size:
        raise illegal("All your balls are down: slide one of them.")
    return _empty_point(grid, position, action.at)


def _slide(grid: Grid, position: Position, action: Slide) -> int:
    if position.mine.bit_count() < grid.size:
        raise illegal("Place all your balls before you slide one.")
    ball = _point(grid, action.start)
    if not ball & position.mine:
        raise illegal("You have no ball on that point.")
    to = _empty_point(grid, position, action.to)
    if not to & grid.joins[ball]:
        raise illegal("A ball slides along one line of the grid, to the next point.")
    return ball | to


def _point(grid: Grid, spot: Spot) -> int:
    if not grid.holds(spot):
        raise illegal(f"That point is off the board: columns and rows are 0 to {grid.size - 1}.")
    return grid.point(spot)


def _empty_point(grid: Grid, position: Position, spot: Spot) -> int:
    point = _point(grid, spot)
    if point & (position.mine | position.theirs):
        raise illegal("There is a ball on that point already.")
    return point


def _redrawn(grid: Grid, board: tuple[str, ...], move: int, side: Side) -> tuple[str, ...]:
    rows = list(board)
    for x, y in map(grid.spot, each(move)):
        mark = str(side) if rows[y][x] == "." else "."
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return tuple(rows)


def _stand(state: PaperballsState, position: str) -> PaperballsState:
    """Count one more standing of this position, and apply the draw rules."""
    seen = dict(state.seen or {})
    seen[position] = seen.get(position, 0) + 1
    if seen[position] >= REPETITIONS_TO_DRAW:
        return replace(state, seen=seen, status="over", result=PaperballsResult("repetition"))
    if state.slides >= MOST_SLIDES:
        return replace(state, seen=seen, status="over", result=PaperballsResult("length"))
    return replace(state, seen=seen)
