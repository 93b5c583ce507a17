"""A room's own limits: a large audience, a long log and a large map."""

import asyncio

from punball.protocol import limits
from punball.rooms import node_messages
from punball.storage import keys
from tests.support.maps import DUEL, NORTH, largest_map, strike


async def test_a_crowd_is_shown_fewer_aims_but_always_the_end_of_the_pull(api):
    room, player = await api.sit(map=DUEL)
    crowd = [await api.enter(room) for _ in range(120)]
    await player.send("press", unit="t1", do="strike")
    for n in range(200):
        await player.send("aim", pull=[n, 0])
    await player.send("cancel")
    seen = 0
    while "unit" in await crowd[-1].next("aiming"):
        seen += 1
    assert 0 < seen < 100


async def test_spectators_per_room_count_every_node_and_never_keep_a_player_out(site, api):
    room, player = await api.sit()
    crowd = node_messages.encode_counts(node_messages.ConnectionCounts(watchers=limits.SPECTATORS))
    site.redis.client.spublish(keys.room_hash(room.room), crowd)
    await player.until(lambda socket: socket.presence[1] == limits.SPECTATORS)
    latecomer = await api.connect(room.room)
    await latecomer.send("hello", v=1)
    assert await latecomer.closing_code() == 1013
    assert (await api.enter(room, room.token)).sides == [0, 1]


async def test_a_full_log_takes_only_play(api):
    _, player = await api.sit(map=DUEL, timing="off")
    for n in range(limits.LOG_LENGTH):
        await player.play({"do": "name", "name": f"{n}"})
    assert "log is full" in (await player.act({"do": "name", "name": "x"}))["message"]
    await player.play(strike("t1"))
    assert "log is full" in (await player.act({"do": "rematch", "withdraw": True}))["message"]
    await player.play({"do": "rematch"})


async def test_other_rooms_play_on_while_the_largest_maps_are_checked_and_played(api):
    _, player = await api.sit()
    making = asyncio.gather(*(api.create("bot", map=largest_map(), timing="off") for _ in range(3)))
    turns = 0
    while not making.done():
        await player.send("ping")
        turns += bool(await player.next("pong"))
    assert turns > 30
    big = await api.enter(room := making.result()[0], room.token)
    await big.play(strike("t0", NORTH))
    await big.until(lambda socket: socket.state["turn"] == 0)
    assert big.seq > 1
