"""Scripts that ask the server what a party's pages ask, and as often: see client/src/party."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import Any

import httpx
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.client import Api, Room
from tests.support.table import random_action

Json = dict[str, Any]

# The page's own figures, most from client/src/party/pace.ts. Times are in seconds.
ASK = 2.0
RESULT_CARD = 4.5
STANDINGS = 1.5
BREAK = RESULT_CARD + STANDINGS + 3
SCREEN_POLL = 1.0
PING_AFTER = 2.5
AIM_EVERY = 0.06
MINIATURES = 10

THINKING = 1.0, 3.0
"""The least and most seconds before each action, besides its wind-up."""
ACTIONS = 2, 10
"""The least and most that a player makes in a match before resigning it."""


@dataclass
class Tally:
    requests: list[float] = field(default_factory=list)
    """When each HTTP request was sent, or socket opened."""
    refusals: Counter[str] = field(default_factory=Counter)
    """All but those of actions against the rules, which random players sometimes try."""
    waits: list[float] = field(default_factory=list)
    """From the end of a player's match until their next is on the screen, the final aside."""
    pairing: list[float] = field(default_factory=list)
    """The part of each wait that came after the page's own pauses."""
    unpaired: list[float] = field(default_factory=list)
    """The waits that ended because time was up."""


def view_pause(party: Json, *, playing: bool) -> float:
    looks_per_second = 25 if party["status"] == "playing" else 40
    return max(1.5, len(party["entrants"]) / looks_per_second) * (2 if playing else 1)


def is_pairing(party: Json) -> bool:
    return bool(party["status"] == "playing" and party["now"] < party["ends_at"])


def final_under_way(party: Json) -> Json | None:
    return next((m for m in party["matches"] if m.get("final") and "result" not in m), None)


class Page:
    """One browser, with its own connections. It keeps looking at the party until that is over."""

    def __init__(self, api: Api, code: str, token: str, tally: Tally, rng: Random) -> None:
        self.api, self.token, self.tally, self.rng = api, token, tally, rng
        self.path = f"/api/parties/{code}"
        self.party: Json = {}
        self.room: str | None = None
        """The match that fills the window."""
        self.left: set[str] = set()

    async def request(self, path: str, **body: Any) -> Json:
        """A POST if there is a body. A refusal is counted, and repeated if the page would."""
        while True:
            self.tally.requests.append(monotonic())
            try:
                response = await self.api.http.request(
                    "POST" if body else "GET", path, json=body or None
                )
            except httpx.TransportError as error:
                self.tally.refusals[type(error).__name__] += 1
            else:
                if response.is_success:
                    return dict(response.json())
                self.tally.refusals[f"{response.status_code} {response.text}"] += 1
                if response.status_code not in (429, 503):
                    response.raise_for_status()
            await asyncio.sleep(self.rng.uniform(2, 4))

    async def look(self) -> None:
        self.party = await self.request(f"{self.path}/view", token=self.token)

    async def keep_looking(self) -> None:
        while self.party["status"] != "over":
            await asyncio.sleep(self.pause())
            await self.look()

    def pause(self) -> float:
        return view_pause(self.party, playing=self.room is not None)

    @asynccontextmanager
    async def staged(self, room: str, token: str | None) -> AsyncIterator[Any]:
        """Opens a match, and gives its socket."""
        self.room = room
        while True:
            self.tally.requests.append(monotonic())
            try:
                socket = await self.api.enter(Room(room, token), token)
                break
            except (InvalidStatus, ConnectionClosed) as error:
                self.tally.refusals[f"socket: {error}"] += 1
                await asyncio.sleep(self.rng.uniform(2, 4))
        if socket.state["game"] == "punball":
            await self.request(f"/api/rooms/{room}/map")
        if socket.seq:
            await self.request(f"/api/rooms/{room}/log")
        yield socket
        await asyncio.gather(self.look(), asyncio.sleep(RESULT_CARD))
        await socket.connection.close()
        self.left.add(room)
        self.room = None

    async def listen(self, socket: Any) -> None:
        """Takes the next message, or pings after a silence."""
        try:
            await asyncio.wait_for(socket.receive(), PING_AFTER)
        except TimeoutError:
            await socket.send("ping")

    async def watch_final(self) -> None:
        if (final := final_under_way(self.party)) and final["room"] not in self.left:
            async with self.staged(final["room"], None) as socket:
                while socket.state["status"] != "over":
                    await self.listen(socket)


