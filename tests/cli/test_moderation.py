import asyncio

import msgspec
import pytest

from punball.storage import keys
from tests.support.commands import failure, run
from tests.support.pairing import Party, new_token, search
from tests.support.push import push_service, subscribe


@pytest.fixture
def api(empty_site, client_of):
    return client_of(empty_site.url)


def traces(client, room_id):
    """The keys that name the room, or list it."""
    wanted, found = room_id.encode(), []
    for key in client.keys():
        listed = {b"zset": lambda k: client.zrange(k, 0, -1), b"hash": client.hkeys}
        members = listed.get(client.type(key), lambda _: [])(key)
        found += [key] if any(wanted in each for each in (key, *members)) else []
    return found


async def test_a_removed_room_is_gone_from_every_node(site, client_of, other_api):
    room, player = await client_of(site.url).sit("local", "paperballs")
    watcher = await other_api.enter(room)
    said = run("rooms", "remove", room.room, "--redis-url", site.redis.url)
    assert said == f"Removed room {room.room}\n"
    assert [await player.closing_code(), await watcher.closing_code()] == [4404, 4404]
    assert (await other_api.changes({room.room: 0}))["gone"] == [room.room]
    assert "no room" in failure("rooms", "remove", room.room, "--redis-url", site.redis.url)


@pytest.mark.parametrize(
    "link",
    ["https://a.example/punball/r/{id}#seat=secret", "<HTTP://A.EXAMPLE/R/{ID}>.", " {ID} ",
     "a.example/r/{id}%23invite=secret", "https://chat.example/?to=a.example%2Fr%2F{id}&x=1"],
)  # fmt: skip
async def test_a_link_will_do_and_the_bots_job_and_the_quota_go(empty_site, api, link):
    room, other = [(await api.create("bot", "paperballs", first=1)).room for _ in "ab"]
    client = empty_site.redis.client
    kept = traces(client, other)
    assert keys.ROOM_QUOTA in traces(client, room)
    run(
        "rooms",
        "remove",
        link.format(id=room, ID=room.upper()),
        "--redis-url",
        empty_site.redis.url,
    )
    assert (traces(client, room), traces(client, other)) == ([], kept)


def test_what_is_no_link_to_a_room_is_not_repeated():
    assert "secret" not in failure("rooms", "remove", "https://a.example/r/short#seat=secret")


async def test_the_clock_and_the_notice_go_even_when_redis_is_full(empty_site, pool, client_of):
    async with push_service() as service:
        api = client_of(pool.web(empty_site.redis.url, "--push-origins", service.origin).url)
        room = await api.join(await api.create("friend", "paperballs", clock=600))
        await subscribe(api, room, room.token, service.subscriber())
    client, timers = empty_site.redis.client, keys.timers(keys.shard_of(room.room))
    assert client.zcard(timers) == 2
    client.config_set("maxmemory", 1)
    try:
        run("rooms", "remove", room.room, "--redis-url", empty_site.redis.url)
    finally:
        client.config_set("maxmemory", 0)
    assert traces(client, room.room) == []


async def test_a_quick_match_leaves_the_live_list(empty_site, api):
    seat, _ = await asyncio.gather(search(api, new_token()), search(api, new_token()))
    assert len((await api.get("/api/live"))["rooms"]) == 1
    run("rooms", "remove", seat["room"], "--redis-url", empty_site.redis.url)
    assert (await api.get("/api/live"))["rooms"] == []


async def test_a_party_counts_a_draw_and_goes_on_to_its_end(empty_site, api):
    party = await Party.create(api, "Al", "Bo")
    await party.host("start")
    seat, _ = await party.pair("Al", "Bo")
    run("rooms", "remove", seat["room"], "--redis-url", empty_site.redis.url)
    assert (await party.read())["matches"][0]["result"] == {}
    await party.host("end")
    final = await party.seat("Al")
    run("rooms", "remove", final["room"], "--redis-url", empty_site.redis.url)
    assert (await party.read())["status"] == "over"


def row(run_id, name, score=0, map_id="two-bridges"):
    fields = {"run": run_id, "name": name, "score": score, "round": 1, "map": map_id}
    return msgspec.json.encode({"format": 1, "seq": 1, "at": 1, **fields})


async def test_every_row_of_a_name_goes_and_stays_gone(empty_site, api):
    client, url = empty_site.redis.client, empty_site.redis.url
    names = ["Zoë", "Zoe\u0308", "Zoëy", "zoë", ""] * 150
    waiting = {f"run{n}": row(f"run{n}", name) for n, name in enumerate(names)}
    outbox = keys.outbox(63, "leaderboard")
    client.hset(outbox, mapping=waiting)
    said = run("scores", "remove", "--name", " Zoë", "--redis-url", url)
    assert len(said.splitlines()) == 300

    client.hset(outbox, "run0", row("run0", "Zoë", score=500))
    assert "no row named 'Zoë'" in failure("scores", "--redis-url", url, "remove", "--name", "Zoë")
    assert not client.exists(outbox)
    for query in ({}, {"map": "two-bridges"}):
        assert (await api.get("/api/leaderboard", **query))["total"] == 450
    assert set(await api.rows("name", limit=100)) == {("Zoëy",), ("zoë",), ("",)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "either"), (["abc", "--name", "Al"], "either"), (["--name", " "], "is empty")],
)
def test_a_removal_must_say_exactly_what(arguments, cause):
    assert cause in failure("scores", "remove", *arguments)
