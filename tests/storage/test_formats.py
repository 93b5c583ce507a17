"""What a release stored opens in every later one. Never rewrite a dump: add one for a new format."""

import json
import time
from pathlib import Path

import pytest

from punball.notices import recipient
from punball.storage import formats, keys
from punball.storage.errors import NewerFormat, Unavailable
from tests.support import next_release
from tests.support.client import eventually, merge_patch
from tests.support.daily import day
from tests.support.next_release import NEXT
from tests.support.pairing import Party, refusal, search
from tests.support.processes import error_line
from tests.support.stored_fields import all_stored_fields

DATA = Path(__file__).parent.parent / "data"
DUMP = json.loads((DATA / "format-1.json").read_text())
BOT_ROOM, FRIEND_ROOM, LOCAL_ROOM = DUMP["rooms"]
RENAME = {"do": "name", "name": "Ann"}


def redis_with(pool, dump):
    redis = pool.redis()
    for command in dump["commands"]:
        redis.client.execute_command(*(word.encode("latin-1") for word in command))
    return redis


@pytest.fixture
def redis(pool):
    """A Redis with format 1's dump in it."""
    return redis_with(pool, DUMP)


@pytest.fixture
def api(redis, pool, client_of):
    """A node of its own: the dump's rooms must not be cached from another test."""
    return client_of(pool.web(redis.url).url)


def format_of(redis, room_id):
    return int(redis.client.hget(keys.room_hash(room_id), "format"))


def everything_but_the_quota(redis):
    client = redis.client
    read = {
        b"hash": client.hgetall,
        b"list": lambda key: client.lrange(key, 0, -1),
        b"zset": lambda key: client.zrange(key, 0, -1, withscores=True),
    }
    return {key: read[client.type(key)](key) for key in client.keys() if key != keys.ROOM_QUOTA}


async def sit_in(api, stored):
    socket = await api.connect(stored["room"])
    await socket.send("hello", v=1, token=stored["token"])
    await socket.next("snapshot")
    return socket


async def replayed_log(api, room_id):
    log = await api.get(f"/api/rooms/{room_id}/log")
    state = log["state"]
    for diff in log["diffs"]:
        state = merge_patch(state, diff["patch"])
    return state


async def opens_whole_and_plays_on(api, stored):
    socket = await sit_in(api, stored)
    await socket.until(lambda s: s.state["turn"] == 0)
    assert (await socket.act(RENAME, stored["last_id"]))["t"] == "done"
    await socket.play(stored["next"])
    log = await api.get(f"/api/rooms/{stored['room']}/log")
    assert log["state"].items() >= stored["log"]["state"].items()
    assert log["diffs"][: len(stored["log"]["diffs"])] == stored["log"]["diffs"]
    assert await replayed_log(api, stored["room"]) == socket.state


async def test_the_dump_opens_whole_plays_on_and_stays_in_format_1(redis, api, pool):
    assert (await api.get("/api/leaderboard"))["rows"] == DUMP["rows"]
    pool.worker(redis.url)
    for stored in DUMP["rooms"]:
        await opens_whole_and_plays_on(api, stored)
        assert format_of(redis, stored["room"]) == 1


async def test_the_dump_of_format_2_opens_whole_and_plays_on(pool, client_of):
    text, date = (DATA / "format-2.json").read_text(), str(day(-2))
    dump = json.loads(text.replace(json.loads(text)["daily"]["date"], date))
    redis = redis_with(pool, dump)
    api = client_of(pool.web(redis.url).url)
    assert await api.get(f"/api/maps/daily-{date}") == dump["daily"]["map"]
    assert await api.get(f"/api/maps/daily-{date}/solution") == dump["daily"]["solution"]
    assert await api.get(f"/api/maps/{dump['shared']['id']}") == dump["shared"]["map"]
    assert await api.share(dump["shared"]["map"]) == dump["shared"]["id"]
    for stored in dump["rooms"]:
        assert await api.get(f"/api/rooms/{stored['room']}/log") == stored["log"]
        socket = await sit_in(api, stored)
        assert (await socket.act(RENAME, stored["last_id"]))["t"] == "done"
        await socket.play(stored["next"])
        assert await replayed_log(api, stored["room"]) == socket.state
        assert format_of(redis, stored["room"]) == 2

    # One win was counted, one was waiting in the outbox, and the solo room has just been won.
    await eventually(lambda: not redis.client.keys("*outbox*"))
    assert (await api.get(f"/api/daily/{date}"))["turns"] == {"1": 1, "2": 1, "3": 1}

    for key, map_id in [
        (keys.shared_map(dump["shared"]["id"]), dump["shared"]["id"]),
        (keys.daily(date, "sheet"), f"daily-{date}"),
    ]:
        redis.client.hset(key, "format", 99)
        assert (await api.http.get(f"/api/maps/{map_id}")).json()["code"] == "newer_format"


async def test_format_2s_party_queue_clock_and_subscription_open_whole_and_go_on(pool, client_of):
    dump = json.loads((DATA / "format-2-people.json").read_text())
    redis, friend = redis_with(pool, dump), dump["friend"]
    stored = redis.client.hget(keys.room_hash(friend["room"]), "push1")
    assert recipient.decode(stored).endpoint == friend["endpoint"]
    api = client_of(pool.web(redis.url, "--push-origins", "https://push.invalid").url)
    assert (await api.get("/api/site"))["push_key"] == dump["push_key"]
    for room_id, log in dump["logs"].items():
        found = await api.get(f"/api/rooms/{room_id}/log")
        # The deadlines have passed as in an outage, so each clock starts again in one more diff.
        assert found["state"] == log["state"]
        assert found["diffs"][: len(log["diffs"])] == log["diffs"]
    guest = await sit_in(api, {"room": friend["room"], "token": friend["guest"]})
    await guest.until(lambda socket: socket.state["deadline"] > time.time() * 1000)
    await guest.play({"do": "place", "at": [1, 1]})

    assert await search(api, dump["queue"]["token"]) == dump["queue"]["seat"]
    (live,) = (await api.get("/api/live"))["rooms"]
    assert live["room"] == dump["queue"]["seat"]["room"]

    party = Party(api, **dump["party"])
    assert (await party.read()).items() >= dump["standings"].items()
    assert refusal(await party.send("next", token=party.tokens["Ed"])) == (403, "entrant_removed")
    await party.host("resume")
    await party.resign("Di")
    await party.host("end")
    await party.play("Cy", "Ann")
    assert (await party.read())["winner"] == party.ids["Cy"]


