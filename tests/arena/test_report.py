from pytest import approx  # noqa: PT013

from punball.arena.matches import MatchResult
from punball.arena.report import Percentiles, Proportion, Report


def test_the_interval_is_wilsons():
    assert str(Proportion.of(8, 10)) == "8 (80.0%; 95% interval 49.0% to 94.3%)"


def test_a_report_counts_players_and_sides_apart():
    results = [
        MatchResult(0, 0, "base", 10, ([0.001], [0.004])),
        MatchResult(1, 0, "army", 20, ([0.003], [])),
        MatchResult(1, 0, "army", 30, ([], [])),
        MatchResult(1, 1, "army", 40, ([], [])),
        MatchResult(None, None, "quiet", 140, ([], [])),
    ]
    report = Report.of(("a", "b"), results)
    assert [wins.count for wins in report.wins] == [1, 3]
    assert (report.games, report.draws.count, report.side_0_wins.count) == (5, 1, 3)
    assert list(report.endings.items()) == [("army", 3), ("base", 1), ("quiet", 1)]
    assert report.turns == Percentiles(median=30, p99=136)
    assert [cpu.median for cpu in report.cpu_ms] == approx([2, 4])
