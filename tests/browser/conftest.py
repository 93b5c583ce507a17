import pytest

from tests.support.browser import DESKTOP, PHONE
from tests.support.relay import Relay


@pytest.fixture(params=[PHONE, DESKTOP], ids=["touch", "mouse"])
async def person(new_person, request):
    return await new_person(request.param)


@pytest.fixture
async def phone(new_person):
    return await new_person(PHONE)


@pytest.fixture
async def desktop(new_person):
    return await new_person(DESKTOP)


@pytest.fixture
async def flaky(site, new_person):
    """A relay, and a person whose network it is."""
    async with Relay(site.nodes[0].port) as relay:
        person = await new_person(PHONE, f"http://127.0.0.1:{relay.port}")
        yield relay, person
        await person.context.close()
        person.ignore_errors("net::|WebSocket")


@pytest.fixture
def seat(api):
    """Sits a person in a new room. Returns the room, and a socket that watches it."""

    async def seat(person, mode="local", game="punball", **options):
        room = await api.create(mode, game, **options)
        await person.enter(room, room.token)
        return room, await api.enter(room)

    return seat
