"""`--faults` and `--fault-seed` make the storms longer, or different; `-s` shows their reports."""

from random import Random

import pytest

from tests.faults.stores import Cluster, Replicated
from tests.faults.storm import storm

STORES = {"replicated": Replicated, "cluster": Cluster}


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("store", STORES)
async def test_nothing_is_lost_or_counted_twice(pool, pytestconfig, store):
    faults, seed = map(pytestconfig.getoption, ["faults", "fault_seed"])
    verdict, report = await storm(pool, STORES[store](pool, Random(seed)), faults, seed)
    print(f"\n{store}, {report}")
    assert verdict.violations == []
    assert pool.logged_errors() == []
