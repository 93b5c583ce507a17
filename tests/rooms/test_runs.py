"""A run is one row on the leaderboard, however it gets there."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from punball.engine.game import RunRecord
from punball.engine.state import Resign
from punball.leaderboard.board import Leaderboard
from punball.rooms import referee, sheets
from punball.rooms.room import new_etag
from punball.rooms.store import RoomStore
from punball.storage import keys
from punball.storage.redis_client import RedisClient
from punball.storage.rows import encode_row
from tests.support.client import eventually
from tests.support.maps import DUEL, strike
from tests.support.processes import ProcessPool
from tests.support.rigging import LAST_STAND, master_move, rig

BANK, CONTINUE, RESIGN = ({"do": do} for do in ("bank", "continue", "resign"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With no worker, and a leaderboard that each test can empty."""
    with ProcessPool(tmp_path_factory.mktemp("runs")) as pool:
        redis = pool.redis()
        yield SimpleNamespace(redis=redis, nodes=[pool.web(redis.url), pool.web(redis.url)])


@pytest.fixture(autouse=True)
def empty(site):
    site.redis.client.flushall()


async def rows(api, *fields, **query):
    found = (await api.get("/api/leaderboard", **query))["rows"]
    return [tuple(row[field] for field in fields or ("score", "round")) for row in found]


async def has_rows(api, expected, *fields):
    async def has():
        return await rows(api, *fields) == expected

    await eventually(has)


async def won_round(site, api, **state):
    room = await api.create("bot", name="Ann")
    await rig(site.redis.url, room, units=LAST_STAND, **state)
    player = await api.enter(room, room.token)
    await player.play(strike("t1"))
    return room, player


async def test_win_bank_continue_win_and_defeat_against_the_real_worker(site, api, pool):
    pool.worker(site.redis.url)
    room, player = await api.sit("bot", name="Ann")
    rng, points = Random(1), {"soldier": 60, "tank": 120, "jet": 150}
    total = 0

    async def play_round(choose):
        nonlocal total
        while player.state["status"] == "playing":
            units = player.state["units"]
            action = choose()
            if "hold_ms" in action:
                await player.send("press", unit=action["unit"], do=action["do"])
                await asyncio.sleep(action["hold_ms"] / 1000 - 0.3)
            receipt = await player.act(action)
            match receipt.get("events"):
                case [{"hit": {"what": "base", "id": 1}}]:
                    total += 150
                case [{"hit": {"what": "unit", "id": id}}] if units[id]["side"]:
                    total += points[units[id]["kind"]]
            await player.until(lambda p: p.state["turn"] == 0 or p.state["status"] != "playing")

    for round in (1, 2):
        await play_round(lambda: master_move(player.state, rng))
        total += 300 + 100 * round
        assert (player.state["status"], player.state["scores"][0]) == ("between", total)
        if round == 1:
            assert await rows(api) == []
            await player.play(BANK)
            await has_rows(api, [(total, 1)])
        await player.play(CONTINUE)

    await rig(site.redis.url, room, units=LAST_STAND)
    await player.next("diff")
    await play_round(lambda: strike("t1", (0, -20), hold_ms=0))
    assert player.state["result"]["winner"] == 1
    await has_rows(api, [(total, 3)])
    row = await api.get(f"/api/leaderboard/{player.state['run']}")
    assert (row["rank"], row["name"], row["map"]) == (1, "Ann", "two-bridges")
    assert room.room not in str(row)


async def test_a_double_tap_a_resend_and_two_tabs_make_one_row(site, api, other_api):
    room, one = await won_round(site, api)
    two = await other_api.enter(room, room.token)
    assert (await api.http.get(f"/api/leaderboard/{one.state['run']}")).status_code == 404
    seq = one.seq
    for socket, id in [(one, "a"), (one, "b"), (two, "a"), (two, "c")]:
        await socket.post(BANK, id, seq)
    await one.answer("b")
    await two.answer("c")
    await has_rows(api, [(520, 1)])
    await asyncio.gather(one.act(RESIGN), two.act(RESIGN))
    assert await rows(api) == [(520, 1)]


