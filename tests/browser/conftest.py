import pytest

from tests.support.browser import DESKTOP, PHONE, Person, chromium


@pytest.fixture
async def arrive(site):
    """Makes people. Any console error, or request to another host, fails the test."""
    people = []
    async with chromium() as browser:

        async def arrive(device=PHONE, url=site.url, **options):
            people.append(await Person.at(browser, url, device, **options))
            return people[-1]

        yield arrive
    assert [line for person in people for line in person.complaints] == []


@pytest.fixture(params=[PHONE, DESKTOP], ids=["touch", "mouse"])
async def person(arrive, request):
    return await arrive(request.param)


@pytest.fixture
async def phone(arrive):
    return await arrive(PHONE)


@pytest.fixture
async def desktop(arrive):
    return await arrive(DESKTOP)


@pytest.fixture
def seat(api):
    """Sits a person in a new room. Returns the room, and a socket that watches it."""

    async def seat(person, mode="local", game="punball", **options):
        room = await api.create(mode, game, **options)
        await person.enter(room, room.token)
        return room, await api.enter(room)

    return seat
