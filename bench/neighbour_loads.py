"""The worst that one address can do at each limit. Every load runs until it is cancelled."""

import asyncio
import json
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from itertools import count, cycle
from pathlib import Path
from typing import NamedTuple

from websockets.frames import Frame, Opcode

from punball.maps.catalog import catalog_for
from punball.protocol import limits
from tests.support.maps import EAST, NORTH, land, largest_map, move, sketch

from .neighbour_client import Client, Connection, Json, frame, get, post

_DATA = Path(__file__).parent.parent / "tests/data"
REEDS, ZIGZAG = (json.loads((_DATA / f"{n}.json").read_text()) for n in ("reeds", "zigzag-bridge"))
_HEAD_START_SECONDS = 5
_STALL_SECONDS = 10
_MESSAGE_PAUSE = 1 / limits.MESSAGES.per_second
_REFUSED_PAUSE = 0.1
"""Only `junk` and `pages` ask again at once. The others aim to have costly work done."""

Run = Callable[[Client, int], Coroutine[None, None, None]]
Play = Callable[[Connection], Awaitable[object]]


class Load(NamedTuple):
    run: Run
    alone: int
    """How many connections it uses when it has the address's limits to itself."""
    together: int
    """Its share of them beside the other loads, so that none is shut out."""
    is_greedy: bool
    """It takes whatever is left of some limit, so it lets the others make their rooms first."""


LOADS: dict[str, Load] = {}


def load(alone: int, together: int, is_greedy: bool = False) -> Callable[[Run], None]:
    def register(run: Run) -> None:
        LOADS[run.__name__] = Load(run, alone, together, is_greedy)

    return register


async def run(port: int, names: list[str], seconds: float) -> dict[str, Counter[str]]:
    """Returns each load's tally."""
    clients = {name: Client(port) for name in names}

    async def start(chosen: Load, client: Client) -> None:
        if len(names) == 1:
            return await chosen.run(client, chosen.alone)
        await asyncio.sleep(_HEAD_START_SECONDS * chosen.is_greedy)
        await chosen.run(client, chosen.together)

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
            for name, client in clients.items():
                tasks.create_task(start(LOADS[name], client))
    return {name: client.tally for name, client in clients.items()}


# Connections and requests


async def _send_and_wait(client: Client, data: bytes) -> None:
    async with client.connect() as connection:
        await connection.send(data)
        await connection.until_closed()


async def _send_and_stall(client: Client, data: bytes) -> None:
    async with client.connect() as connection:
        await connection.send(data)
        await asyncio.sleep(_STALL_SECONDS)


async def _keep_asking(
    client: Client, copies: int, requests: Iterable[bytes], pause: float = _REFUSED_PAUSE
) -> None:
    waiting = iter(requests)

    async def ask() -> None:
        async with client.connect() as connection:
            for request in waiting:
                if not await connection.request(request):
                    await asyncio.sleep(pause)

    await client.repeat(copies, ask, pause)


@load(alone=1100, together=60)
async def silence(client: Client, copies: int) -> None:
    await client.repeat(copies, partial(_send_and_wait, client, b""), pause=1)


@load(alone=20, together=2, is_greedy=True)
async def headers(client: Client, copies: int) -> None:
    request = get("/", f"Cookie: {'x' * (51 << 20)}\r\n")
    pieces = [request[at : at + 65536] for at in range(0, len(request), 65536)]

    async def send() -> None:
        async with client.connect() as connection:
            for piece in pieces:
                await connection.send(piece)
            await connection.until_closed()

    await client.repeat(copies, send)


@load(alone=600, together=30, is_greedy=True)
async def bodies(client: Client, copies: int) -> None:
    """The largest, but for its last byte."""
    request = post("/api/rooms", {"name": "x" * (limits.BODY_BYTES - 20)})[:-1]
    await client.repeat(copies, partial(_send_and_wait, client, request), pause=1)


@load(alone=50, together=5, is_greedy=True)
async def pipelining(client: Client, copies: int) -> None:
    await client.repeat(copies, partial(_send_and_stall, client, get("/") * 9000))


