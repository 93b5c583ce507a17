"""A hub and its actors in this process, with clients that have no socket."""

import pytest

from punball.engine.state import Resign
from punball.protocol.messages import Act
from punball.rooms import referee, seats
from punball.rooms.client import Client
from punball.rooms.hub import Hub
from punball.rooms.room import new_etag
from punball.rooms.store import RoomStore
from punball.storage.clock import RedisClock
from punball.storage.redis_client import RedisClient
from tests.support.client import eventually


@pytest.fixture
async def hub(site):
    async with RedisClient(site.redis.url) as redis:
        yield Hub(redis, outbox=None, clock=RedisClock(redis))


def rename(name):
    return Act(name, 0, {"do": "name", "name": name})


async def seated(hub, room, closes):
    client = Client(lambda _: None, lambda code, _: closes.append(code), seats.hashed(room.token))
    actor = hub.enter(room.room, client)
    await eventually(lambda: client.sides)
    return actor, client


async def test_a_hub_that_is_stopping_waits_for_queued_actions(hub, api):
    room = await api.create()
    async with hub:
        actor, client = await seated(hub, room, [])
        for name in "abc":
            actor.act(client, rename(name), None)
        actor.leave(client)
    assert (await api.position(room))["seq"] == 3


async def test_an_actor_that_crashes_closes_its_clients_and_a_new_one_takes_over(
    hub, api, monkeypatch, caplog
):
    room, closes = await api.create(), []
    async with hub:
        actor, client = await seated(hub, room, closes)
        with monkeypatch.context() as patch:
            patch.setattr(referee, "judge", lambda *_: 1 / 0)
            actor.act(client, rename("a"), None)
            await actor.task
        assert (closes, [record.room for record in caplog.records]) == ([1013], [room.room])
        actor, client = await seated(hub, room, closes)
        actor.act(client, rename("a"), None)
        actor.leave(client)
    assert (await api.position(room))["seq"] == 1


async def test_an_action_is_judged_again_if_the_cached_position_was_behind(hub, site, api):
    room = await api.create()
    actor, client = await seated(hub, room, [])
    async with RedisClient(site.redis.url) as redis:  # A commit that the actor does not hear of.
        change = referee.play(actor.room, actor.position, 0, Resign(), new_etag())
        assert await RoomStore(redis).commit(actor.room, change, subscribed=True)
    async with hub:
        actor.act(client, Act("again", 1, {"do": "rematch"}), None)
        actor.leave(client)
    assert (await api.position(room))["seq"] == 2
