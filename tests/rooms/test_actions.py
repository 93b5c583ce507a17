"""An action's way through a room: checked, committed once, and told to everyone."""

import asyncio
import math
from unittest.mock import ANY

import msgpack
import pytest

from tests.support.client import merge_patch
from tests.support.maps import DUEL, NORTH, land, move, strike
from tests.support.reasons import check_reason


@pytest.fixture
async def duel(api, other_api):
    """Host, guest and spectator, the guest on another node."""
    room = await api.join(await api.create("friend", map=DUEL))
    host, guest = await api.enter(room, room.token), await other_api.enter(room, room.guest)
    return room, host, guest, await api.enter(room)


async def test_a_socket_is_welcomed_then_given_the_position_then_presence(api):
    room = await api.create()
    socket = await api.connect(room.room)
    await socket.send("hello", v=1.0, token=room.token, unknown={"a": 1})
    kinds = [(await socket.receive())["t"] for _ in range(3)]
    assert kinds == ["welcome", "snapshot", "presence"]
    assert (socket.sides, socket.seq) == ([0, 1], 0)
    assert socket.state == (await api.position(room))["state"]


async def test_everyone_on_every_node_gets_the_same_diff(api, duel):
    room, host, guest, watcher = duel
    receipt = await host.play(strike("t1"))
    assert receipt == await guest.next("diff") == await watcher.next("diff")
    assert (receipt["by"], receipt["events"][0]["hit"]) == (0, {"what": "unit", "id": "T1"})
    assert host.state["result"] == {"winner": 0, "reason": "army"}
    assert await api.position(room) == {"seq": watcher.seq, "state": watcher.state}


FORGERIES = {
    "another's unit": (strike("T1"), "illegal"),
    "no such unit": (strike("t9"), "illegal"),
    "a pull of NaN": (strike("t1", (math.nan, 0)), "malformed"),
    "an endless pull": (strike("t1", (math.inf, 0)), "malformed"),
    "a pull in three dimensions": (strike("t1", (1, 2, 3)), "malformed"),
    "a hold below zero": (strike("t1", hold_ms=-1), "malformed"),
    "a hold of true": (strike("t1", hold_ms=True), "malformed"),
    "a short pull": (strike("t1", (11, 0)), "short_pull"),
    "a hold that never happened": (strike("t1"), "no_press"),
    "a landing with no streak": (land(1), "illegal"),
    "another game's action": ({"do": "place", "at": [0, 0]}, "malformed"),
    "a name with a bell in it": ({"do": "name", "name": "a\a"}, "malformed"),
    "naming the other side": ({"do": "name", "name": "x", "side": 1}, "illegal"),
    "a rematch in mid-game": ({"do": "rematch"}, "illegal"),
    "banking in mid-round": ({"do": "bank"}, "illegal"),
}


@pytest.mark.parametrize(("action", "code"), FORGERIES.values(), ids=FORGERIES)
async def test_a_forgery_is_refused_and_spends_no_turn(api, duel, action, code):
    room, host, _, watcher = duel
    before = await api.position(room)
    refusal = await host.act(action)
    assert (refusal["t"], refusal["code"]) == ("refused", code)
    check_reason(refusal)
    assert await api.position(room) == before
    await watcher.send("ping")
    answer = await watcher.next("pong", "refused", "diff")
    assert answer == {"t": "pong", "seq": before["seq"], "now": ANY}


async def test_the_checks_come_in_the_contracts_order(duel):
    _, host, guest, watcher = duel
    feeble = strike("T1", (1, 0))
    assert (await watcher.act({"do": "dance"}, seq=9))["code"] == "malformed"
    assert (await watcher.act(feeble, seq=9))["code"] == "not_seated"
    assert (await watcher.act({"do": "resign"}))["code"] == "not_seated"
    assert (await guest.act(feeble, seq=9))["code"] == "stale"
    assert (await guest.act(feeble, seq=0))["code"] == "stale"
    assert (await guest.act(feeble))["code"] == "not_your_turn"
    assert (await host.act(feeble))["code"] == "illegal"


