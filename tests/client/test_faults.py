"""The client through cuts, silences, restarts and outages."""

import asyncio
import gc
import time
from contextlib import asynccontextmanager

import psutil
import pytest

from punball.client import Refused, connect, create_room
from punball.storage import keys
from tests.support.client import Room, eventually
from tests.support.maps import DUEL, NORTH, land, move, strike
from tests.support.paperballs import place
from tests.support.processes import free_port
from tests.support.shortcuts import saved


def drop_once(relay, word, then=lambda: None):
    """Loses the first piece from the server that holds `word`. Returns a list that then has it."""
    dropped = []

    def drops(data):
        if dropped or word not in data:
            return False
        dropped.append(data)
        then()
        return True

    relay.drops = drops
    return dropped


async def test_a_cut_in_the_wind_up_costs_no_shot(api, start, relay, server_side):
    room, seat = await start(url=relay.url, map=DUEL)
    watcher = await api.enter(Room(**room))
    acting = asyncio.create_task(seat.act(strike("t1", NORTH)))
    await watcher.next("aiming")
    relay.cut()
    await acting
    [diff] = await server_side(room, seat)
    assert diff["events"][0]["grade"] == "perfect"


@pytest.mark.parametrize("action", [strike("t1", NORTH, 0), {"do": "name", "name": "Al"}])
async def test_a_cut_between_commit_and_answer_plays_it_once(start, relay, server_side, action):
    room, seat = await start(url=relay.url, map=DUEL)
    changes, dropped = seat.changes(), drop_once(relay, b"diff", relay.cut)
    await seat.act(action)
    assert (seat.seq, len(dropped)) == (1, 1)
    [diff] = await server_side(room, seat)
    assert (await anext(changes))["events"] == diff["events"]


async def test_a_release_that_is_held_up_is_wound_up_again(api, start, relay, server_side):
    room, seat = await start(url=relay.url, map=DUEL)
    watcher = await api.enter(Room(**room))
    acting = asyncio.create_task(seat.act(strike("t1", NORTH, 300)))
    await watcher.next("aiming")
    time.sleep(0.9)  # Another bot thinks, on the same event loop.
    await acting
    [diff] = await server_side(room, seat)
    assert diff["events"][0]["grade"] == "early"


@pytest.mark.parametrize("lost", [b"diff", b"refused"])
async def test_a_lost_answer_is_asked_for_again(short_waits, start, relay, server_side, lost):
    room, seat = await start("local", "paperballs", url=relay.url)
    dropped = drop_once(relay, lost)
    await seat.act(place(0, 0))
    with pytest.raises(Refused, match="illegal"):
        await seat.act(place(0, 0))
    assert (len(dropped), len(await server_side(room, seat))) == (1, 1)


async def test_an_action_on_a_missed_diff_is_stale_and_the_state_is_mended(site, start, relay, sit):
    room, elsewhere = await start("local", "paperballs")
    seat = await sit(relay.url, room["room"], room["token"])
    dropped = drop_once(relay, b"diff")
    await elsewhere.act(place(0, 0))
    await eventually(lambda: dropped)
    with pytest.raises(Refused, match="stale"):
        await seat.act(place(1, 0))
    assert seat.state == elsewhere.state


@pytest.mark.parametrize("fault", ["gap", "down", "silent"])
async def test_a_spectator_gets_what_it_missed_with_its_events(
    short_waits, start, relay, sit, caplog, fault
):
    room, seat = await start("local", "paperballs")
    watcher = await sit(relay.url, room["room"])
    changes = watcher.changes()
    caplog.set_level("INFO", "punball.client")
    {
        "gap": lambda: drop_once(relay, b"diff"),
        "down": relay.go_down,
        "silent": relay.flowing.clear,
    }[fault]()
    for column in range(4):
        await seat.act(place(column, 0))
    await eventually(lambda: "Cannot reach" in caplog.text)
    relay.come_up()
    relay.flowing.set()
    seen = [await anext(changes) for _ in range(4)]
    assert [each["events"] for each in seen] == [[{"e": "place", "at": [n, 0]}] for n in range(4)]
    assert (watcher.seq, watcher.state) == (4, seat.state)


async def test_a_seat_follows_redis_back_to_what_survived_a_failover(site, start, sit):
    room, seat = await start(map=DUEL, timing="off")
    restore, changes = saved(site.redis.client, Room(**room)), seat.changes()
    await seat.act(move("s1"))
    await seat.act(land(1))
    restore()
    elsewhere = await sit(site.url, room["room"], room["token"])
    await elsewhere.act(strike("t1", NORTH))
    assert [(await anext(changes))["seq"] for _ in range(4)] == [1, 2, 0, 1]
    assert seat.state == elsewhere.state


