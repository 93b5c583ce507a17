from punball.bot_worker.paperballs.evaluation import evaluate
from punball.engine.paperballs.grid import Grid

GRID = Grid(5, "all", 5)


def points(*spots):
    return sum(map(GRID.point, spots))


def test_a_line_is_worth_more_with_more_balls_and_a_quarter_when_blocked():
    two, three = (evaluate(GRID, points(*((x, 0) for x in range(count)))) for count in (2, 3))
    assert 0 < two.score(0) < three.score(0) == three.score(points((4, 1)))
    assert three.score(points((4, 0))) == three.score(0) // 4


def test_a_gap_is_a_winning_point_only_if_a_ball_from_outside_the_line_can_reach_it():
    row = [(0, 0), (1, 0), (3, 0), (4, 0)]
    assert evaluate(GRID, points(*row)).winning_points == points((2, 0))
    assert evaluate(GRID, points(*row, (1, 1))).winning_points == points((2, 0))
    assert evaluate(GRID, points(*row, (2, 2))).winning_points == 0