@pytest.mark.slow
async def test_a_migration_reads_the_dump_and_only_an_action_rewrites_a_room(
    redis, pool, client_of
):
    program = next_release.program("deflates")
    api = client_of(pool.web(redis.url, program=program).url)
    before = everything_but_the_quota(redis)
    for stored in DUMP["rooms"]:
        socket = await sit_in(api, stored)
        assert await replayed_log(api, stored["room"]) == socket.state
        assert (await socket.act({"do": "rematch"}))["code"] == "illegal"
    assert everything_but_the_quota(redis) == before

    pool.worker(redis.url, program=program)
    for stored in DUMP["rooms"]:
        await opens_whole_and_plays_on(api, stored)
        assert format_of(redis, stored["room"]) == NEXT
    assert (await api.get("/api/leaderboard"))["rows"] == DUMP["rows"]
    assert pool.logged_errors() == []


@pytest.mark.slow
async def test_a_migrating_node_follows_what_an_older_one_commits(redis, api, pool, client_of):
    newer = client_of(pool.web(redis.url, program=next_release.program("deflates")).url)
    ahead, behind = await sit_in(newer, LOCAL_ROOM), await sit_in(api, LOCAL_ROOM)
    assert await behind.play({"do": "resign"}) == await ahead.next("diff")
    await ahead.play({"do": "rematch"})
    assert await replayed_log(newer, LOCAL_ROOM["room"]) == ahead.state
    assert await behind.closing_code() == 1013


@pytest.mark.slow
async def test_a_room_gets_a_newer_format_only_once_it_needs_it_and_keeps_it(
    redis, api, pool, client_of
):
    newer = client_of(pool.web(redis.url, program=next_release.program("adds")).url)
    made = [await newer.create(name=name) for name in ("Old", "New")]
    assert [format_of(redis, room.room) for room in made] == [1, NEXT]

    room_id = FRIEND_ROOM["room"]
    player, behind = await sit_in(newer, FRIEND_ROOM), await sit_in(api, FRIEND_ROOM)
    assert await player.play(FRIEND_ROOM["next"]) == await behind.next("diff")
    assert (await player.act({"do": "name", "name": "New"}, seq=99))["code"] == "stale"
    assert format_of(redis, room_id) == 1
    await player.play({"do": "name", "name": "New"})
    assert (format_of(redis, room_id), await behind.closing_code()) == (NEXT, 1013)
    assert behind.seq == player.seq - 1
    assert await replayed_log(newer, room_id) == player.state

    renamed = await newer.enter(made[1], made[1].token)
    for action in (RENAME, {"do": "resign"}, {"do": "rematch"}):
        await renamed.play(action)
    assert format_of(redis, made[1].room) == NEXT


async def test_data_of_a_newer_format_is_refused_and_left_untouched(redis, api):
    room, run = BOT_ROOM["room"], DUMP["rows"][0]["run"]
    seated = await sit_in(api, BOT_ROOM)
    # As a commit would, this changes the etag too.
    redis.client.hset(keys.room_hash(room), mapping={"format": NEXT, "tag": "12345678"})
    row = json.loads(redis.client.hget(keys.ROWS, run))
    redis.client.hset(keys.ROWS, run, json.dumps({**row, "format": NEXT}))
    before = everything_but_the_quota(redis)

    await seated.post(RENAME)
    assert await seated.closing_code() == 1013
    assert f"format {NEXT}" in seated.connection.close_reason
    for path in (f"/api/rooms/{room}", f"/api/rooms/{room}/log", "/api/leaderboard"):
        answer = await api.http.get(path)
        assert (answer.status_code, answer.json()["code"]) == (503, "newer_format")
        assert f"format {NEXT}" in answer.json()["message"]
        assert answer.headers["connection"] == "close"
    socket = await api.connect(room)
    await socket.send("hello", v=1, token=BOT_ROOM["token"])
    assert await socket.closing_code() == 1013
    assert f"format {NEXT}" in error_line("scores", "--redis-url", redis.url)
    assert everything_but_the_quota(redis) == before


def test_migrations_run_in_order_from_the_records_own_format():
    steps = {4: lambda record: [*record, 4], 2: lambda record: [*record, 2]}
    kind = formats.Formats("A list", newest=5, migrations=steps)
    assert [kind.migrate(found, []) for found in range(1, 6)] == [[2, 4], [4], [4], [], []]
    assert kind.oldest_written == 4
    with pytest.raises(NewerFormat, match=r"A list is stored in format 6, .* up to format 5"):
        kind.migrate(6, [])
    assert not issubclass(NewerFormat, Unavailable)


def test_what_is_stored_changes_only_with_a_new_format():
    """An older node would drop a new field, or crash on a new value or game. If this fails, add a
    format as docs/architecture.md says. Never edit the file of a format that has been released."""
    recorded = DATA / f"format-{formats.ROOM.newest}-fields.txt"
    assert sorted(all_stored_fields()) == sorted(recorded.read_text().splitlines())