class BigScreen(Page):
    """The host's."""

    def pause(self) -> float:
        return SCREEN_POLL

    async def show_miniatures(self) -> None:
        seqs: dict[str, int] = {}
        while self.party["status"] != "over":
            await self.watch_final()
            under_way = [match["room"] for match in self.party["matches"] if "result" not in match]
            shown = sorted(under_way, key=lambda room: room not in seqs)[:MINIATURES]
            for room in shown:
                if room not in seqs and self.party["game"] == "punball":
                    await self.request(f"/api/rooms/{room}/map")
            seqs = {room: seqs.get(room, -1) for room in shown}
            if seqs:
                changes = await self.request("/api/rooms/changes", rooms=seqs)
                seqs |= {room: status["seq"] for room, status in changes["rooms"].items()}
            await asyncio.sleep(SCREEN_POLL)


class Player(Page):
    def __init__(self, api: Api, code: str, tally: Tally, rng: Random) -> None:
        super().__init__(api, code, secrets.token_hex(16), tally, rng)
        self._ended_at: float | None = None
        self._asking_since = 0.0

    async def join(self, name: str) -> None:
        await self.look()
        break_ms = round(1000 * BREAK)
        await self.request(f"{self.path}/join", token=self.token, name=name, break_ms=break_ms)
        await self.look()

    async def play(self) -> None:
        while self.party["status"] != "over":
            if room := await self._find_match():
                await self._play_match(room)
                await asyncio.sleep(STANDINGS)
            else:
                await self.watch_final()
                await asyncio.sleep(0.1)

    async def _find_match(self) -> str | None:
        """It is named by `next`, or by the party's view, which is how finalists hear of theirs."""
        self._asking_since = monotonic()
        while not (room := self._listed_match()) and is_pairing(self.party):
            asked_at = monotonic()
            room = (await self.request(f"{self.path}/next", token=self.token)).get("room")
            if room and room not in self.left:
                return str(room)
            await asyncio.sleep(asked_at + ASK - monotonic())
        if not room and self._ended_at:
            time_up_at = monotonic() - (self.party["now"] - self.party["ends_at"]) / 1000
            self.tally.unpaired.append(max(0, time_up_at - self._ended_at))
            self._ended_at = None
        return room

    def _listed_match(self) -> str | None:
        for match in self.party["matches"]:
            is_fresh = "result" not in match and match["room"] not in self.left
            if is_fresh and self.party["you"] in match["entrants"]:
                return str(match["room"])
        return None

    async def _play_match(self, room: str) -> None:
        async with self.staged(room, self.token) as socket:
            if self._ended_at and self.party["status"] != "final":
                self.tally.waits.append(monotonic() - self._ended_at)
                self.tally.pairing.append(monotonic() - self._asking_since)
            actions_left = self.rng.randint(*ACTIONS)
            while socket.state["status"] != "over":
                if socket.state["turn"] not in socket.sides:
                    await self.listen(socket)
                    continue
                with suppress(TimeoutError):
                    async with asyncio.timeout(self.rng.uniform(*THINKING)):
                        await socket.until(lambda socket: socket.state["status"] == "over")
                    break
                action = random_action(socket.state, self.rng) if actions_left else {"do": "resign"}
                actions_left -= await self._act(socket, action)
            self._ended_at = monotonic()

    async def _act(self, socket: Any, action: Json) -> bool:
        """Whether it was taken."""
        if "hold_ms" in action:
            await socket.send("press", unit=action["unit"], do=action["do"])
            pressed_at = monotonic()
            while (held_ms := 1000 * (monotonic() - pressed_at)) < action["hold_ms"]:
                await socket.send("aim", pull=action["pull"])
                await asyncio.sleep(AIM_EVERY)
            action = action | {"hold_ms": held_ms}
        answer = await socket.act(action)
        if answer["t"] == "refused" and answer["code"] not in ("illegal", "short_pull"):
            self.tally.refusals[f"action: {answer['code']}"] += 1
        return bool(answer["t"] != "refused")
