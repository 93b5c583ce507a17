from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from tests.support.client import Api  # noqa: E402
from tests.support.processes import ProcessPool  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--faults", type=int, default=12, help="how many faults a storm has")
    parser.addoption("--fault-seed", type=int, default=1, help="the seed of a storm")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Two web nodes and a worker on one Redis, for tests that break nothing."""
    with ProcessPool(tmp_path_factory.mktemp("site")) as pool:
        redis = pool.redis()
        pool.worker(redis.url)
        nodes = [pool.web(redis.url), pool.web(redis.url)]
        yield SimpleNamespace(redis=redis, nodes=nodes, url=nodes[0].url)
    for log in pool.folder.glob("w*"):
        assert '"level": "error"' not in log.read_text()


@pytest.fixture
def pool(tmp_path):
    with ProcessPool(tmp_path) as pool:
        yield pool


@pytest.fixture
async def client_of():
    """Makes a client of any node."""
    async with AsyncExitStack() as stack:
        yield lambda url, **tls: stack.push_async_exit(Api(url, **tls))


@pytest.fixture
def api(site, client_of):
    return client_of(site.nodes[0].url)


@pytest.fixture
def other_api(site, client_of):
    return client_of(site.nodes[1].url)
