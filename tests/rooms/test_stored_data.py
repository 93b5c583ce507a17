"""What a release stored opens in every later one. Never rewrite a dump: add one for a new format."""

import json
from pathlib import Path

import pytest

from punball.storage import keys

RENAME = {"do": "name", "name": "Ann"}
STORED = json.loads((Path(__file__).parent.parent / "data/format-1.json").read_text())


@pytest.fixture
async def restored(pool, client_of):
    redis = pool.redis()
    for command in STORED["commands"]:
        redis.client.execute_command(*(word.encode("latin-1") for word in command))
    return redis, client_of(pool.web(redis.url).url)


async def test_rooms_and_scores_of_format_1_open_whole_and_play_on(restored, pool):
    redis, api = restored
    assert (await api.get("/api/leaderboard"))["rows"] == STORED["rows"]
    pool.worker(redis.url)
    for stored in STORED["rooms"]:
        socket = await api.dial(stored["room"])
        await socket.send("hello", v=1, token=stored["token"])
        await socket.until(lambda s: s.state and s.state["turn"] == 0)
        log = await api.get(f"/api/rooms/{stored['room']}/log")
        assert log["state"].items() >= stored["log"]["state"].items()
        assert log["diffs"][: len(stored["log"]["diffs"])] == stored["log"]["diffs"]
        assert (await socket.act(RENAME, stored["last_id"]))["t"] == "done"
        await socket.play(stored["next"])


async def test_data_of_a_newer_format_is_refused_and_left_untouched(restored):
    redis, api = restored
    room, run = STORED["rooms"][0]["room"], STORED["rows"][0]["run"]
    redis.client.hset(keys.room_hash(room), "format", 2)
    row = json.loads(redis.client.hget(keys.ROWS, run))
    redis.client.hset(keys.ROWS, run, json.dumps({**row, "format": 2}))
    before = {key: redis.client.dump(key) for key in redis.client.keys()}
    for path in (f"/api/rooms/{room}", "/api/leaderboard"):
        answer = await api.http.get(path)
        assert (answer.status_code, "format 2" in answer.json()["message"]) == (503, True)
    socket = await api.dial(room)
    await socket.send("hello", v=1, token=STORED["rooms"][0]["token"])
    assert await socket.closing_code() == 1013
    assert before == {key: redis.client.dump(key) for key in redis.client.keys()}