@pytest.mark.parametrize(
    ("unit", "do", "hold_ms", "code"),
    [("s1", "strike", 0, "no_press"), ("t1", "move", 0, "no_press"),
     ("t1", "strike", 760 + 1520, "bad_timing")],
)  # fmt: skip
async def test_the_press_must_match_the_gesture(duel, unit, do, hold_ms, code):
    host = duel[1]
    await host.send("press", unit=unit, do=do)
    assert (await host.act(strike("t1", hold_ms=hold_ms)))["code"] == code


async def test_a_press_counts_only_on_its_own_socket_and_until_it_is_cancelled(api, duel):
    room, host, *_ = duel
    await host.send("press", unit="t1", do="strike")
    second_tab = await api.enter(room, room.token)
    assert (await second_tab.act(strike("t1", hold_ms=0)))["code"] == "no_press"
    await host.send("cancel")
    assert (await host.act(strike("t1", hold_ms=0)))["code"] == "no_press"


async def test_an_enormous_pull_is_capped_and_a_landing_must_be_on_the_green(api):
    _, player = await api.sit(map=DUEL, timing="off")
    await player.play(move("t1", (-1e308, 0)))
    assert player.state["streak"]["to"] == [16, 15]
    for distance in (6.01, -0.01, 1e300):
        assert (await player.act(land(distance)))["code"] == "illegal"
    await player.play(land(6))
    assert player.state["units"]["t1"]["at"] == [16, 15]


async def test_an_action_sent_again_to_another_node_counts_once(api, other_api):
    room, player = await api.sit(map=DUEL, timing="off")
    watcher = await api.enter(room)
    await player.post(strike("t1", NORTH), id="once")
    await watcher.next("diff")
    player.cut()
    again = await other_api.enter(room, room.token)
    assert await again.act(strike("t1", NORTH), "once", 0) == {"t": "done", "id": "once", "seq": 1}
    assert (await api.position(room))["seq"] == 1


async def test_the_last_64_actions_are_remembered(api):
    _, player = await api.sit()
    for n in range(65):
        await player.act({"do": "name", "name": f"{n}"}, id=f"{n}")
    assert (await player.act({"do": "name", "name": "1"}, id="1"))["seq"] == 2
    assert player.state["names"][0] == "64"


async def test_of_two_actions_for_one_position_one_wins_and_the_other_is_told(api, other_api):
    for _ in range(10):
        room, one = await api.sit(map=DUEL, timing="off")
        two = await other_api.enter(room, room.token)
        answers = await asyncio.gather(one.act(strike("t1", NORTH)), two.act(strike("s1")))
        assert sorted(answer.get("code", answer["t"]) for answer in answers) == ["diff", "stale"]
        assert (await api.position(room))["seq"] == 1


async def test_a_joiner_misses_no_turn_that_is_committed_as_it_joins(api, other_api):
    for pause in range(20):
        room, player = await api.sit()
        joining = asyncio.create_task(other_api.enter(room))
        for n in range(1 + pause):
            await player.play({"do": "name", "name": f"{n}"})
        joiner = await joining
        await joiner.until(lambda socket, player=player: socket.seq == player.seq)
        assert joiner.state == player.state


async def test_resigning_takes_any_seq_of_the_round_and_a_rematch_takes_two(api, duel):
    room, host, guest, watcher = duel
    await host.play(strike("t1", NORTH, hold_ms=0))
    await host.act({"do": "resign"}, seq=1)
    assert host.state["result"] == {"winner": 1, "reason": "resign"}
    await host.play({"do": "rematch"})
    assert (host.state["status"], host.state["rematch"]) == ("over", [True, False])
    await guest.act({"do": "rematch"}, seq=1)
    await watcher.until(lambda socket: socket.seq == 5)
    assert (watcher.state["turn"], watcher.state["scores"]) == (1, [0, 0])
    assert not {"result", "rematch"} & watcher.state.keys()
    assert (await guest.act({"do": "resign"}, seq=4))["code"] == "stale"
    log = await api.get(f"/api/rooms/{room.room}/log")
    assert log == {"seq": 5, "state": watcher.state, "diffs": []}


