"""`POST /api/rooms/changes`. On a cluster it is tested in faults/test_cluster.py."""

from unittest.mock import ANY

import pytest

from punball.protocol import limits
from punball.protocol.http import MOST_ROOMS_POLLED
from punball.storage import formats, keys

HOUR_MS = 3_600_000
NO_ROOM = "a" * 20


@pytest.mark.parametrize("game", ["punball", "paperballs"])
async def test_a_state_is_sent_only_to_a_caller_who_knows_another_seq(api, other_api, game):
    room, player = await api.sit(game=game)
    await player.play({"do": "name", "name": "Ann"})
    # After a failover that lost writes, the caller may be ahead.
    for known, state in [(-1, player.state), (0, player.state), (1, None), (2, player.state)]:
        status = (await other_api.changes({room.room: known}))["rooms"][room.room]
        assert (status["seq"], status.get("state")) == (1, state)


async def test_idle_time_counts_from_the_last_commit_and_not_from_a_visit(site, api):
    room = await api.create("friend")
    site.redis.client.pexpire(keys.room_hash(room.room), limits.ROOM_LIFE_MS - 5 * HOUR_MS)

    async def idle_hours():
        return (await api.changes({room.room: 0}))["rooms"][room.room]["idle_ms"] // HOUR_MS

    player = await api.enter(room, room.token)
    assert await idle_hours() == 5
    await player.play({"do": "abandon"})
    assert await idle_hours() == 0


async def test_only_a_room_that_does_not_exist_is_gone(empty_site, client_of):
    api = client_of(empty_site.url)
    kept, expired, newer = [(await api.create()).room for _ in range(3)]
    empty_site.redis.client.pexpire(keys.room_hash(expired), 0)
    empty_site.redis.client.hset(keys.room_hash(newer), "format", formats.ROOM.newest + 1)
    changes = await api.changes(dict.fromkeys([kept, expired, newer, "no id"], 0))
    assert (list(changes["rooms"]), changes["gone"]) == ([kept], [expired, "no id"])
    alone = await api.http.post("/api/rooms/changes", json={"rooms": {newer: 0}})
    assert (alone.status_code, alone.json()["code"]) == (503, "newer_format")


async def test_nothing_is_gone_while_redis_is_away(pool, client_of):
    redis = pool.redis()
    api = client_of(pool.web(redis.url).url)
    redis.kill()
    answer = await api.http.post("/api/rooms/changes", json={"rooms": {NO_ROOM: 0}})
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")


async def test_any_number_of_rooms_up_to_the_limit_is_answered(api):
    for count in (0, MOST_ROOMS_POLLED):
        ids = [f"{n}" for n in range(count)]
        assert await api.changes(dict.fromkeys(ids, -1)) == {"rooms": {}, "gone": ids, "now": ANY}


@pytest.mark.parametrize(
    "rooms", [None, [NO_ROOM], {NO_ROOM: "0"}, dict.fromkeys(range(MOST_ROOMS_POLLED + 1), 0)]
)
async def test_anything_else_is_malformed(api, rooms):
    answer = await api.http.post("/api/rooms/changes", json={"rooms": rooms})
    assert (answer.status_code, answer.json()["code"]) == (400, "malformed")
