"""Frames, and slow and silent peers."""

import socket

import msgpack
import psutil
import pytest
from websockets.frames import Frame, Opcode

from punball.protocol import limits
from tests.support.maps import DUEL


async def stop_reading(api, room, node):
    """A spectator who reads nothing, and whose kernel takes little."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", node.port))
    deaf = await api.enter(room, sock=narrow)
    deaf.connection.transport.pause_reading()
    return deaf


async def test_a_frame_that_is_too_large_closes_the_socket(api):
    _, player = await api.sit()
    await player.send("ping", padding="x" * (limits.FRAME_BYTES - 30))
    await player.next("pong")
    await player.connection.send(b"x" * 1_000_000)
    assert await player.closing_code() == 1009


async def test_a_message_may_come_in_fragments(api):
    _, player = await api.sit()
    ping = msgpack.packb({"t": "ping"})
    await player.connection.send([ping[:3], ping[3:]])
    assert (await player.next("pong"))["seq"] == 0


async def test_a_spectator_that_stops_reading_is_dropped_and_nobody_waits(site, pool, client_of):
    node = pool.web(site.redis.url)
    api = client_of(node.url)
    room, player = await api.sit(map=DUEL)
    deaf = await stop_reading(api, room, node)
    await player.send("press", unit="t1", do="move")
    for _ in range(40):
        for _ in range(500):
            await player.send("aim", pull=[0.1, 0.1])
        await player.play({"do": "name", "name": "x"})
        if node.metric("punball_sockets") == 1:
            break
    assert node.metric("punball_sockets") == 1
    deaf.connection.transport.resume_reading()
    assert await deaf.closing_code() == 4408


@pytest.mark.slow
async def test_a_silent_peer_is_dropped_and_one_that_only_answers_pings_is_kept(
    site, pool, client_of
):
    api = client_of(pool.web(site.redis.url, "--silence-seconds", 4).url)
    room, thinking = await api.sit()
    dead = await api.enter(room)
    dead.connection.transport.pause_reading()
    await thinking.until(lambda socket: socket.presence[1] == 1)
    await thinking.until(lambda socket: socket.presence[1] == 0)
    dead.connection.transport.resume_reading()
    assert await dead.closing_code() == 1011
    await thinking.play({"do": "resign"})


async def test_messages_may_be_split_across_reads_or_share_one(api):
    _, player = await api.sit()
    ping = Frame(Opcode.BINARY, msgpack.packb({"t": "ping"})).serialize(mask=True)
    player.connection.transport.write(ping * 2 + ping[:7])
    assert [(await player.next("pong", "refused"))["t"] for _ in range(2)] == ["pong"] * 2
    player.connection.transport.write(ping[7:])
    assert (await player.next("pong", "refused"))["t"] == "pong"


async def test_a_frame_that_breaks_the_websocket_protocol_closes_the_socket(api):
    _, player = await api.sit()
    player.connection.transport.write(Frame(Opcode.BINARY, b"unmasked").serialize(mask=False))
    assert await player.closing_code() == 1002


async def test_a_spectator_that_is_behind_costs_about_its_bytes_and_can_catch_up(
    site, pool, client_of
):
    """uvloop would take 1 KiB for each frame: several MiB for each of these spectators."""
    node = pool.web(site.redis.url)
    api = client_of(node.url)
    room, player = await api.sit(map=DUEL)
    crowd = [await stop_reading(api, room, node) for _ in range(10)]
    memory = psutil.Process(node.popen.pid).memory_info
    before = memory().rss
    await player.send("press", unit="t1", do="move")
    for n in range(4500):
        await player.send("aim", pull=[n, 0])
        if n % 5 == 0:
            await player.send("ping")
            await player.next("pong")
    assert memory().rss - before < len(crowd) * 2 * limits.UNSENT_BYTES
    crowd[0].connection.transport.resume_reading()
    await crowd[0].next("aiming")
    assert [(await crowd[0].next("aiming"))["pull"][0] for _ in range(4500)] == [*range(4500)]
    await player.play({"do": "resign"})
    await crowd[0].next("diff")
