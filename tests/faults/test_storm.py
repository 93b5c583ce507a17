"""`--faults` and `--fault-seed` make the storms longer, or different; `-s` shows their reports."""

import shutil
from pathlib import Path

import pytest

import punball
from tests.faults.storm import storm


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("store", ["single", "cluster"])
async def test_nothing_is_lost_or_counted_twice(pool, pytestconfig, store):
    redises = pool.cluster() if store == "cluster" else [pool.durable_redis()]
    faults, seed = map(pytestconfig.getoption, ["faults", "fault_seed"])
    verdict, report = await storm(pool, redises, faults, seed)
    print(f"\n{store}, {report}")
    assert verdict.violations == []
    for log in pool.folder.glob("w*"):
        assert '"level": "error"' not in log.read_text()


SABOTAGE = {
    "one history": ("stored_etag ~= parent", "false"),
    "bot turns": ("job == 'add'", "false"),
    "leaderboard": ("if row and row ~= '' then", "if false then"),
}


@pytest.mark.parametrize("promise", SABOTAGE)
async def test_the_checker_fails_when_the_commit_is_broken(pool, tmp_path, monkeypatch, promise):
    copy = shutil.copytree(Path(punball.__file__).parent, tmp_path / "broken/punball")
    script = copy / "rooms/lua/commit.lua"
    script.write_text(script.read_text().replace(*SABOTAGE[promise]))
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)
    verdict, _ = await storm(pool, [pool.durable_redis()], faults=0, seed=1, patience=5)
    assert any(violation.startswith(promise) for violation in verdict.violations), verdict
