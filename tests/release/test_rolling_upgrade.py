"""The released server and today's on one Redis, as they are while nodes are replaced one by one."""

import pytest

from punball.storage import keys
from tests.support import next_release
from tests.support.browser import PHONE
from tests.support.client import eventually, replayed
from tests.support.maps import DUEL, NORTH, land, move, small, strike
from tests.support.processes import ProcessPool
from tests.support.relay import Relay
from tests.support.shortcuts import pad_log


@pytest.fixture(scope="module")
def released_node(release, lone_node, tmp_path_factory):
    """Its log is not checked: the release logs a harmless error when it closes a room's sockets."""
    with ProcessPool(tmp_path_factory.mktemp("released")) as pool:
        yield pool.web(lone_node.redis.url, program=release.program)


@pytest.fixture
def old(released_node, client_of):
    return client_of(released_node.url)


@pytest.fixture
def new(empty_site, client_of):
    return client_of(empty_site.url)


def includes(ours, theirs):
    """Fields may have been added to an answer, but none removed or changed."""
    if isinstance(theirs, dict):
        return all(key in ours and includes(ours[key], theirs[key]) for key in theirs)
    if isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(includes, ours, theirs))
    return ours == theirs


async def answer_alike(old, new, *paths):
    for path in paths:
        theirs, ours = await old.http.get(path), await new.http.get(path)
        assert ours.status_code == theirs.status_code, path
        assert includes(ours.json(), theirs.json()), path


@pytest.mark.parametrize("maker", ["old", "new"])
async def test_a_match_is_played_across_both_whichever_made_it(empty_site, old, new, maker):
    here, there = (old, new) if maker == "old" else (new, old)
    room = await there.join(await here.create("friend", name="Zoë", map=DUEL, timing="off"), "李")
    host, guest = await here.enter(room, room.token), await there.enter(room, room.guest)
    for socket in (host, guest):
        await socket.until(lambda socket: socket.presence[0] == [True, True])
    for mover, other, actions in [
        (host, guest, [move("s1"), land(2)]),
        (guest, host, [strike("T1", NORTH)]),
        (host, guest, [strike("t1")]),
    ]:
        await mover.send("press", unit=actions[0]["unit"], do=actions[0]["do"])
        while (await other.next("aiming")).get("unit") != actions[0]["unit"]:
            pass
        for action in actions:
            receipt = await mover.play(action)
            assert await other.next("diff") == receipt
    resent = await (await there.enter(room, room.token)).act(strike("t1"), receipt["id"])
    assert (resent["t"], host.state["result"]["winner"]) == ("done", 0)
    await answer_alike(
        old, new, *(f"/api/rooms/{room.room}{tail}" for tail in ("", "/log", "/map"))
    )
    assert empty_site.redis.client.hget(keys.room_hash(room.room), "format") == b"1"


@pytest.mark.parametrize("worker", ["old", "new"])
async def test_each_worker_plays_the_others_rooms_and_each_node_lists_the_others_rows(
    release, empty_site, old, new, pool, worker
):
    api = new if worker == "old" else old
    pool.worker(empty_site.redis.url, **({"program": release.program} if worker == "old" else {}))
    _, placer = await api.sit("bot", "paperballs", first=1, level="easy")
    await placer.until(lambda socket: socket.state["turn"] == 0)
    _, runner = await api.sit("bot", name="Ann")
    await runner.play(strike("bt1", NORTH, hold_ms=0))
    await runner.until(lambda socket: socket.state["turn"] == 0)
    await runner.play({"do": "resign"})
    assert await eventually(lambda: api.rows("name")) == [("Ann",)]
    await answer_alike(old, new, "/api/leaderboard", f"/api/leaderboard/{runner.state['run']}")
    assert pool.logged_errors() == []


async def test_invisible_names_that_the_release_stored_are_read_as_none(old, new):
    room, runner = await old.sit("bot", name="\u200b")
    await runner.play({"do": "name", "name": "\u3164"})
    await runner.play({"do": "resign"})
    assert await eventually(lambda: old.rows("name")) == [("\u3164",)]
    log = await new.get(f"/api/rooms/{room.room}/log")
    polled = (await new.changes({room.room: -1}))["rooms"][room.room]
    places = [
        (await new.enter(room)).state,
        polled["state"],
        log["state"],
        log["diffs"][0]["patch"],
    ]
    assert [place["names"] for place in places] == [["", ""]] * 4
    assert await new.rows("name") == [("",)]


