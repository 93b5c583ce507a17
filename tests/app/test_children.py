"""Pictures and daily sheets are made in child processes, at which addresses take turns."""

import asyncio
from contextlib import suppress

import psutil
import pytest

from tests.support.client import eventually
from tests.support.daily import day

pytestmark = pytest.mark.slow
PATHS = {
    "pictures": ["/api/maps/old-town/picture.png"] * 7,
    "daily sheets": [f"/api/maps/daily-{day(-n)}" for n in range(5, 12)],
}


@pytest.mark.parametrize("work", PATHS)
async def test_a_child_gives_way_to_its_node_and_a_neighbour_passes_a_hog(
    empty_site, pool, client_of, work
):
    node = pool.web(empty_site.redis.url, "--trusted-proxies", "127.0.0.1")
    api, (last, *others) = client_of(node.url), PATHS[work]

    def ask(path, address):
        return asyncio.create_task(api.http.get(path, headers={"X-Forwarded-For": address}))

    def is_answered_as_children_die(request):
        """Each is killed, which ends its turn at no cost in CPU."""
        for child in [] if request.done() else node.children():
            with suppress(psutil.NoSuchProcess):
                child.kill()
        return request.done()

    hog = [ask(path, "192.0.2.1") for path in others]
    [child] = await eventually(node.children)
    await eventually(lambda: child.nice() > psutil.Process().nice())
    neighbour = ask(last, "192.0.2.2")
    await eventually(lambda: is_answered_as_children_die(neighbour))
    assert not all(request.done() for request in hog)
    everyone = asyncio.gather(*hog)
    await eventually(lambda: is_answered_as_children_die(everyone))
