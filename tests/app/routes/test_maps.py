"""The routes that list, read and check maps."""

import json

from tests.support.maps import DUEL, land, move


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


async def test_the_other_kinds_are_listed_apart_and_served(api):
    skirmishes = (await api.get("/api/maps", kind="skirmish"))["maps"]
    missions = (await api.get("/api/maps", kind="mission"))["maps"]
    assert (len(skirmishes), skirmishes[0].keys()) == (8, {"id", "name", "water"})
    assert len(missions) >= 24
    ids = [row["id"] for row in (*(await api.get("/api/maps"))["maps"], *skirmishes, *missions)]
    assert len(set(ids)) == len(ids)
    for row in (*skirmishes, *missions):
        file = await api.get(f"/api/maps/{row['id']}")
        assert (file["name"], file.get("par")) == (row["name"], row.get("par"))


async def test_a_missions_solution_wins_in_its_par(api):
    mission = (await api.get("/api/maps", kind="mission"))["maps"][-1]
    room, player = await api.sit("solo", map=mission["id"], timing="off")
    watcher = await api.enter(room)
    assert (player.sides, room.invite) == ([0], None)
    for action in (await api.get(f"/api/maps/{mission['id']}/solution"))["actions"]:
        assert await player.play(action) == await watcher.next("diff")
    assert (player.state["result"]["winner"], player.state["turns"]) == (0, mission["par"])


async def test_the_bot_plays_a_skirmish_to_its_end(api):
    skirmish = (await api.get("/api/maps", kind="skirmish"))["maps"][0]["id"]
    _, player = await api.sit("bot", map=skirmish, timing="off", round=20)
    while player.state["status"] == "playing":
        unit = next(name for name, unit in player.state["units"].items() if unit["side"] == 0)
        await player.play(move(unit))
        await player.play(land(0))
        await player.until(lambda seat: seat.state["turn"] == 0 or "result" in seat.state)
    assert (player.state["status"], player.state["result"]["winner"]) == ("over", 1)
