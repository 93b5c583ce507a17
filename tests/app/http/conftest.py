import pytest

from tests.support.raw_http import Connections


@pytest.fixture
def connect():
    with Connections() as connections:
        yield connections.open


@pytest.fixture(scope="module")
def node(site, module_pool):
    """127.0.0.1 is its proxy. A test that uses up an address's limit takes an address of its own."""
    return module_pool.web(site.redis.url, "--trusted-proxies", "127.0.0.1", limits="on")