async def test_the_release_follows_a_withdrawn_rematch_and_a_retired_run(empty_site, old, new):
    room = await new.join(await new.create("friend", "paperballs"))
    host, guest = await new.enter(room, room.token), await old.enter(room, room.guest)
    for action in (
        {"do": "resign", "side": 0},
        {"do": "rematch"},
        {"do": "rematch", "withdraw": True},
    ):
        assert await host.play(action) == await guest.next("diff")
    await guest.play({"do": "rematch"})
    assert (guest.state["status"], guest.state["rematch"]) == ("over", [False, True])

    room, runner = await new.sit("bot", map=DUEL, timing="off")
    await runner.play(strike("t1"))
    await runner.play({"do": "retire"})
    await answer_alike(old, new, f"/api/rooms/{room.room}", f"/api/rooms/{room.room}/log")
    await (await old.enter(room, room.token)).play({"do": "rematch"})
    assert empty_site.redis.client.hget(keys.room_hash(room.room), "format") == b"1"


async def test_the_release_turns_away_a_room_on_a_small_or_shared_map_and_harms_none(old, new):
    for game_map in (small(DUEL), await new.share(DUEL)):
        room, player = await new.sit(map=game_map, timing="off")
        assert (await old.http.get(f"/api/rooms/{room.room}")).json()["code"] == "newer_format"
        socket = await old.connect(room.room)
        await socket.send("hello", v=1, token=room.token)
        assert await socket.closing_code() == 1013
        await player.play(strike("t1"))


async def test_the_other_routes_answer_alike(old, new):
    maps = [f"/api/maps/{each['id']}" for each in (await old.get("/api/maps"))["maps"]]
    failures = ["/api/nothing", "/api/rooms", f"/api/rooms/{'a' * 20}", "/api/leaderboard?limit=0"]
    await answer_alike(old, new, "/healthz", "/readyz", "/api/site", "/api/maps", *maps, *failures)


async def test_a_page_that_an_old_node_turns_away_reaches_a_newer_one_by_itself(
    empty_site, released_node, pool, client_of, new_person
):
    newer = pool.web(empty_site.redis.url, program=next_release.program("adds"))
    room, elsewhere = await client_of(newer.url).sit(map=DUEL, timing="off")
    async with Relay(released_node.port) as balancer:
        person = await new_person(PHONE, f"http://127.0.0.1:{balancer.port}")
        await person.enter(room, room.token)
        await person.headline("Blue’s turn")
        balancer.target_ports.append(newer.port)
        await elsewhere.play({"do": "name", "name": "New"})
        assert released_node.get(f"/api/rooms/{room.room}").json()["code"] == "newer_format"
        await person.headline("New’s turn")
        await person.strike((10, 15), (18, 15))
        await person.headline("New wins!")
        await person.context.close()
    person.ignore_errors("503")


async def test_a_log_that_has_begun_again_replays_on_the_release(empty_site, old, new):
    room = await old.create(map=DUEL, timing="off")
    pad_log(empty_site.redis.client, room, diffs=30)
    watcher, player = await old.enter(room), await new.enter(room, room.token)
    for n in range(3):
        await player.play({"do": "name", "name": f"{n}"})
    await watcher.until(lambda socket: socket.seq == player.seq)
    log = await old.get(f"/api/rooms/{room.room}/log")
    assert log["seq"] > 30
    assert replayed(log) == {"seq": watcher.seq, "state": watcher.state}


async def test_play_on_the_release_gives_an_unplayed_room_its_week(empty_site, old, new):
    room = await new.create(map=DUEL, timing="off")
    await (await old.enter(room, room.token)).play(strike("t1", NORTH))
    await (await new.enter(room, room.token)).play({"do": "name", "name": "Ann"})
    assert empty_site.redis.client.ttl(keys.room_hash(room.room)) > 6 * 24 * 3600