@pytest.mark.slow
async def test_play_goes_on_through_a_long_think_restarts_an_outage_and_the_rate_limit(pool):
    redis = pool.durable_redis()
    node = pool.web(redis.url, "--silence-seconds", 1, limits="on")
    room = await create_room(node.url, "punball", "local", {"map": DUEL})

    def refusals(code):
        return node.metric(f'punball_refusals_total{{code="{code}"}}')

    async with connect(node.url, room["room"], room["token"]) as seat:
        while node.metric("punball_sockets"):  # Until the node gives up on the blocked loop.
            time.sleep(0.1)
        await seat.act(move("t1", hold_ms=0))

        node.kill()
        acting = asyncio.create_task(seat.act(land(1)))
        await asyncio.to_thread(node.start)
        await acting

        redis.kill()
        acting = asyncio.create_task(seat.act(strike("T1", NORTH, 0)))
        making = asyncio.create_task(create_room(node.url, "paperballs", "bot"))
        await eventually(lambda: refusals("unavailable"))
        await asyncio.to_thread(redis.start)
        await asyncio.gather(acting, making)

        renames = 0
        while not refusals("rate_limited"):
            for _ in range(50):
                await seat.act({"do": "name", "name": str(renames := renames + 1)})
        position = node.get(f"/api/rooms/{room['room']}").json()
        assert position == {"seq": 3 + renames, "state": seat.state}


async def test_no_room_and_no_seat_are_refused_at_once(site, start, sit):
    room, _ = await start()
    for arguments, code in {
        ("a" * 20,): "no_such_room",
        ("what is this?",): "no_such_room",
        (room["room"], "not a token"): "wrong_token",
        (room["room"], 7): "malformed",
    }.items():
        with pytest.raises(Refused) as raised:
            await sit(site.url, *arguments)
        assert raised.value.code == code


async def test_a_room_that_goes_ends_the_wait(site, start, relay):
    room, seat = await start("friend", url=relay.url)
    site.redis.client.delete(keys.room_hash(room["room"]))
    relay.cut()
    for waiting in (seat.my_turn(), anext(seat.changes()), seat.act({"do": "abandon"})):
        with pytest.raises(Refused, match="no_such_room"):
            await waiting


async def test_a_server_that_stays_away_ends_the_wait(start, relay, sit):
    room, _ = await start("local", "paperballs")
    seat = await sit(relay.url, room["room"], room["token"], patience=0.2)
    relay.go_down()
    with pytest.raises(ConnectionError, match=f"Cannot reach Punball at {relay.url}"):
        await seat.act(place(0, 0))


@pytest.mark.parametrize("what", ["nothing", "silence", "sub-path", "no TLS"])
async def test_what_is_not_a_site_is_named_as_that(
    short_waits, monkeypatch, site, relay, sit, what
):
    monkeypatch.setattr("punball.client.site._REQUEST_SECONDS", 0.5)
    monkeypatch.setattr("punball.client.site._FIRST_PATIENCE", 0)
    relay.flowing.clear()
    url = {
        "nothing": f"http://127.0.0.1:{free_port()}",
        "silence": relay.url,
        "sub-path": f"{site.url}/elsewhere",
        "no TLS": site.url.replace("http", "https"),
    }[what]
    tries = sit(url, "a" * 20), create_room(url, "punball", "local")
    for error in await asyncio.gather(*tries, return_exceptions=True):
        assert type(error) is ConnectionError
        assert str(error).startswith(f"Cannot reach Punball at {url}: ")


@asynccontextmanager
async def nothing_left_behind(port):
    def sockets():
        return [each for each in psutil.Process().net_connections() if each.raddr[1:] == (port,)]

    before = asyncio.all_tasks()
    gc.disable()  # It would close a forgotten socket.
    try:
        yield
        ours = [task for task in asyncio.all_tasks() - before if "/tests/" not in repr(task)]
        assert (ours, sockets()) == ([], [])
    finally:
        gc.enable()


@pytest.mark.parametrize("when", ["connecting", "requesting", "winding up", "reconnecting"])
async def test_cancelling_leaves_no_task_and_no_socket(site, api, relay, when):
    room = await create_room(site.url, "punball", "local", {"map": DUEL})
    watcher = await api.enter(Room(**room))

    async def play():
        if when == "requesting":
            await create_room(relay.url, "punball", "local")
        async with connect(relay.url, room["room"], room["token"]) as seat:
            await seat.act(strike("t1", hold_ms=9000))

    async with nothing_left_behind(relay.port):
        playing = asyncio.create_task(play())
        if when in ("connecting", "requesting"):
            heard = drop_once(relay, b"HTTP")
            await eventually(lambda: heard)
        else:
            await watcher.next("aiming")
        if when == "reconnecting":
            relay.go_down()
            while "unit" in await watcher.next("aiming"):
                pass
        playing.cancel()
        await asyncio.wait([playing])
    assert playing.cancelled()


async def test_a_cancelled_wind_up_is_taken_off_the_others_screens(api, start):
    room, seat = await start(map=DUEL)
    watcher = await api.enter(Room(**room))
    acting = asyncio.create_task(seat.act(strike("t1", hold_ms=9000)))
    await watcher.next("aiming")
    acting.cancel()
    while "unit" in await watcher.next("aiming"):
        pass
    await seat.act(move("s1", hold_ms=0))
    assert (seat.seq, seat.state["streak"]["unit"]) == (1, "s1")