async def test_the_log_replays_to_the_position(api):
    room, player = await api.sit(map=DUEL, timing="off")
    receipts = [await player.play(action) for action in (move("s1"), land(2), strike("T1"))]
    log = await api.get(f"/api/rooms/{room.room}/log")
    assert (log["seq"], log["diffs"]) == (0, receipts)
    state = log["state"]
    for diff in log["diffs"]:
        state = merge_patch(state, diff["patch"])
    assert state == player.state


async def test_others_see_the_live_pull_on_every_node(duel):
    _, host, guest, watcher = duel
    await host.until(lambda socket: socket.presence[0] == [True, True])
    await guest.send("press", unit="T1", do="strike")
    await watcher.send("press", unit="t1", do="strike")
    await host.send("press", unit="t1", do="move")
    await host.send("aim", pull=[3, 4.5])
    await host.send("cancel")
    aiming = {"t": "aiming", "side": 0, "unit": "t1", "do": "move"}
    for other in (guest, watcher):
        seen = [await other.next("aiming") for _ in range(3)]
        assert seen == [aiming, {**aiming, "pull": [3, 4.5]}, {"t": "aiming", "side": 0}]


async def test_the_live_pull_is_hidden_when_its_stroke_is_committed(duel):
    _, host, _, watcher = duel
    await host.play(strike("t1", NORTH, hold_ms=0))
    seen = [await watcher.next("aiming", "diff") for _ in range(3)]
    assert (seen[1], seen[2]["t"]) == ({"t": "aiming", "side": 0}, "diff")


async def test_the_live_pull_is_hidden_when_its_socket_closes(duel):
    _, host, _, watcher = duel
    await host.send("press", unit="t1", do="move")
    await watcher.next("aiming")
    host.cut()
    assert await watcher.next("aiming") == {"t": "aiming", "side": 0}


@pytest.mark.parametrize(
    "frame",
    ["text", b"", b"\xc1", b"\x91" * 2000, msgpack.packb([1]), msgpack.packb({"t": "dance"}),
     msgpack.packb({"t": "hello", "v": 1}), msgpack.packb({"t": "act", "id": "x" * 37}),
     b"\x82\xa1t\xa4ping\xa1x" + b"\x91" * 128 + b"\x00"],
)  # fmt: skip
async def test_a_malformed_frame_is_refused_and_the_socket_stays_open(api, frame):
    _, player = await api.sit()
    await player.connection.send(frame)
    assert (await player.next("refused", "pong"))["code"] == "malformed"
    await player.send("ping")
    assert await player.next("pong") == {"t": "pong", "seq": 0, "now": ANY}


async def test_only_a_pull_that_could_be_played_is_shown_and_a_refusal_hides_it(duel):
    _, host, _, watcher = duel
    await host.send("press", unit="T1", do="strike")
    await host.send("press", unit="t1", do="strike")
    assert (await watcher.next("aiming"))["unit"] == "t1"
    assert (await host.act(strike("t1", (1, 0))))["code"] == "short_pull"
    assert await watcher.next("aiming") == {"t": "aiming", "side": 0}


async def test_a_late_or_resent_withdrawal_undoes_nothing_that_came_after_it(api):
    ask, withdraw = {"do": "rematch"}, {"do": "rematch", "withdraw": True}
    room = await api.join(await api.create("friend", "paperballs"))
    host, guest = await api.enter(room, room.token), await api.enter(room, room.guest)
    seq = host.seq
    await host.play({"do": "resign"})
    for id, action in [("asked", ask), ("withdrawn", withdraw), ("asked again", ask)]:
        assert (await host.act(action, id, seq))["t"] == "diff"
    assert (await host.act(withdraw, "withdrawn", seq))["t"] == "done"
    await guest.play(ask)
    assert (await host.act(withdraw, seq=host.seq))["reason"] == "stale"
    assert host.state["status"] == "playing"


async def test_a_late_resignation_is_by_the_side_that_it_names_and_of_its_own_match(api):
    _, player = await api.sit("local", "paperballs")
    resign = {"do": "resign", "side": 0}
    await player.play({"do": "place", "at": [0, 0]})
    assert (await player.act(resign, "first", seq=0))["by"] == 0
    assert player.state["result"]["winner"] == 1
    await player.play({"do": "rematch"})
    assert (await player.act(resign, "first", seq=0))["t"] == "done"
    assert (await player.act(resign, "second", seq=0))["reason"] == "stale"
