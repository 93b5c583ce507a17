"""When a node makes work wait. The clock stands still unless a test moves it."""

from functools import partial
from types import SimpleNamespace

import pytest

from punball.rooms import ticker
from punball.rooms.ticker import FEW, TICK_SECONDS, Ticker
from tests.support.client import eventually


@pytest.fixture
def node(monkeypatch):
    node, ticks = SimpleNamespace(now=1000.0, done=[]), Ticker()
    monkeypatch.setattr(ticker, "monotonic", lambda: node.now)

    def submit(*rooms):
        """Returns the rooms whose work was done at once."""
        node.done.clear()
        for room in rooms:
            ticks.submit(room, partial(node.done.append, room))
        return list(node.done)

    node.submit = submit
    return node


async def test_a_few_rooms_never_wait_however_fast_they_play(node):
    rooms = list(range(FEW - 1)) * 50
    assert node.submit(*rooms) == rooms


async def test_a_crowd_waits_for_the_tick_and_keeps_its_order(node):
    assert node.submit(*range(20)) == list(range(FEW))
    await eventually(lambda: node.done == list(range(20)))
    assert node.submit(*range(20)) == []
    await eventually(lambda: node.done == list(range(20)))


@pytest.mark.parametrize("calm", ["a thin tick", "silence"])
async def test_waiting_ends_with_the_crowd(node, calm):
    node.submit(*range(20))
    await eventually(lambda: len(node.done) == 20)
    if calm == "silence":
        node.now += TICK_SECONDS
    else:
        assert node.submit(0) == []
        await eventually(lambda: node.done)
    assert node.submit(0, 1) == [0, 1]
