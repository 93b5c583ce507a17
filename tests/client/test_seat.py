"""Playing and watching, with nothing going wrong between the client and the server."""

import asyncio
import pickle
from functools import reduce
from types import MappingProxyType

import numpy as np
import pytest

from punball.client import Refused, connect, create_room, join_room, legal_actions
from tests.support.client import Room
from tests.support.maps import DUEL, NORTH, PUZZLE, land, move, strike
from tests.support.paperballs import place
from tests.support.shortcuts import force_state


async def play_out(seat):
    while await seat.my_turn():
        await seat.act(legal_actions(seat.state)[0])


async def test_one_screen_plays_both_sides_to_the_end_and_again(start, server_side):
    room, seat = await start("local", "paperballs", size=3)
    assert (seat.sides, seat.seq, await seat.map()) == ([0, 1], 0, None)
    await play_out(seat)
    assert (seat.state["status"], len(await server_side(room, seat))) == ("over", seat.seq)
    await seat.act({"do": "rematch"})
    assert await seat.my_turn()
    await server_side(room, seat)


async def test_a_host_waits_for_a_guest_and_both_ask_for_a_rematch(site, start, sit, server_side):
    room, host = await start("friend", "paperballs", size=3, clock=60)
    hosting = asyncio.create_task(play_out(host))
    invited = await join_room(site.nodes[1].url, room["room"], room["invite"], "Bo")
    guest = await sit(**invited)
    await asyncio.gather(hosting, play_out(guest))
    assert (host.sides, guest.sides, host.state["names"]) == ([0], [1], ["", "Bo"])
    await asyncio.gather(host.act({"do": "rematch"}), guest.act({"do": "rematch"}))
    await guest.until(lambda state: state["status"] == "playing")
    assert await guest.my_turn()
    await server_side(room, host)


async def test_a_run_goes_from_round_to_round_and_a_spectator_hears_of_each_end(
    site, start, sit, server_side
):
    room, seat = await start("bot", map=DUEL, timing="off")
    watcher = await sit(site.url, room["room"])
    ending = asyncio.create_task(watcher.my_turn())
    await seat.act(strike("t1"))
    assert (await seat.my_turn(), seat.state["status"]) == (False, "between")
    await seat.act({"do": "continue"})
    assert (await ending, watcher.sides) == (False, [])
    await seat.act(move("s1", NORTH))
    assert await seat.my_turn()
    await seat.act(land(1))
    await seat.my_turn()
    assert [diff["by"] for diff in await server_side(room, seat)][:3] == [0, 0, 1]


@pytest.mark.parametrize(
    ("timing", "hold_ms", "grade", "presses"),
    [
        ("classic", 760, "perfect", 1),
        ("relaxed", 100, "early", 1),
        ("classic", 1520 * 1000 + 50, "early", 1),
        ("off", 9000, "perfect", 0),
    ],
)
async def test_a_hold_is_pressed_and_held_once(api, start, timing, hold_ms, grade, presses):
    room, seat = await start("solo", map=PUZZLE, timing=timing)
    watcher = await api.enter(Room(**room))
    await seat.act(strike("t1", hold_ms=hold_ms))
    aims = []
    while (message := await watcher.next("aiming", "diff"))["t"] == "aiming":
        aims += [message["pull"]] if "pull" in message else []
    assert (message["events"][0]["grade"], aims) == (grade, [[-110, 0]] * presses)


@pytest.mark.parametrize(
    ("action", "code", "words"),
    [
        (strike("T1", hold_ms=0), "illegal", "other side"),
        (strike("t1", (1, 1), 0), "short_pull", "12"),
        (strike("t1", hold_ms=float("nan")), "malformed", "hold_ms"),
        (strike("t1", hold_ms="long"), "malformed", "hold_ms"),
        ({"do": "strike"}, "malformed", "unit"),
        ({}, "malformed", "do"),
        (None, "malformed", "action"),
        ("resign", "malformed", "action"),
        ({"do": object()}, "malformed", "not plain data"),
        ({"do": "name", "name": "\ud800"}, "malformed", "surrogate"),
        ({"do": "name", "name": "x" * 20_000}, "malformed", "16 KiB"),
        ({"do": reduce(lambda inner, _: [inner], range(300), [])}, "malformed", "nested"),
    ],
)
async def test_a_bad_action_is_refused_with_its_cause_and_play_goes_on(start, action, code, words):
    _, seat = await start(map=DUEL)
    with pytest.raises(Refused, match=words) as raised:
        await seat.act(action)
    assert raised.value.code == code
    await seat.act(move("t1", hold_ms=0))
    assert seat.seq == 1


