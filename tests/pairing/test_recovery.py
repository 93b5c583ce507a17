"""The pairing mechanism when a node dies or stops, when Redis fails, and on a cluster."""

import asyncio

import httpx
import pytest

from punball.rooms.seats import hashed
from punball.storage import formats, keys
from tests.support import dying_node
from tests.support.client import eventually
from tests.support.pairing import (
    Party,
    new_token,
    post,
    refusal,
    resign,
    search,
    sit,
    stored_pool,
    until_asking,
)


def stored_rooms(redis):
    return set(redis.client.keys("pb:*:room:*"))


@pytest.mark.slow
async def test_a_node_killed_between_deciding_and_making_a_room_loses_no_match(
    empty_site, pool, client_of
):
    redis, survivor = empty_site.redis, client_of(empty_site.url)
    dying = client_of(pool.web(redis.url, program=dying_node.program("before")).url)
    first, second = new_token(), new_token()
    await stored_pool(
        redis.url, None, lambda at: at.pool.hold_ticket(hashed(first), "punball", at.now)
    )
    with pytest.raises(httpx.TransportError):
        await post(dying, "/api/queue", game="punball", token=second)

    [made] = await eventually(lambda: stored_rooms(redis))
    seats = [await search(survivor, token, "punball") for token in (first, second)]
    assert [(keys.room_hash(seat["room"]), seat["side"]) for seat in seats] == [
        (made, 0),
        (made, 1),
    ]
    assert (await sit(survivor, seats[1], second)).sides == [1]
    assert [game["room"] for game in (await survivor.get("/api/live"))["rooms"]] == [
        seats[0]["room"]
    ]


@pytest.mark.slow
async def test_a_node_killed_just_after_making_a_final_leaves_that_one_room(
    empty_site, pool, client_of
):
    redis, survivor = empty_site.redis, client_of(empty_site.url)
    dying = client_of(pool.web(redis.url, program=dying_node.program("after")).url)
    party = await Party.create(survivor, "Ann", "Bob", game="punball")
    with pytest.raises(httpx.TransportError):
        await party.through(dying).host("end")
    [made] = stored_rooms(redis)
    as_made = redis.client.hgetall(made)

    [match] = (await party.until(lambda party: party["status"] == "final"))["matches"]
    assert stored_rooms(redis) == {keys.room_hash(match["room"])}
    assert (redis.client.hgetall(made), redis.client.zcard(keys.ROOM_QUOTA)) == (as_made, 2)
    await party.resign("Ann")
    assert (await party.read())["winner"] == party.ids["Bob"]


async def test_leaving_is_too_late_once_a_pairing_is_decided_and_the_room_then_exists(
    empty_site, client_of
):
    api, tokens = client_of(empty_site.url), (new_token(), new_token())

    def both_ask(at):
        for token in tokens:
            at.pool.hold_ticket(hashed(token), "paperballs", at.now)

    [room] = (await stored_pool(empty_site.redis.url, None, both_ask)).unmade
    seat = await post(api, "/api/queue/leave", token=tokens[0])
    assert (seat["room"], (await sit(api, seat, tokens[0])).sides) == (room, [0])


async def test_a_full_redis_refuses_a_change_whole_and_it_can_be_sent_again(empty_site, client_of):
    party = await Party.create(client_of(empty_site.url), "Ann", "Bob")
    empty_site.redis.client.config_set("maxmemory", 1)
    try:
        joins = await asyncio.gather(*(party.send("join", token=new_token()) for _ in range(5)))
        ending = await party.send("host", token=party.host_token, do="end")
        assert {*map(refusal, [*joins, ending])} == {(503, "store_full")}
        assert (await party.read())["status"] == "waiting"
    finally:
        empty_site.redis.client.config_set("maxmemory", 0)
    await party.host("end")
    final = await party.read()
    assert (final["status"], len(final["entrants"])) == ("final", 2)


async def test_a_party_of_a_later_release_is_left_alone(empty_site, client_of):
    party = await Party.create(client_of(empty_site.url))
    record = keys.pool("party", party.code)[0]
    empty_site.redis.client.hset(record, "format", formats.POOL.newest + 1)
    assert refusal(await party.send("join", token=new_token())) == (503, "newer_format")


@pytest.mark.slow
async def test_a_party_and_the_queue_work_on_a_cluster_and_outlive_a_node_that_stops(
    pool, client_of
):
    redises = pool.cluster()
    nodes = [pool.web(redis.url, "--queue-clock", 45) for redis in (redises[0], redises[5])]
    one, two = (client_of(node.url) for node in nodes)
    names = [f"P{n}" for n in range(12)]
    party = await Party.create(one, *names)
    await party.host("start")
    await asyncio.gather(party.pair(*names[:6]), party.through(two).pair(*names[6:]))
    await party.host("end")
    for match in (await party.read())["matches"]:
        loser = next(name for name in names if party.ids[name] == match["entrants"][0])
        await resign(two, match, party.tokens[loser])
    final = await party.until(lambda party: party["status"] == "final")
    assert [each["points"] for each in final["entrants"]] == [2] * 6 + [0] * 6
    await party.through(two).resign(final["entrants"][0]["name"])
    assert (await party.read())["winner"] == final["entrants"][1]["id"]

    first, second = new_token(), new_token()
    waiting = asyncio.create_task(post(one, "/api/queue", game="punball", token=first))
    await until_asking(redises[0].url, first)
    assert (await asyncio.to_thread(nodes[0].stop), await waiting) == (0, {})
    seats = await asyncio.gather(*(search(two, token, "punball") for token in (first, second)))
    assert seats[0]["room"] == seats[1]["room"]
    assert (await sit(two, seats[0], first)).state["options"]["clock"] == 45
    assert pool.logged_errors() == []
