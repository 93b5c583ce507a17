"""Quick match, through real nodes."""

import asyncio
from collections import Counter

import pytest

from punball.maps.catalog import skirmishes
from punball.matchmaking.live_list import LiveList
from punball.matchmaking.quick_match import QUEUE_ID
from punball.protocol import limits
from punball.protocol.made_up_names import NAME_ADJECTIVES, NAME_ANIMALS
from punball.protocol.queue import LiveGame
from punball.rooms.seats import hashed
from punball.storage import keys
from punball.storage.clock import RedisClock
from punball.storage.redis_client import RedisClient
from tests.support.client import Room, eventually
from tests.support.pairing import (
    REASONS,
    Party,
    new_token,
    post,
    refusal,
    search,
    sit,
    until_asking,
)
from tests.support.shortcuts import force_state

RECORD, ARCHIVE, EXPIRIES, _ = keys.pool("queue", QUEUE_ID)


@pytest.fixture(autouse=True)
def empty_queue(site):
    site.redis.client.delete(RECORD, ARCHIVE, EXPIRIES, keys.LIVE_GAMES)
    yield
    site.redis.client.delete(RECORD)


async def two_strangers(api, other_api, game="paperballs"):
    """Their tokens by side, and their room."""
    tokens = new_token(), new_token()
    seats = await asyncio.gather(search(api, tokens[0], game), search(other_api, tokens[1], game))
    assert seats[0]["room"] == seats[1]["room"]
    assert {seats[0]["side"], seats[1]["side"]} == {0, 1}
    return tokens[:: -1 if seats[0]["side"] else 1], Room(seats[0]["room"], "")


async def live_rooms(api):
    return [game["room"] for game in (await api.get("/api/live"))["rooms"]]


@pytest.mark.parametrize("game", ["punball", "paperballs"])
async def test_strangers_on_two_nodes_get_a_clocked_room_and_made_up_names(api, other_api, game):
    tokens, room = await two_strangers(api, other_api, game)
    sockets = [await api.enter(room, token) for token in tokens]
    state = sockets[0].state
    assert [socket.sides for socket in sockets] == [[0], [1]]
    assert state.items() >= {"game": game, "mode": "paired", "status": "playing"}.items()
    assert (state["options"]["clock"], "deadline" in state) == (30, True)
    if game == "punball":
        assert state["options"]["map"] in skirmishes()
    else:
        usual = (await api.position(await api.create(game=game)))["state"]["options"]
        assert state["options"] == usual | {"clock": 30}
    for socket, name in zip(sockets, state["names"], strict=True):
        adjective, animal = name.split()
        assert adjective in NAME_ADJECTIVES
        assert animal in NAME_ANIMALS
        assert (await socket.act({"do": "name", "name": "Ann"}))["code"] == "illegal"
    live = await other_api.get("/api/live")
    assert live["rooms"] == [{"room": room.room, "game": game, "names": state["names"]}]
    assert live["waiting"] == {"punball": 0, "paperballs": 0}


async def test_a_paired_token_gets_the_same_seat_for_ten_minutes(site, api, other_api):
    (token, _), room = await two_strangers(api, other_api)
    seat = {"room": room.room, "side": 0}
    assert await post(other_api, "/api/queue/leave", token=token) == seat
    assert await post(api, "/api/queue", game="punball", token=token) == seat

    redis = site.redis.client
    life_ms = redis.zscore(EXPIRIES, hashed(token)) - redis.time()[0] * 1000
    assert 9 * 60_000 < life_ms < 10 * 60_000 + 2000
    assert all(redis.pttl(key) > 0 for key in (RECORD, ARCHIVE, EXPIRIES, keys.LIVE_GAMES))
    redis.zadd(EXPIRIES, dict.fromkeys(redis.hkeys(ARCHIVE), 1))
    again, _ = await asyncio.gather(search(api, token), search(api, new_token()))
    assert again["room"] != room.room
    assert (redis.hlen(ARCHIVE), redis.zcard(EXPIRIES)) == (2, 2)


