"""The figures for docs/daily.md: `scripts/bench daily [DAYS [FIRST_DATE]]`.

Makes the sheets of consecutive dates in one process, and checks each. Any fault ends the run.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import pairwise
from statistics import median, quantiles
from time import process_time

from punball.engine.punball.map_file import read_map
from punball.maps.daily.generator.puzzles import PARS, Puzzle, make_puzzle
from punball.maps.daily.generator.schedule import brief_for
from punball.maps.solver.solve import THOROUGH, margins, solve
from punball.maps.solver.verify import verify

DAYS, FIRST_DATE = 1000, date(2027, 1, 1)
SECOND_OPINIONS = 100
"""So many sheets, evenly spaced, are solved again with far more effort than the generator's."""


def check(day: date, puzzle: Puzzle) -> None:
    """The file is a sound map, on which the engine lets a thumb win in `par` turns."""
    sheet = read_map(puzzle.sheet.file)
    if sheet.par not in PARS or verify(sheet, puzzle.solution) != sheet.par:
        sys.exit(f"{day}: the solution does not win in a par of {PARS[0]} to {PARS[-1]}")


def show(title: str, figure: object) -> None:
    print(f"| {title} | {figure} |", flush=True)


def tally(values: Iterable[object]) -> str:
    counts = Counter(values)
    return ", ".join(f"{value}: {counts[value]}" for value in sorted(counts, key=_natural_order))


def _natural_order(value: object) -> tuple[int, str]:
    return (value, "") if isinstance(value, int) else (0, str(value))


def report(puzzles: dict[date, Puzzle]) -> None:
    sheets = [puzzle.sheet for puzzle in puzzles.values()]
    briefs = [puzzle.brief for puzzle in puzzles.values()]
    armies = [sorted((u.side, u.kind, u.at) for u in sheet.armies.values()) for sheet in sheets]
    show("won in par, and playable by thumb", len(sheets))
    show("distinct files", len({sheet.file for sheet in sheets}))
    show("distinct placings of the armies", len({tuple(army) for army in armies}))
    show("par", tally(sheet.par for sheet in sheets))
    by_weekday = [
        [p.sheet.par or 0 for d, p in puzzles.items() if d.weekday() == n] for n in range(7)
    ]
    show("median par, Monday to Sunday", ", ".join(f"{median(p):g}" for p in by_weekday if p))
    show("`base_hits`", tally(sheet.base_hits for sheet in sheets))
    show("ideas", tally(brief.idea.id for brief in briefs))
    places = Counter(brief.place.id for brief in briefs)
    show("places", f"{len(places)}, each {min(places.values())} to {max(places.values())} times")
    show("pairs of a place and an idea", len({(brief.place, brief.idea) for brief in briefs}))
    show("same place as the day before", sum(a.place == b.place for a, b in pairwise(briefs)))
    show("same idea as the day before", sum(a.idea == b.idea for a, b in pairwise(briefs)))
    wanted = [brief_for(day) for day in puzzles]
    show("idea replaced", sum(a.idea != b.idea for a, b in zip(wanted, briefs, strict=True)))
    show(
        "par below the weekday's",
        sum(s.par not in b.pars for s, b in zip(sheets, wanted, strict=True)),
    )
    narrowest = [margins(puzzle.sheet, puzzle.solution)[0] for puzzle in puzzles.values()]
    show("narrowest strike", f"median ±{median(narrowest):.1f}°")


def second_opinions(puzzles: dict[date, Puzzle]) -> None:
    sample = list(puzzles.values())[:: max(len(puzzles) // SECOND_OPINIONS, 1)]
    beaten = close = 0
    for sheet, _, brief in sample:
        par = sheet.par or 0
        beaten += solve(sheet, most_turns=par - 1, effort=THOROUGH) is not None
        other = solve(sheet, most_turns=par + 2, win="base" if brief.idea.win == "army" else "army")
        close += other is not None
    show("par beaten by the thorough solver", f"{beaten} of {len(sample)}")
    show("the other way to win takes at most par + 2", f"{close} of {len(sample)}")


def main(days: int, first: date) -> None:
    puzzles, seconds = {}, []
    for day in (first + timedelta(n) for n in range(days)):
        began = process_time()
        puzzles[day] = make_puzzle(day)
        seconds.append(process_time() - began)
        check(day, puzzles[day])
        print(day, end="\r", file=sys.stderr, flush=True)
    print(f"| {days} dates from {first} | |\n|---|---|")
    report(puzzles)
    middle, high, worst = median(seconds), quantiles(seconds, n=20)[-1], max(seconds)
    show("CPU a sheet", f"median {middle:.2f} s, 95th percentile {high:.1f} s, worst {worst:.1f} s")
    second_opinions(puzzles)


if __name__ == "__main__":
    main(
        int(sys.argv[1]) if sys.argv[1:] else DAYS,
        date.fromisoformat(sys.argv[2]) if sys.argv[2:] else FIRST_DATE,
    )
