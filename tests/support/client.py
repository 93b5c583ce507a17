"""A client written against the public contract alone."""

import asyncio
import secrets
import sys
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from http.client import HTTPConnection
from importlib.util import find_spec

import httpx
import msgpack
import websockets
from websockets.exceptions import ConnectionClosed

TIMEOUT = 20
POOL = httpx.Limits(max_connections=100, max_keepalive_connections=20, keepalive_expiry=2)
"""A node closes a connection that is idle for 5 s, and a request sent just then would fail."""

# httpcore tries to import this several times a request, and each failure searches the whole path.
if not find_spec("sniffio"):
    sys.modules["sniffio"] = None


def merge_patch(target, patch):
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, change in patch.items():
        if change is None:
            merged.pop(key, None)
        else:
            merged[key] = merge_patch(merged.get(key), change)
    return merged


def replayed(log):
    """The position that a room's log leads to."""
    seq, state = log["seq"], log["state"]
    for diff in log["diffs"]:
        seq, state = seq + 1, merge_patch(state, diff["patch"])
        assert diff["seq"] == seq
    return {"seq": seq, "state": state}


async def eventually(condition, seconds=TIMEOUT):
    """Returns the first true value of a plain or an async function."""
    async with asyncio.timeout(seconds):
        while True:
            found = condition()
            if found := await found if asyncio.iscoroutine(found) else found:
                return found
            await asyncio.sleep(0.03)


def raw_get(port, target):
    """The status and body for a path that is sent as it is written: httpx would resolve `..`."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)) as connection:
        connection.request("GET", target)
        response = connection.getresponse()
        return response.status, response.read().decode()


def mangled_links(room, secret):
    """The paths that a room's link arrives as, after chat apps have passed it on."""
    tails = [".", ")", "?fbclid=x", "&fbclid=x", f"%23invite={secret}", f"%2523seat%3D{secret}"]
    tails.append(f"?fbclid=x%23invite={secret}")
    return [f"/R/{room.upper()}", *(f"/r/{room}{tail}" for tail in tails)]


def cookies(kib):
    """The header of a browser whose other sites on this host have set that many KiB."""
    return {"Cookie": "; ".join(f"c{n:03}={'x' * 1017}" for n in range(kib))}


async def play_with_cookies(api, kib):
    api.http.headers.update(cookies(kib))
    (await api.http.get("/")).raise_for_status()
    room = await api.create(game="paperballs")
    player = await api.enter(room, room.token, additional_headers=cookies(kib))
    await player.play({"do": "place", "at": [0, 0]})


@dataclass
class Room:
    room: str
    token: str
    invite: str | None = None
    guest: str | None = None


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.seq = self.state = self.sides = self.presence = None

    async def send(self, t, **fields):
        await self.connection.send(msgpack.packb({"t": t, **fields}))

    async def receive(self):
        async with asyncio.timeout(TIMEOUT):
            message = msgpack.unpackb(await self.connection.recv())
        match message["t"]:
            case "welcome":
                self.sides = message["sides"]
            case "snapshot":
                self.seq, self.state = message["seq"], message["state"]
            case "diff":
                assert message["seq"] == self.seq + 1
                self.seq, self.state = message["seq"], merge_patch(self.state, message["patch"])
            case "presence":
                self.presence = message["online"], message["watchers"]
        return message

    async def next(self, *kinds):
        async with asyncio.timeout(TIMEOUT):
            while (message := await self.receive())["t"] not in kinds:
                pass
        return message

    async def until(self, condition):
        async with asyncio.timeout(TIMEOUT):
            while not condition(self):
                await self.receive()

    async def post(self, action, id=None, seq=None):
        id = id or secrets.token_hex(8)
        await self.send("act", id=id, seq=self.seq if seq is None else seq, action=action)
        return id

    async def answer(self, id):
        while (message := await self.next("diff", "done", "refused")).get("id") != id:
            pass
        return message

    async def act(self, action, id=None, seq=None):
        return await self.answer(await self.post(action, id, seq))

    async def play(self, action):
        """Wind up if the room wants it, act, and expect a receipt."""
        if "hold_ms" in action and self.state["options"]["timing"] != "off":
            await self.send("press", unit=action["unit"], do=action["do"])
            await asyncio.sleep(action["hold_ms"] / 1000)
        receipt = await self.act(action)
        assert receipt["t"] == "diff", receipt
        return receipt

    async def closing_code(self):
        try:
            while True:
                await self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def cut(self):
        self.connection.transport.abort()


class Api(AsyncExitStack):
    def __init__(self, url, **tls):
        super().__init__()
        self.url, self._tls = url, tls
        self.http = httpx.AsyncClient(
            base_url=url,
            trust_env=False,
            timeout=TIMEOUT,
            limits=POOL,
            verify=tls.get("ssl", False),
        )
        self.push_async_callback(self.http.aclose)

    async def get(self, path, **query):
        return (await self.http.get(path, params=query)).raise_for_status().json()

    async def create(self, mode="local", game="punball", name=None, **options):
        body = {"game": game, "mode": mode, "options": options, "name": name}
        response = await self.http.post("/api/rooms", json=body)
        assert response.status_code == 201, response.text
        return Room(**response.json())

    async def share(self, document):
        """Returns the map's id."""
        response = await self.http.post("/api/maps", json=document)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    async def join(self, room, name=None):
        room.guest = secrets.token_hex(16)
        body = {"invite": room.invite, "token": room.guest, "name": name}
        (await self.http.post(f"/api/rooms/{room.room}/join", json=body)).raise_for_status()
        return room

    async def connect(self, room_id, **options):
        url = f"ws{self.url.removeprefix('http')}/ws/{room_id}"
        options = {"proxy": None, "ping_interval": None, "max_queue": None, **self._tls, **options}
        socket = Socket(await websockets.connect(url, **options))
        self.callback(socket.cut)
        return socket

    async def enter(self, room, token=None, **options):
        socket = await self.connect(room.room, **options)
        await socket.send("hello", v=1, token=token)
        await socket.next("presence")
        return socket

    async def sit(self, mode="local", game="punball", **options):
        """A new room, and its maker's socket."""
        room = await self.create(mode, game, **options)
        return room, await self.enter(room, room.token)

    async def rows(self, *fields, **query):
        """Those fields of each row on a page of the leaderboard: by default, score and round."""
        found = (await self.get("/api/leaderboard", **query))["rows"]
        return [tuple(row[field] for field in fields or ("score", "round")) for row in found]

    async def changes(self, known_seqs):
        response = await self.http.post("/api/rooms/changes", json={"rooms": known_seqs})
        return response.raise_for_status().json()

    async def position(self, room):
        return await self.get(f"/api/rooms/{room.room}")
