"""The routes that list, read and check maps."""

import json

from tests.support.maps import DUEL


async def test_the_maps(api):
    maps = (await api.get("/api/maps"))["maps"]
    assert (len(maps), maps[0]) == (10, {"id": "two-bridges", "name": "Two Bridges", "water": True})
    room = await api.create(map=maps[3]["id"])
    file = await api.get(f"/api/maps/{maps[3]['id']}")
    assert file == await api.get(f"/api/rooms/{room.room}/map")
    assert file["name"] == maps[3]["name"]


async def test_a_saved_file_is_checked(api):
    checked = await api.http.post("/api/maps/check", content=json.dumps(DUEL).encode("utf-16"))
    assert checked.json() == DUEL
