"""Starting a node where the host has ideas of its own."""

import resource
from unittest.mock import patch

import pytest

from punball.app.node import allow_many_sockets
from tests.support.processes import Web, error_line

INFINITE = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("given", "wanted"),
    [((1024, 524_288), 524_288), ((256, INFINITE), 10_240), ((50_000, INFINITE), 50_000)],
)
def test_the_limit_on_open_files_is_raised(given, wanted):
    with patch("resource.getrlimit", return_value=given), patch("resource.setrlimit") as setrlimit:
        allow_many_sockets()
    setrlimit.assert_called_once_with(resource.RLIMIT_NOFILE, (wanted, given[1]))


def test_a_hosts_wish_for_several_workers_is_ignored(site, pool):
    node = pool.start(Web(pool.path("web"), site.redis.url, env={"WEB_CONCURRENCY": "2"}))
    assert (node.get("/readyz").status_code, node.children()) == (200, [])


def test_the_port_that_kubernetes_sets_leaves_the_default(site):
    """An address that this machine lacks makes the node say its port without taking it."""
    arguments = ["web", "--redis-url", site.redis.url, "--host", "192.0.2.1"]
    assert "port 8000" in error_line(*arguments, PUNBALL_PORT="tcp://192.0.2.7:80")
