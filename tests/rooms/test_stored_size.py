"""A room stays under 2 MiB of Redis whatever is played in it, and its log still replays."""

from punball.storage import keys
from tests.support.client import replayed
from tests.support.maps import DUEL, NORTH, land, largest_map, move, reeds, strike
from tests.support.shortcuts import force_state, pad_log

MIB = 1024 * 1024


def stored_bytes(site, room):
    names = keys.room_hash(room.room), keys.room_log(room.room)
    return sum(site.redis.client.memory_usage(name, samples=0) for name in names)


async def checked_log(api, room):
    log = await api.get(f"/api/rooms/{room.room}/log")
    assert replayed(log) == await api.position(room)
    return log


async def test_a_streak_over_slivers_is_small_and_keeps_its_longest_green(site, api):
    room, player = await api.sit(map=reeds(), timing="off")
    before = stored_bytes(site, room)
    for jet in ("j0", "j1") * 3:
        await player.play(move(jet))
        green = player.state["streak"]["clear"]
        await player.play(land(0))
    assert stored_bytes(site, room) - before < 6 * 4096
    assert (green, green[0][0]) == (sorted(green), 0)
    assert green[-1][1] - green[-1][0] > 0.1
    assert (await checked_log(api, room))["seq"] == 0


async def test_a_round_that_goes_on_and_on_keeps_a_whole_replay_up_to_a_mib(site, api):
    room, player = await api.sit(map=largest_map(), timing="off")
    watcher, units, starts = await api.enter(room), player.state["units"], []
    # Each of these diffs stands for a hundred turns.
    for n in range(130):
        await force_state(site.redis.url, room, run=f"{n:20000}")
        assert stored_bytes(site, room) < 2 * MIB
        if n in (45, 129):
            starts.append((await checked_log(api, room))["seq"])
    assert starts[0] == 0 < starts[1]
    await force_state(site.redis.url, room, run=None, quiet=99)
    await player.until(lambda socket: socket.seq == 131)
    await player.play(strike("t0", NORTH))
    await watcher.until(lambda socket: socket.state["status"] == "over")
    assert watcher.state["units"] == units
    await checked_log(api, room)


async def test_a_log_that_the_release_stored_larger_is_read_whole_and_cut_by_play(site, api):
    room = await api.create(map=DUEL, timing="off")
    pad_log(site.redis.client, room, diffs=60)
    assert len((await checked_log(api, room))["diffs"]) == 60
    player = await api.enter(room, room.token)
    for n in range(32):
        await player.play({"do": "name", "name": f"{n}"})
    assert stored_bytes(site, room) < MIB / 16
    await player.play(strike("t1"))
    await checked_log(api, room)


async def test_what_an_earlier_round_stored_does_not_count_against_this_one(site, api):
    room = await api.create(map=DUEL, timing="off")
    pad_log(site.redis.client, room, diffs=20)
    await checked_log(api, room)
    player = await api.enter(room, room.token)
    await player.play(strike("t1"))
    start = (await player.play({"do": "rematch"}))["seq"]
    for n in range(30):
        await force_state(site.redis.url, room, run=f"{n:20000}")
    assert (await checked_log(api, room))["seq"] == start
