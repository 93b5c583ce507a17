"""Rewrite the missions' pars, turn limits and solutions from the solver.

After scripts/test has set things up: .venv/bin/python -m scripts.solve_missions [ID ...]
It fails if a mission has no solution, or if a sharper hand than a thumb could beat its par.
"""

import json
import re
import sys
from pathlib import Path

from msgspec import to_builtins

from punball.engine.punball.map_file import check_map
from punball.maps.solver.solve import THOROUGH, margins, shortcut, solve

MAPS = Path(__file__).resolve().parent.parent / "server/maps"
SPARE_TURNS = 4
"""A mission's `turn_limit` is this much over its par."""


def rewrite(mission: str, file: Path) -> str | None:
    """Solve one mission and write its files. Returns what is wrong with it, if anything is."""
    text = file.read_text()
    sheet = check_map(json.loads(text) | {"par": None, "turn_limit": None})
    solution = solve(sheet, effort=THOROUGH)
    if solution is None:
        return "no solution was found"
    for field, turns in (("par", solution.turns), ("turn_limit", solution.turns + SPARE_TURNS)):
        text, count = re.subn(rf'"{field}": \d+', f'"{field}": {turns}', text)
        if not count:
            return f'the file needs a "{field}" to rewrite: any number will do'
    file.write_text(text)
    lines = ",\n".join(f"    {json.dumps(to_builtins(action))}" for action in solution.actions)
    (MAPS / f"solutions/{mission}.json").write_text(f'{{\n  "actions": [\n{lines}\n  ]\n}}\n')
    narrowest = margins(sheet, solution.actions)[0]
    print(f"{mission:20} par {solution.turns:2}, narrowest strike ±{narrowest}°", flush=True)
    if not solution.exhaustive:
        return "the search ran out of budget before it had ruled out a shorter solution"
    if orders := shortcut(sheet, solution.turns):
        return f"a sharp hand wins in {len(orders)}: {orders}"
    return None


def main(chosen: list[str]) -> int:
    files = {file.stem.partition("-")[2]: file for file in sorted(MAPS.glob("missions/*/*.json"))}
    failed = False
    for mission in chosen or files:
        if fault := rewrite(mission, files[mission]) if mission in files else "no such mission":
            print(f"{mission}: {fault}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