@load(alone=20, together=4, is_greedy=True)
async def junk(client: Client, copies: int) -> None:
    """As fast as it is answered: what is not HTTP, bad upgrades, and routes that do not exist."""
    garbage = partial(_send_and_wait, client, b"\x16\x03\x01 junk\r\n\r\n")
    bad = [get("/nothing"), get("/", "Connection: Upgrade\r\nUpgrade: junk\r\n"), get("/ws/x")]
    await asyncio.gather(
        client.repeat(copies // 2, garbage, pause=0),
        _keep_asking(client, copies // 2, cycle(bad), pause=0),
    )


@load(alone=20, together=2, is_greedy=True)
async def pages(client: Client, copies: int) -> None:
    """As fast as it is answered: the routes outside the API."""
    paths = ["/", "/preview.png", "/healthz", "/readyz", "/metrics"]
    await _keep_asking(client, copies, cycle(map(get, paths)), pause=0)


# Sockets


async def _play(client: Client, room: str, token: str | None, play: Play) -> None:
    async with client.enter(room, token) as connection:
        await play(connection)


async def _in_one_room(client: Client, copies: int, play: Play) -> None:
    room, token = await client.new_room("local", "paperballs")
    await client.repeat(copies, partial(_play, client, room, token, play))


async def _in_own_rooms(
    client: Client, copies: int, play: Play, mode: str, **options: object
) -> None:
    async def keep_playing() -> None:
        room, token = await client.new_room(mode, "punball", **options)
        await client.repeat(1, partial(_play, client, room, token, play))

    await asyncio.gather(*(keep_playing() for _ in range(copies)))


def _cycling(*actions: Json) -> Play:
    """At the pace of a socket's limit."""

    async def play(connection: Connection) -> None:
        for action in cycle(actions):
            await connection.act(action)
            await asyncio.sleep(_MESSAGE_PAUSE)

    return play


def _shuffling(first: str, second: str) -> Play:
    """Each side draws a streak to the east and stays put, until the round ends; then a rematch."""
    turns = [move(first, EAST), land(0), move(second, EAST), land(0)]
    return _cycling(*turns * 20, {"do": "rematch"})


@load(alone=20, together=4, is_greedy=True)
async def empty_frames(client: Client, copies: int) -> None:
    flood = Frame(Opcode.BINARY, b"").serialize(mask=True) * 5000
    await _in_one_room(client, copies, lambda connection: connection.keep_sending(flood))


@load(alone=20, together=4, is_greedy=True)
async def continuations(client: Client, copies: int) -> None:
    start = Frame(Opcode.BINARY, b"", fin=False).serialize(mask=True)
    flood = Frame(Opcode.CONT, b"", fin=False).serialize(mask=True) * 5000

    async def play(connection: Connection) -> None:
        await connection.send(start)
        await connection.keep_sending(flood)

    await _in_one_room(client, copies, play)


@load(alone=limits.SOCKETS_PER_ADDRESS, together=100)
async def aims(client: Client, copies: int) -> None:
    """In rooms of four sockets, where two pull for as long as the load lasts and two watch."""
    pulling = frame("press", unit="t1", do="move") + frame("aim", pull=NORTH)
    pause = 1 / limits.AIMS.per_second
    field = sketch(t1=(10, 15), T1=(18, 15))

    async def pull(connection: Connection) -> None:
        await connection.send(pulling)
        await connection.keep_sending(frame("aim", pull=EAST), pause)

    async def in_a_room() -> None:
        room, token = await client.new_room("local", map=field)
        await asyncio.gather(
            client.repeat(2, partial(_play, client, room, token, pull)),
            client.repeat(2, partial(_play, client, room, None, Connection.until_closed)),
        )

    await asyncio.gather(*(in_a_room() for _ in range(copies // 4)))


@load(alone=200, together=20)
async def actions(client: Client, copies: int) -> None:
    play = _shuffling("t1", "T1")
    field = sketch(t1=(10, 15), T1=(10, 20))
    await _in_own_rooms(client, copies, play, "local", map=field, timing="off")


@load(alone=20, together=2)
async def big_diffs(client: Client, copies: int) -> None:
    await _in_own_rooms(client, copies, _shuffling("j0", "j1"), "local", map=REEDS, timing="off")


async def _beside_big_diffs(
    client: Client, copies: int, attempt: Callable[[str], Awaitable[None]]
) -> None:
    room, token = await client.new_room("local", map=REEDS, timing="off")
    await asyncio.gather(
        client.repeat(1, partial(_play, client, room, token, _shuffling("j0", "j1"))),
        client.repeat(copies, partial(attempt, room)),
    )


@load(alone=300, together=30)
async def stalled_spectators(client: Client, copies: int) -> None:
    async def watch(room: str) -> None:
        await _play(client, room, None, lambda _: asyncio.sleep(_STALL_SECONDS))

    await _beside_big_diffs(client, copies, watch)


@load(alone=100, together=10)
async def log_reads(client: Client, copies: int) -> None:
    """Half the readers never read."""
    stalls = cycle([True, False])

    async def read(room: str) -> None:
        request = get(f"/api/rooms/{room}/log")
        if next(stalls):
            return await _send_and_stall(client, request)
        async with client.connect() as connection:
            for _ in range(int(_STALL_SECONDS / _REFUSED_PAUSE)):
                await connection.request(request)
                await asyncio.sleep(_REFUSED_PAUSE)

    await _beside_big_diffs(client, copies, read)


@load(alone=20, together=4, is_greedy=True)
async def rematches(client: Client, copies: int) -> None:
    await _in_own_rooms(client, copies, _cycling({"do": "resign"}, {"do": "rematch"}), "bot")


# Maps, the queue and parties


@load(alone=26, together=2, is_greedy=True)
async def map_checks(client: Client, copies: int) -> None:
    hard = [largest_map(), ZIGZAG] * 20
    requests = [
        post("/api/maps/check", each | {"name": f"Hard {n}"}) for n, each in enumerate(hard)
    ]
    await _keep_asking(client, copies, cycle(requests))


@load(alone=16, together=2, is_greedy=True)
async def pictures(client: Client, copies: int) -> None:
    """Of more maps than a node keeps pictures of."""
    ids = [(await client.insist(post("/api/maps", ZIGZAG)))["id"], *catalog_for("punball")]
    await _keep_asking(client, copies, cycle(get(f"/api/maps/{id}/picture.png") for id in ids))


@load(alone=32, together=2, is_greedy=True)
async def daily_sheets(client: Client, copies: int) -> None:
    days = [date.today() - timedelta(days) for days in range(limits.DAILY_SHEET_DAYS - 1)]
    await _keep_asking(client, copies, cycle(get(f"/api/maps/daily-{day}") for day in days))


@load(alone=200, together=4, is_greedy=True)
async def queue_tickets(client: Client, copies: int) -> None:
    tickets = ({"game": "punball", "token": secrets.token_hex(16)} for _ in count())
    await _keep_asking(client, copies, (post("/api/queue", ticket) for ticket in tickets))


@load(alone=100, together=10)
async def party_tickets(client: Client, copies: int) -> None:
    """Each entrant resigns at once, and asks for the next match."""
    made = await client.insist(post("/api/parties", {"game": "punball"}))
    path = f"/api/parties/{made['code']}"
    await client.insist(post(f"{path}/host", {"token": made["token"], "do": "start"}))

    async def one_match(token: str) -> None:
        if seat := await client.insist(post(f"{path}/next", {"token": token})):
            await _play(client, seat["room"], token, lambda each: each.act({"do": "resign"}))

    async def take_part(token: str) -> None:
        await client.insist(post(f"{path}/join", {"token": token}))
        await client.repeat(1, partial(one_match, token))

    await asyncio.gather(*(take_part(secrets.token_hex(16)) for _ in range(copies)))


# Bots


@load(alone=280, together=60)
async def hard_bots(client: Client, copies: int) -> None:
    """The bot moves first in each room, and again after each rematch."""

    async def restart(connection: Connection) -> None:
        while True:
            await connection.act({"do": "resign"})
            await connection.act({"do": "rematch"})
            await asyncio.sleep(1)

    async def in_a_room() -> None:
        room, token = await client.new_room("bot", "paperballs", size=7, level="hard", first=1)
        await asyncio.sleep(_STALL_SECONDS)
        await client.repeat(1, partial(_play, client, room, token, restart))

    await asyncio.gather(*(in_a_room() for _ in range(copies)))


def _keeping_the_bot_busy(unit: str) -> Play:
    async def play(connection: Connection) -> None:
        while True:
            if await connection.act(move(unit, NORTH)):
                await connection.act(land(0))
            await asyncio.sleep(0.5)

    return play


@load(alone=16, together=8)
async def zigzag_bots(client: Client, copies: int) -> None:
    play = _keeping_the_bot_busy("u0_0")
    await _in_own_rooms(client, copies, play, "bot", map=ZIGZAG, timing="off")


@load(alone=200, together=30)
async def many_maps(client: Client, copies: int) -> None:
    """Each bot has a map of the greatest size to itself."""
    play = _keeping_the_bot_busy("t1")
    bases = (2, 98), (98, 2)
    maps = (
        sketch(size=(100, 100), bases=bases, t1=(9, 9 + n / 4), T1=(90, 9)) for n in range(copies)
    )
    await asyncio.gather(
        *(_in_own_rooms(client, 1, play, "bot", map=each, timing="off") for each in maps)
    )
