"""Players of the queue and of parties, and a way into the stored pools behind them."""

import asyncio
import secrets
from dataclasses import dataclass, field

from punball.matchmaking.queue import Queue
from punball.matchmaking.quick_match import QUEUE_ID
from punball.pairing.store import PoolStore
from punball.parties.party import PartyPool
from punball.rooms.seats import hashed
from punball.storage.clock import RedisClock
from punball.storage.redis_client import RedisClient
from tests.support.client import Api, Room, eventually

REASONS = {"Prefer": "reasons"}


def new_token():
    return secrets.token_hex(16)


def refusal(response):
    return response.status_code, response.json().get("reason")


async def post(api, path, **body):
    return (await api.http.post(path, json=body)).raise_for_status().json()


async def search(api, token, game="paperballs"):
    """Ask the queue until it answers with a seat."""
    return await eventually(lambda: post(api, "/api/queue", game=game, token=token))


async def sit(api, seat, token):
    return await api.enter(Room(seat["room"], token), token)


async def resign(api, seat, token):
    socket = await sit(api, seat, token)
    await socket.play({"do": "resign"})
    socket.cut()


async def stored_pool(redis_url, code=None, change=None):
    """A party's pool, or with no `code` the queue's, after an optional change that no route made.

    No room is made for a pairing that follows, as if its node had died.
    """
    kind, pool_type = ("party", PartyPool) if code else ("queue", Queue)
    async with RedisClient(redis_url) as redis:
        store, name = PoolStore(redis, RedisClock(redis), kind, pool_type, Queue), code or QUEUE_ID
        return (await (store.update(name, change) if change else store.read(name))).pool


async def until_asking(redis_url, token, code=None):
    async def has_ticket():
        return hashed(token) in (await stored_pool(redis_url, code)).tickets

    await eventually(has_ticket)


@dataclass
class Party:
    """Its entrants are known by the names that they joined with."""

    api: Api
    code: str
    host_token: str
    tokens: dict[str, str] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)

    @classmethod
    async def create(cls, api, *names, game="paperballs", **fields):
        response = await api.http.post("/api/parties", json={"game": game, **fields})
        assert response.status_code == 201, response.text
        party = cls(api, response.json()["code"], response.json()["token"])
        for name in names:
            await party.join(name)
        return party

    def through(self, api):
        """The same party, reached through another node or from another address."""
        return Party(api, self.code, self.host_token, self.tokens, self.ids)

    async def send(self, route, **body):
        path = f"/api/parties/{self.code}/{route}"
        return await self.api.http.post(path, json=body, headers=REASONS)

    async def post(self, route, **body):
        return (await self.send(route, **body)).raise_for_status().json()

    async def read(self):
        return await self.api.get(f"/api/parties/{self.code}")

    async def until(self, condition):
        """Returns the first reading for which it holds."""

        async def holds():
            return condition(found := await self.read()) and found

        return await eventually(holds)

    async def join(self, name):
        token = self.tokens[name] = new_token()
        self.ids[name] = (await self.post("join", token=token, name=name))["entrant"]

    async def host(self, do, **fields):
        return await self.post("host", token=self.host_token, do=do, **fields)

    async def seat(self, name):
        """Ask until there is a match."""
        return await eventually(lambda: self.post("next", token=self.tokens[name]))

    async def pair(self, *names):
        return await asyncio.gather(*map(self.seat, names))

    async def resign(self, name):
        """Returns once the party has the result."""
        seat = await self.seat(name)
        await resign(self.api, seat, self.tokens[name])
        await self.until(
            lambda party: any(m["room"] == seat["room"] and "result" in m for m in party["matches"])
        )

    async def play(self, winner, loser):
        await self.pair(winner, loser)
        await self.resign(loser)