async def test_a_row_survives_a_kill_between_the_commit_and_the_leaderboard(site, api, pool):
    room, _ = await won_round(site, api)
    async with RedisClient(site.redis.url) as redis:  # All that a node does before it posts.
        store = RoomStore(redis)
        config, position = await store.load(room.room)
        opened = await sheets.open_room(room.room, config)
        assert await store.commit(opened, referee.play(opened, position, 0, Resign(), new_etag()))
    assert await rows(api) == []
    pool.worker(site.redis.url)
    pool.worker(site.redis.url)
    await has_rows(api, [(520, 1)])
    await eventually(lambda: not site.redis.client.keys("*unposted"))


async def test_winning_round_99_ends_and_submits_the_run(site, api):
    _, player = await won_round(site, api, round=99, scores=(1000, 0))
    assert player.state["status"] == "over"
    await has_rows(api, [(1000 + 120 + 10_200, 99)])


@pytest.mark.parametrize(
    ("mode", "options"),
    [("local", {}), ("friend", {}), ("bot", {"round": 2}), ("bot", {"timing": "off"}),
     ("bot", {"map": DUEL})],
)  # fmt: skip
async def test_other_games_never_submit(site, api, mode, options):
    room = await api.create(mode, **options)
    if room.invite:
        await api.join(room)
    await (await api.enter(room, room.token)).play(RESIGN)
    assert site.redis.client.keys("*unposted") + site.redis.client.keys("*{board}*") == []


async def test_a_name_renames_the_row_and_stays_text(site, api):
    _, player = await won_round(site, api)
    await player.play(BANK)
    await has_rows(api, [("Ann",)], "name")
    [(at,)] = await rows(api, "at")
    await player.play({"do": "name", "name": '<i>"\\/李🙂'})
    await has_rows(api, [('<i>"\\/李🙂', at)], "name", "at")


async def post(site, *records):
    async with RedisClient(site.redis.url) as redis:
        for seq, record in enumerate(records):
            site.redis.client.hset(keys.unposted(0), record.run, encode_row(record, seq))
            await Leaderboard(redis).post(0)
            await asyncio.sleep(0.002)  # Rows are timed to the millisecond.


async def test_pages_are_best_first_and_earlier_first_on_a_tie(site, api):
    scores = {"z": 50, "y": 900, "x": 50, "w": 70, "a": 50}
    maps = {"z": "old-town", "w": "old-town"}
    await post(site, *(RunRecord(r, r, s, 1, maps.get(r, "wild-wood")) for r, s in scores.items()))
    assert await rows(api, "rank", "run") == list(enumerate("ywzxa", 1))
    assert await rows(api, "rank", "run", limit=2, offset=3) == [(4, "x"), (5, "a")]
    assert await rows(api, "rank", "run", map="old-town") == [(1, "w"), (2, "z")]
    assert await api.get("/api/leaderboard", offset=9, map="") == {"rows": [], "total": 5}
    assert (await api.get("/api/leaderboard/x"))["rank"] == 4


async def test_an_older_row_that_arrives_late_lowers_nothing(site, api):
    await post(site, RunRecord("r", "", 900, 2, "old-town"), RunRecord("r", "", 400, 1, "old-town"))
    assert await rows(api) == await rows(api, map="old-town") == [(900, 2)]


async def test_a_removed_row_does_not_come_back(site, api):
    await post(site, RunRecord("r", "", 400, 1, "old-town"))
    async with RedisClient(site.redis.url) as redis:
        assert (await Leaderboard(redis).remove("r")).score == 400
    await post(site, RunRecord("r", "", 900, 2, "old-town"))
    assert await rows(api) == await rows(api, map="old-town") == []
