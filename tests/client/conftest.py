import asyncio
from contextlib import AsyncExitStack

import pytest

from punball.client import connect, create_room
from tests.support.relay import Relay


@pytest.fixture
async def sit():
    """`connect`, until the test ends."""
    async with AsyncExitStack() as stack:
        yield lambda *given, **named: stack.enter_async_context(connect(*given, **named))


@pytest.fixture
def start(site, sit):
    """Makes a room. Returns what `create_room` did, and the maker's seat, by way of `url`."""

    async def start(mode="local", game="punball", url=site.url, **options):
        room = await create_room(site.url, game, mode, options)
        return room, await sit(url, room["room"], room["token"])

    return start


@pytest.fixture
async def relay(site):
    async with Relay(site.nodes[0].port) as relay:
        yield relay
        relay.flowing.set()


@pytest.fixture
def short_waits(monkeypatch):
    """So that a test of silence takes a second, and not ten."""
    monkeypatch.setattr("punball.client.connection._PING_AFTER_SECONDS", 0.1)
    monkeypatch.setattr("punball.client.site._FIRST_PATIENCE", 60)  # A busy machine may be slow.
    for module in ("connection", "delivery", "site"):
        monkeypatch.setattr(f"punball.client.{module}.ANSWER_SECONDS", 0.5)


@pytest.fixture
def server_side(api):
    """Asserts that a seat holds the server's position, and returns the round's diffs."""

    async def server_side(room, seat):
        path = f"/api/rooms/{room['room']}"
        position = await api.get(path)
        await asyncio.wait_for(seat.until(lambda _: seat.seq == position["seq"]), 20)
        assert seat.state == position["state"]
        return (await api.get(f"{path}/log"))["diffs"]

    return server_side
