"""scripts/solve_missions.py, on a book of one mission."""

import json

import pytest

from scripts import solve_missions
from tests.support.maps import box
from tests.support.solver import still


@pytest.fixture
def write_mission(tmp_path, monkeypatch):
    monkeypatch.setattr(solve_missions, "MAPS", tmp_path)
    (tmp_path / "solutions").mkdir()
    (tmp_path / "missions/1-first").mkdir(parents=True)

    def write(sheet, **fields):
        file = tmp_path / "missions/1-first/01-trial.json"
        file.write_text(json.dumps(json.loads(sheet.file) | fields))
        return file

    return write


def test_it_rewrites_the_par_and_the_limit_and_writes_the_solution(write_mission, tmp_path):
    file = write_mission(still(t1=(8, 20), T1=(8, 7)), par=1, turn_limit=1)
    before = json.loads(file.read_text())
    assert solve_missions.main([]) == 0
    assert json.loads(file.read_text()) == before | {"par": 2, "turn_limit": 6}
    actions = json.loads((tmp_path / "solutions/trial.json").read_text())["actions"]
    assert [action["do"] for action in actions] == ["move", "land", "strike"]


@pytest.mark.parametrize(
    ("sheet", "chosen", "fault"),
    [
        (still(box("ruin", 0, 12, 16, 13), t1=(8, 16), T1=(8, 8)), "trial", "no solution"),
        (still(t1=(8, 18), T1=(8, 7.8)), "trial", "a sharp hand wins in 1"),
        (still(t1=(8, 16), T1=(8, 8)), "other", "no such mission"),
    ],
)
def test_it_fails_and_says_why(write_mission, capsys, sheet, chosen, fault):
    write_mission(sheet, par=1)
    assert solve_missions.main([chosen]) == 1
    assert f"{chosen}: {fault}" in capsys.readouterr().err