async def test_a_cancelled_search_makes_no_game(site, api, other_api):
    leaver, stayer, other_game = new_token(), new_token(), new_token()
    asking = asyncio.create_task(post(api, "/api/queue", game="punball", token=leaver))
    await until_asking(site.redis.url, leaver)
    for _ in range(2):
        assert await post(other_api, "/api/queue/leave", token=leaver) == {}
    answers = await asyncio.gather(
        asking,
        post(api, "/api/queue", game="punball", token=leaver),
        post(api, "/api/queue", game="punball", token=stayer),
        post(other_api, "/api/queue", game="punball", token=stayer),
        post(api, "/api/queue", game="paperballs", token=other_game),
    )
    assert answers == [{}] * 5
    live = await api.get("/api/live")
    assert (live["waiting"], live["rooms"]) == ({"punball": 1, "paperballs": 1}, [])


async def test_a_crowd_that_asks_on_both_nodes_at_once_uses_each_ticket_once(api, other_api):
    tokens = [new_token() for _ in range(44)]
    seats = await asyncio.gather(*(search(node, t) for t in tokens for node in (api, other_api)))
    assert seats[::2] == seats[1::2]
    assert len({(seat["room"], seat["side"]) for seat in seats}) == 44
    rooms = Counter(seat["room"] for seat in seats[::2])
    assert set(rooms.values()) == {2}
    listed = await live_rooms(api)
    assert len(listed) == len(rooms.keys() & listed) == 20


async def test_a_leave_that_races_a_pairing_gives_both_players_one_story(site, api, other_api):
    for _ in range(10):
        leaver, stayer = new_token(), new_token()
        asking = asyncio.create_task(post(api, "/api/queue", game="paperballs", token=leaver))
        await until_asking(site.redis.url, leaver)
        staying = asyncio.create_task(search(api, stayer))
        if left := await post(other_api, "/api/queue/leave", token=leaver):
            assert (await sit(other_api, left, leaver)).sides == [left["side"]]
        opponent = left or await search(other_api, new_token())
        assert (await staying)["room"] == opponent["room"]
        asking.cancel()


async def test_a_game_is_listed_while_it_is_under_way_and_both_must_ask_for_a_rematch(
    api, other_api
):
    party = await Party.create(api, "Ann", "Bob")
    await party.host("end")
    await api.join(await api.create("friend", "paperballs", clock=30))
    tokens, room = await two_strangers(api, other_api)
    assert await live_rooms(api) == [room.room]

    async def is_listed(listed):
        return await live_rooms(api) == [room.room] * listed

    one, two = await api.enter(room, tokens[0]), await other_api.enter(room, tokens[1])
    await one.play({"do": "resign"})
    await eventually(lambda: is_listed(False))
    await one.play({"do": "rematch"})
    assert one.state["status"] == "over"
    await two.play({"do": "rematch"})
    await eventually(lambda: is_listed(True))


async def test_a_stranger_who_never_comes_loses_at_the_first_timeout(site, api, other_api):
    _, room = await two_strangers(api, other_api)
    watcher = await api.enter(room)
    await force_state(site.redis.url, room, deadline=site.redis.client.time()[0] * 1000)
    await watcher.until(lambda socket: socket.state["status"] == "over")
    assert watcher.state["result"] == {"reason": "time", "winner": 1}

    async def unlisted():
        return await live_rooms(api) == []

    await eventually(unlisted)


async def test_the_live_list_ignores_old_news_and_keeps_only_its_newest(site):
    async with RedisClient(site.redis.url) as redis:
        live, game = LiveList(redis, RedisClock(redis)), LiveGame(new_token(), "punball", ("", ""))
        await live.post(game, 3, over=True)
        await live.post(game, 0, over=False)
        assert await live.newest() == ()
        site.redis.client.zadd(keys.LIVE_GAMES, {n: n for n in range(limits.LIVE_GAMES)})
        await live.post(game, 5, over=False)
        assert await live.newest() == (game,)
    assert site.redis.client.zcard(keys.LIVE_GAMES) == limits.LIVE_GAMES
    assert site.redis.client.pttl(keys.live_seq(game.room)) > 0


@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("/api/queue", {"game": "chess", "token": "x" * 22}, "unknown_game"),
        ("/api/queue", {"game": "punball", "token": "x" * 21}, "bad_field"),
        ("/api/queue", {"game": "punball", "token": "x" * 257}, "bad_field"),
        ("/api/queue", {"token": "x" * 22}, "bad_field"),
        ("/api/queue/leave", {}, "bad_field"),
    ],
)
async def test_a_bad_request_is_told_why(api, path, body, reason):
    assert refusal(await api.http.post(path, json=body, headers=REASONS)) == (400, reason)