async def test_a_refusal_has_the_servers_fields_in_any_process(site, start, sit):
    room, seat = await start("local", "paperballs")
    with pytest.raises(Refused) as raised:
        await seat.act(place(9, 9))
    refused = pickle.loads(pickle.dumps(raised.value))
    assert (refused.code, refused.reason, refused.params) == (
        "illegal",
        "off_the_board",
        {"last": 4},
    )
    assert str(refused) == f"illegal: {refused.message}"
    with pytest.raises(Refused, match="not_seated"):
        await (await sit(site.url, room["room"])).act(place(0, 0))


async def test_numpys_numbers_and_any_mapping_are_taken_as_plain_data(start):
    _, seat = await start(map=DUEL, timing="off")
    action = strike("t1", hold_ms=np.float64(760)) | {"pull": np.array([-110.0, 0])}
    await seat.act(MappingProxyType(action))
    assert seat.state["result"] == {"winner": 0, "reason": "army"}


async def test_what_the_caller_keeps_or_changes_is_its_own(start, server_side):
    room, seat = await start(map=DUEL)
    kept, changes, sheet = seat.state, seat.changes(), await seat.map()
    for taken in (seat.state["units"], seat.sides, (await seat.map())["units"]):
        taken.clear()
    action = move("t1", hold_ms=50)
    acting = asyncio.create_task(seat.act(action))
    await asyncio.sleep(0)
    action["unit"] = "s1"
    await acting
    (await anext(changes))["state"]["streak"].clear()
    await seat.act(land(1))
    await server_side(room, seat)
    assert kept["units"]["t1"]["at"] == [10, 15] != seat.state["units"]["t1"]["at"]
    assert (seat.sides, await seat.map(), sheet) == ([0, 1], DUEL, DUEL)


async def test_actions_that_overlap_are_played_in_order(start, server_side):
    room, seat = await start(map=DUEL)
    actions = [move("t1", hold_ms=50), land(99), land(1), move("T1", NORTH, 0)]
    answers = await asyncio.gather(*map(seat.act, actions), return_exceptions=True)
    assert [answer and answer.reason for answer in answers] == [None, "off_the_green", None, None]
    assert len(await server_side(room, seat)) == 3


async def test_an_action_outlives_a_rename_but_not_a_move_from_elsewhere(site, start, relay, sit):
    room, seat = await start("local", "paperballs", url=relay.url)
    elsewhere = await sit(site.url, room["room"], room["token"])

    async def act_unaware_of(other_action, action):
        relay.flowing.clear()
        await elsewhere.act(other_action)
        acting = asyncio.create_task(seat.act(action))
        await asyncio.sleep(0)
        relay.flowing.set()
        await acting

    await act_unaware_of({"do": "name", "name": "Al"}, place(0, 0))
    await elsewhere.until(lambda _: elsewhere.seq == 2)
    with pytest.raises(Refused, match="stale"):
        await act_unaware_of(place(1, 0), place(2, 0))
    assert seat.state["board"][0] == "01..."


async def test_a_host_may_act_before_it_has_heard_of_its_guest(site, start, relay):
    room, host = await start("friend", url=relay.url, map=DUEL)
    relay.flowing.clear()
    await join_room(site.url, room["room"], room["invite"])
    relay.flowing.set()
    await host.act(move("t1", hold_ms=0))
    assert host.seq == 2


async def test_a_turn_that_runs_out_is_told_as_an_event(site, start, sit):
    room, _ = await start("friend", map=DUEL, clock=60)
    guest = await sit(**await join_room(site.url, room["room"], room["invite"]))
    changes = guest.changes()
    await force_state(site.redis.url, Room(**room), deadline=guest.state["deadline"] - 60_000)
    assert await guest.my_turn()
    assert [(await anext(changes))["events"] for _ in "ab"] == [[], [{"e": "timeout", "side": 0}]]


async def test_a_spectator_far_behind_still_gets_every_change(site, start, sit, monkeypatch):
    monkeypatch.setattr("punball.client.history._KEPT", 2)
    room, seat = await start("local", "paperballs")
    watcher = await sit(site.url, room["room"])
    changes = watcher.changes()
    for column in range(5):
        await seat.act(place(column, 0))
    await watcher.until(lambda _: watcher.seq == 5)
    seen = [await anext(changes) for _ in range(5)]
    assert [each["events"] for each in seen] == [[{"e": "place", "at": [n, 0]}] for n in range(5)]
    assert (seen[0]["state"]["board"][0], seen[-1]["state"]) == ("0....", seat.state)


async def test_leaving_wakes_whatever_waits_on_the_seat(site):
    room = await create_room(site.url, "punball", "friend")
    async with connect(site.url, room["room"], room["token"]) as seat:
        turn = asyncio.create_task(seat.my_turn())
        change = asyncio.ensure_future(anext(seat.changes(), "no more"))
    assert await change == "no more"
    for waiting in (turn, seat.act({"do": "abandon"})):
        with pytest.raises(ConnectionError, match="closed"):
            await waiting
