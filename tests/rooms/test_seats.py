"""Who may sit where, and who is there."""

import asyncio
import secrets

import pytest

from tests.support.client import eventually, mangled_links
from tests.support.maps import DUEL, strike


async def join(api, room, **body):
    body = {"invite": room.invite, "token": secrets.token_hex(16), **body}
    return await api.http.post(f"/api/rooms/{room.room}/join", json=body)


async def test_a_match_waits_for_its_guest(api, other_api):
    room, host = await api.sit("friend", name="  Zoë ", map=DUEL, timing="off")
    assert (host.sides, host.state["status"]) == ([0], "waiting")
    assert (await host.act(strike("t1")))["code"] == "illegal"
    await other_api.join(room, "<b>李</b>")
    await host.next("diff")
    assert (host.state["status"], host.state["names"]) == ("playing", ["Zoë", "<b>李</b>"])
    assert (await api.enter(room, room.guest)).sides == [1]


async def test_joining_twice_is_harmless_and_a_third_person_is_turned_away(api):
    room = await api.join(await api.create("friend"))
    assert (await join(api, room, token=room.guest)).status_code == 200
    assert (await join(api, room)).status_code == 409
    assert (await api.position(room))["seq"] == 1


async def test_of_many_guests_at_once_one_is_seated(api, other_api):
    room = await api.create("friend")
    answers = await asyncio.gather(*(join(node, room) for node in [api, other_api] * 4))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


async def test_previewing_a_link_whose_invite_reaches_the_server_leaves_the_seat_free(api):
    room = await api.create("friend")
    for path in mangled_links(room.room, room.invite):
        assert (await api.http.get(path)).status_code == 200
    assert (await api.position(room))["state"]["status"] == "waiting"
    assert (await join(api, room)).status_code == 200


async def test_a_bad_join_leaves_the_seat_free(api):
    room = await api.create("friend")
    for body, status in [
        ({"invite": "guess"}, 403),
        ({"token": "x" * 21}, 400),
        ({"token": room.token}, 409),
        ({"name": "x" * 25}, 400),
    ]:
        assert (await join(api, room, **body)).status_code == status
    assert (await join(api, room, token="x" * 22)).status_code == 200
    assert (await join(api, await api.create("local"), invite="")).status_code == 403


@pytest.mark.parametrize("room_id", ["a" * 20, "nope", "%7Bx%7D%00"])
async def test_there_is_no_such_room(api, room_id):
    socket = await api.connect(room_id)
    await socket.send("hello", v=1)
    assert await socket.closing_code() == 4404
    for tail in ("", "/log", "/map"):
        answer = await api.http.get(f"/api/rooms/{room_id}{tail}")
        assert (answer.status_code, answer.json()["code"]) == (404, "no_such_room")


async def test_a_seat_open_in_two_tabs_is_there_until_both_close(api, other_api):
    room = await api.join(await api.create("friend"))
    one, two = await api.enter(room, room.token), await other_api.enter(room, room.token)
    watcher = await api.enter(room)
    assert await one.play({"do": "name", "name": "Ann"}) == await two.next("diff")
    await two.until(lambda socket: socket.presence == ([True, False], 1))
    one.cut()
    await other_api.enter(room)
    await watcher.until(lambda socket: socket.presence[1] == 2)
    assert watcher.presence[0] == [True, False]
    two.cut()
    await watcher.until(lambda socket: socket.presence == ([False, False], 2))


async def test_no_secret_is_stored_or_logged(site, api):
    room = await api.join(await api.create("friend"))
    await (await api.enter(room, room.guest)).play({"do": "resign"})
    redis = site.redis.client
    stored = b"".join(redis.hvals(*redis.keys(f"*:room:{room.room}")))
    stored += b"".join(redis.lrange(*redis.keys(f"*:log:{room.room}"), 0, -1))
    logged = site.nodes[0].log.read_bytes()
    assert f'"room": "{room.room}"'.encode() in logged
    for secret in (room.token, room.invite, room.guest):
        assert secret.encode() not in stored + logged
        assert bytes.fromhex(secret) not in stored


async def test_nothing_remains_of_a_room_that_was_left_and_has_expired(pool, client_of):
    redis = pool.redis()
    node = pool.web(redis.url)
    api = client_of(node.url)
    room, player = await api.sit("bot", map=DUEL, timing="off")
    await player.play(strike("s1"))
    assert (node.metric("punball_rooms"), node.metric("punball_sockets")) == (1, 1)
    player.cut()
    await eventually(lambda: not redis.client.pubsub_shardchannels())
    assert (node.metric("punball_rooms"), node.metric("punball_sockets")) == (0, 0)

    week = 7 * 24 * 3600
    assert all(week - 60 < redis.client.ttl(key) <= week for key in redis.client.keys())
    own_keys = redis.client.keys(f"*{room.room}")
    assert len({redis.client.pexpiretime(key) for key in own_keys}) == 1
    watcher = await api.enter(room)
    for key in own_keys:
        redis.client.pexpire(key, 1)
    assert await watcher.closing_code() == 4404


async def test_only_a_post_takes_the_seat(api):
    """Link previews and prefetchers send GET and HEAD."""
    room = await api.create("friend")
    claim = {"invite": room.invite, "token": "x" * 22}
    for method in ("GET", "HEAD"):
        for path, status in [(f"/r/{room.room}", 200), (f"/api/rooms/{room.room}/join", 405)]:
            answer = await api.http.request(method, path, params=claim, json=claim)
            assert answer.status_code == status
    assert (await api.position(room))["state"]["status"] == "waiting"
    assert (await join(api, room, **claim)).status_code == 200


async def test_an_invisible_name_is_no_name_wherever_it_is_given(api):
    room = await api.join(await api.create("friend", name="\u200b"), "\u3164")
    host = await api.enter(room, room.token)
    assert host.state["names"] == ["", ""]
    await host.play({"do": "name", "name": "Ann"})
    await host.play({"do": "name", "name": "\u2800"})
    assert host.state["names"] == ["", ""]
