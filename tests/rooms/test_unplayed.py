"""A room with no invite, in which no person has played, lasts hours and not days."""

import pytest

from punball.protocol import limits
from punball.rooms import actor
from punball.rooms.client import Client
from punball.rooms.hub import Hub
from punball.storage import keys
from punball.storage.clock import RedisClock
from punball.storage.redis_client import RedisClient
from tests.support.client import Room, eventually
from tests.support.pairing import Party

HOUR_MS = 3_600_000
SHORT, FULL = limits.UNPLAYED_ROOM_HOURS, limits.ROOM_LIFE_DAYS * 24


@pytest.fixture
def hours_left(site):
    """For the room's two keys and for its place in --max-rooms, as a set."""
    redis = site.redis.client

    def hours_left(room):
        place_ends = redis.zscore(keys.ROOM_QUOTA, room.room) + limits.ROOM_LIFE_MS
        lives = [redis.pttl(name(room.room)) for name in (keys.room_hash, keys.room_log)]
        return {round(ms / HOUR_MS) for ms in (*lives, place_ends - redis.time()[0] * 1000)}

    return hours_left


async def test_only_a_persons_play_gives_a_room_its_week(api, hours_left):
    room = await api.create("bot", "paperballs", first=1, level="easy")
    assert hours_left(room) == {SHORT}
    player = await api.enter(room, room.token)
    await player.until(lambda socket: socket.state["turn"] == 0)
    await player.play({"do": "name", "name": "Ann"})
    assert hours_left(room) == {SHORT}
    assert (await api.changes({room.room: 0}))["rooms"][room.room]["idle_ms"] < HOUR_MS
    await player.play({"do": "place", "at": [player.state["board"][0].index("."), 0]})
    await player.until(lambda socket: socket.state["turn"] == 0)
    await eventually(lambda: hours_left(room) == {FULL})


async def test_an_invite_is_kept_for_a_week(api, hours_left):
    assert hours_left(await api.create("friend")) == {FULL}


@pytest.mark.parametrize(("clock", "hours"), [(30, SHORT), (24 * 3600, FULL)])
async def test_a_paired_room_is_short_lived_unless_its_clock_is_long(api, hours_left, clock, hours):
    party = await Party.create(api, "Ann", "Bob", options={"clock": clock})
    await party.host("start")
    seat, _ = await party.pair("Ann", "Bob")
    assert hours_left(Room(seat["room"], "")) == {hours}


async def test_its_place_is_given_back_when_it_goes(site, api):
    room = await api.create()
    site.redis.client.zincrby(keys.ROOM_QUOTA, -SHORT * HOUR_MS, room.room)
    await api.create()
    assert site.redis.client.zscore(keys.ROOM_QUOTA, room.room) is None


async def test_it_lasts_for_as_long_as_anyone_is_in_it(site, api, hours_left, monkeypatch):
    monkeypatch.setattr(actor, "_IN_USE_SECONDS", 0)
    room, client = await api.create(), Client(lambda _: None, None, None)
    async with RedisClient(site.redis.url) as redis:
        opened = Hub(redis, outbox=None, clock=RedisClock(redis)).enter(room.room, client)
        await eventually(lambda: opened.audience.clients)
        site.redis.client.pexpire(keys.room_hash(room.room), HOUR_MS)
        site.redis.client.zincrby(keys.ROOM_QUOTA, -2 * HOUR_MS, room.room)
        opened.stay_in_use()
        opened.leave(client)
        await opened.task
    assert hours_left(room) == {SHORT}
