"""`--faults` and `--fault-seed` make the storms longer, or different; `-s` shows their reports."""

import pytest

from tests.faults.storm import storm


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("store", ["single", "cluster"])
async def test_nothing_is_lost_or_counted_twice(pool, pytestconfig, store):
    redises = pool.cluster() if store == "cluster" else [pool.durable_redis()]
    faults, seed = map(pytestconfig.getoption, ["faults", "fault_seed"])
    verdict, report = await storm(pool, redises, faults, seed)
    print(f"\n{store}, {report}")
    assert verdict.violations == []
    assert pool.logged_errors() == []
