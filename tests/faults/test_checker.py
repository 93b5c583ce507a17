"""The storm's checker must notice a commit script that is broken on purpose."""

import shutil
from pathlib import Path

import pytest

import punball
from tests.faults.storm import storm

SABOTAGE = {
    "one history": ("stored_etag ~= parent", "false"),
    "bot turns": ("job == 'add'", "false"),
    "leaderboard": ("if outbox then", "if false then"),
}


@pytest.mark.parametrize("promise", SABOTAGE)
async def test_the_checker_fails_when_the_commit_is_broken(pool, tmp_path, monkeypatch, promise):
    copy = shutil.copytree(Path(punball.__file__).parent, tmp_path / "broken/punball")
    script = copy / "rooms/lua/commit.lua"
    assert SABOTAGE[promise][0] in script.read_text()
    script.write_text(script.read_text().replace(*SABOTAGE[promise]))
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)
    verdict, _ = await storm(pool, [pool.durable_redis()], faults=0, seed=1, timeout=5)
    assert any(violation.startswith(promise) for violation in verdict.violations), verdict
