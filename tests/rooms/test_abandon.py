"""Putting a match away. engine/test_clock.py has the rules; these need the store."""

import secrets

from punball.protocol import limits
from punball.storage import keys

ABANDON = {"do": "abandon"}
MINUTE = 60_000


def age(site, room, minutes):
    """As if its last commit had been that long ago."""
    site.redis.client.pexpire(keys.room_hash(room.room), limits.ROOM_LIFE_MS - minutes * MINUTE)


async def test_an_abandoned_invitation_seats_nobody(site, api):
    room, host = await api.sit("friend")
    await host.play({"do": "name", "name": "Ann"})
    assert (await host.act(ABANDON, seq=0))["t"] == "diff"
    assert host.state["result"] == {"reason": "abandoned"}
    assert site.redis.client.hget(keys.room_hash(room.room), "format") == b"2"
    body = {"invite": room.invite, "token": secrets.token_hex(16)}
    answer = await api.http.post(f"/api/rooms/{room.room}/join", json=body)
    assert (answer.status_code, "abandoned" in answer.json()["message"]) == (409, True)


async def test_only_play_sets_the_ten_minutes_going_again(site, api, other_api):
    room = await api.join(await api.create("friend", "paperballs"))
    host, guest = await api.enter(room, room.token), await other_api.enter(room, room.guest)
    age(site, room, 7)
    for name in ("Still", "Here"):
        await host.play({"do": "name", "name": name})
    assert (await guest.act(ABANDON))["params"] == {"minutes": 3}

    await host.play({"do": "place", "at": [0, 0]})
    assert (await host.act(ABANDON))["params"] == {"minutes": 10}
    age(site, room, 10)
    await guest.play({"do": "name", "name": "Stalling"})
    await host.play(ABANDON)
    assert (host.state["status"], host.state["result"]) == ("over", {"reason": "abandoned"})


async def test_a_paired_room_cannot_be_asked_for(api):
    answer = await api.http.post("/api/rooms", json={"game": "punball", "mode": "paired"})
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_options")
