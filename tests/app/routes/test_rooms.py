"""The routes that make and read rooms. Joining is in rooms/test_seats.py."""

import pytest

from tests.support.maps import DUEL, largest_map


@pytest.mark.parametrize("own", [DUEL, largest_map()], ids=["small", "largest"])
async def test_a_room_keeps_a_users_own_map(api, other_api, own):
    room = await api.create(map=own)
    assert await other_api.get(f"/api/rooms/{room.room}/map") == own
    assert (await other_api.enter(room)).state["options"]["map"] == "custom"


async def test_only_a_friend_room_has_an_invite_and_no_two_secrets_are_alike(api):
    rooms = [await api.create(mode) for mode in ("friend", "friend", "bot", "local")]
    secrets = [
        secret for room in rooms for secret in (room.room, room.token, room.invite) if secret
    ]
    assert len(set(secrets)) == 10
    assert min(map(len, secrets)) >= 20


async def test_a_paperballs_room_has_no_map(api):
    room = await api.create(game="paperballs")
    assert (await api.http.get(f"/api/rooms/{room.room}/map")).status_code == 404


NEW_ROOM = {"game": "paperballs", "mode": "local"}


async def test_rooms_in_all(pool, client_of):
    api = client_of(pool.web(pool.redis().url, "--max-rooms", 2).url)
    answers = [await api.http.post("/api/rooms", json=NEW_ROOM) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 503]
    assert answers[2].json()["code"] == "full"
