"""A run is one row on the leaderboard, however it gets there."""

import asyncio
from random import Random

import pytest

from punball.engine.state import Resign
from punball.rooms import referee, sheets
from punball.rooms.room import new_etag
from punball.rooms.store import RoomStore
from punball.storage.redis_client import RedisClient
from tests.support.client import eventually
from tests.support.maps import DUEL, strike
from tests.support.shortcuts import LAST_STAND, best_move, force_state

BANK, CONTINUE, RESIGN = ({"do": do} for do in ("bank", "continue", "resign"))


async def has_rows(api, expected, *fields):
    async def has():
        return await api.rows(*fields) == expected

    await eventually(has)


async def won_round(site, api, **state):
    room = await api.create("bot", name="Ann")
    await force_state(site.redis.url, room, units=LAST_STAND, **state)
    player = await api.enter(room, room.token)
    await player.play(strike("t1"))
    return room, player


@pytest.mark.slow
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
        await play_round(lambda: best_move(player.state, rng))
        total += 300 + 100 * round
        assert (player.state["status"], player.state["scores"][0]) == ("between", total)
        if round == 1:
            assert await api.rows() == []
            await player.play(BANK)
            await has_rows(api, [(total, 1)])
        await player.play(CONTINUE)

    await force_state(site.redis.url, room, units=LAST_STAND)
    await player.next("diff")
    await play_round(lambda: strike("t1", (0, -20), hold_ms=0))
    assert player.state["result"]["winner"] == 1
    await has_rows(api, [(total, 3)])
    row = await api.get(f"/api/leaderboard/{player.state['run']}")
    assert (row["rank"], row["name"], row["map"]) == (1, "Ann", "two-bridges")
    assert room.room not in str(row)


async def test_a_double_tap_a_resend_and_two_tabs_make_one_row(site, api, pool, client_of):
    other_api = client_of(pool.web(site.redis.url).url)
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
    assert await api.rows() == [(520, 1)]


@pytest.mark.slow
async def test_a_row_survives_a_kill_between_the_commit_and_the_leaderboard(site, api, pool):
    room, _ = await won_round(site, api)
    async with RedisClient(site.redis.url) as redis:  # All that a node does before it posts.
        store = RoomStore(redis)
        config, position = await store.load(room.room)
        opened = await sheets.open_room(room.room, config)
        assert await store.commit(opened, referee.play(opened, position, 0, Resign(), new_etag()))
    assert await api.rows() == []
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
    [(at,)] = await api.rows("at")
    await player.play({"do": "name", "name": '<i>"\\/李🙂'})
    await has_rows(api, [('<i>"\\/李🙂', at)], "name", "at")
