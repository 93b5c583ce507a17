"""A hub and its actors in this process, with clients that have no socket."""

import asyncio
import struct

import pytest

from punball.engine.state import Resign
from punball.protocol.frames import encode
from punball.protocol.messages import Act
from punball.rooms import referee, seats
from punball.rooms.client import Client
from punball.rooms.hub import Hub
from punball.rooms.room import new_etag
from punball.rooms.store import RoomStore
from punball.storage import formats
from punball.storage.clock import RedisClock
from punball.storage.redis_client import RedisClient
from tests.support.client import eventually


@pytest.fixture
async def hub(site):
    async with RedisClient(site.redis.url) as redis:
        yield Hub(redis, outbox=None, clock=RedisClock(redis))


def rename(name):
    return Act(name, 0, {"do": "name", "name": name})


async def seated(hub, room, closes, write=lambda _: None):
    client = Client(write, lambda code, _: closes.append(code), seats.hashed(room.token))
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


async def test_another_nodes_commit_is_followed_without_asking_redis(hub, api, monkeypatch):
    room, written = await api.create(), []
    async with hub:
        actor, client = await seated(hub, room, [], written.append)
        with monkeypatch.context() as patch:
            # An actor that asked would wait here for ever, and never send the diff.
            patch.setattr(RoomStore, "changes_since", lambda *_: asyncio.Future())
            patch.setattr(actor, "notice_etag", lambda _: None)
            await (await api.enter(room, room.token)).play({"do": "resign"})
            await eventually(lambda: any(b"diff" in frame for frame in written))
        actor.leave(client)
    assert (actor.position.seq, actor.position.state.result.reason) == (1, "resign")


async def test_a_published_commit_of_a_newer_format_is_not_followed(hub, site, api):
    room, closes = await api.create(), []
    async with hub:
        actor, _ = await seated(hub, room, closes)
        head = struct.pack("!H8sI", formats.ROOM.newest + 1, actor.position.etag, 0)
        site.redis.client.spublish(actor.channel, b"p" + head + encode(actor.position))
        await eventually(lambda: closes)
    assert closes == [1013]
