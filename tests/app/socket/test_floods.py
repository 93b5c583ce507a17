"""Sockets that send too much, alone or together."""

import asyncio
from unittest.mock import Mock

import msgpack
import pytest
from websockets.frames import Frame, Opcode

from punball.protocol import limits
from punball.protocol.close_codes import CloseCode
from punball.rooms.actor import Actor
from tests.support.maps import DUEL
from tests.support.relay import Relay

PING = msgpack.packb({"t": "ping"})


def frame(opcode, payload=b"", fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def sender(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.fixture(scope="module")
def node(site, module_pool):
    return module_pool.web(site.redis.url, "--trusted-proxies", "127.0.0.1", limits="on")


@pytest.fixture
def limited(node, client_of):
    return client_of(node.url)


@pytest.mark.parametrize(
    "flood",
    [frame(Opcode.BINARY), frame(Opcode.TEXT), frame(Opcode.BINARY, PING), frame(Opcode.PING),
     frame(Opcode.PONG)],
    ids=["empty", "text", "ping message", "ping", "pong"],
)  # fmt: skip
async def test_a_socket_that_goes_on_flooding_is_closed_and_may_come_back(limited, flood):
    room, flooder = await limited.sit(game="paperballs")
    flooder.connection.transport.write(flood * int(1.5 * limits.EXCESS_FRAMES.burst))
    assert await asyncio.wait_for(flooder.closing_code(), 20) == 1008
    await (await limited.enter(room, room.token)).play({"do": "resign"})


async def test_endless_empty_fragments_close_the_socket_even_with_limits_off(api):
    _, player = await api.sit(game="paperballs")
    await player.connection.send([b""] * (limits.FRAGMENTS - 2) + [PING])
    await player.next("pong")
    first, more = frame(Opcode.BINARY, fin=False), frame(Opcode.CONT, fin=False)
    player.connection.transport.write(first + more * limits.FRAGMENTS)
    assert await player.closing_code() == 1009


async def test_a_bad_hello_and_a_close_frame_may_share_a_read(node, limited):
    socket = await limited.connect("a" * 20)
    socket.connection.transport.write(frame(Opcode.BINARY, b"x" * 200) + frame(Opcode.CLOSE))
    await socket.connection.wait_closed()
    assert '"level": "error"' not in node.log.read_text()


async def test_an_addresses_sockets_share_a_budget_and_lose_nothing(limited):
    """Each stays within its own burst. Together they wait, and a neighbour does not."""
    room, neighbour = await limited.sit(game="paperballs")
    crowd = [await limited.enter(room, **sender("192.0.2.1")) for _ in range(40)]
    act = {"t": "act", "id": "a", "seq": 0, "action": {"do": "resign"}}
    burst = frame(Opcode.BINARY, msgpack.packb(act)) * 90
    began = asyncio.get_running_loop().time()
    for socket in crowd:
        socket.connection.transport.write(burst)
    await neighbour.play({"do": "place", "at": [0, 0]})
    for socket in crowd:
        assert {(await socket.next("refused"))["code"] for _ in range(90)} == {"not_seated"}
    per_second, free = limits.SOCKET_WORK_PER_ADDRESS
    assert asyncio.get_running_loop().time() - began > (39 * 90 * 6 - free) / per_second


async def test_a_socket_is_not_read_while_its_room_is_behind(site, pool, client_of):
    """An aim skips the mailbox, so its arrival shows how far the socket has been read."""
    async with Relay(site.redis.port) as relay:
        node = await asyncio.to_thread(pool.web, f"redis://127.0.0.1:{relay.port}")
        api = client_of(node.url)
        room, player = await api.sit(map=DUEL)
        second_tab, watcher = await api.enter(room, room.token), await api.enter(room)
        relay.flowing.clear()
        await player.post({"do": "name", "name": "x"})
        for _ in range(20):
            await player.send("ping", padding="x" * 16_000)
        await player.send("press", unit="t1", do="move")
        for _ in range(20):
            await second_tab.send("press", unit="t1", do="strike")
            assert (await watcher.next("aiming"))["do"] == "strike"
        relay.flowing.set()
        assert (await watcher.next("aiming"))["do"] == "move"
        for _ in range(20):
            await player.next("pong")


async def test_nobody_enters_a_room_whose_mailbox_is_full():
    actor, newcomer = Actor("a" * 20, Mock(), Mock()), Mock()
    actor.task.cancel()
    for _ in range(limits.MAILBOX_COMMANDS):
        actor.ping(newcomer)
    actor.enter(newcomer)
    newcomer.close.assert_called_once_with(CloseCode.TRY_AGAIN, "This room is too busy.")
