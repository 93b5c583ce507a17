"""A party of each game, from its start to its podium, with a host who keeps pausing it."""

import asyncio
import time
from collections import Counter

from tests.faults.clocked_room import CLOCK, ClockedRoom
from tests.faults.pairing_checker import PartyRecord, check_party, faults_of_standings
from tests.faults.scene import GAMES, Scene, in_both_games

ENTRANTS = 7
"""The last one joins late."""
OPTIONS = {"punball": {"timing": "off"}, "paperballs": {"size": 3}}


class PlayedParty:
    def __init__(self, scene, game, code, host_token):
        self._scene, self._site, self._rng = scene, scene.site, scene.new_rng()
        self._game, self._path, self._host_token = game, f"/api/parties/{code}", host_token
        self._record, self._rooms, self._counts = PartyRecord(code), {}, Counter()
        self._is_over = False

    async def play(self):
        async with asyncio.TaskGroup() as self._tasks:
            self._tasks.create_task(self._show_standings())
            for _ in range(ENTRANTS - 1):
                await self._join()
            await self._command("start")
            await asyncio.sleep(1)
            await self._join()
            while self._scene.playing:
                await asyncio.sleep(0.2)
                if self._rng.random() < 0.05:
                    await self._command("pause")
                    await asyncio.sleep(0.3)
                    await self._command("resume")
            await self._command("end")

    def happened(self):
        results = Counter({("party results", self._game): len(self._record.results)})
        return sum((room.happened() for room in self._rooms.values()), self._counts + results)

    async def judge(self, verdict):
        party = await self._site.api.get(self._path)
        for match in party["matches"]:
            self._room(match["room"])
        rooms = dict(self._rooms)
        for room in rooms.values():
            await room.judge(verdict)
        results = {id: room.final["state"].get("result") for id, room in rooms.items() if room.final}
        check_party(verdict, self._record, party, results)

    async def _command(self, verb):
        await self._site.ask(f"{self._path}/host", token=self._host_token, do=verb)

    async def _show_standings(self):
        while not self._is_over:
            party = await self._site.ask(self._path)
            for fault in faults_of_standings(party):
                self._record.breaches.setdefault(fault, time.monotonic())
            for match in party["matches"]:
                if "result" in match:
                    self._record.results.note(match["room"], match["result"].get("winner"))
            self._is_over = party["status"] == "over"
            await asyncio.sleep(0.3)
        self._counts["podiums", self._game] += 1

    async def _join(self):
        token = self._rng.randbytes(16).hex()
        name = f"P{len(self._record.entrants)}"
        twice = (self._site.ask(f"{self._path}/join", token=token, name=name) for _ in range(2))
        for answer in await asyncio.gather(*twice):
            self._record.entrants.note(token, answer["entrant"])
        for _ in range(2):
            self._tasks.create_task(self._keep_asking(token, answer["entrant"]))

    async def _keep_asking(self, token, entrant):
        """It asks during a match too, as a second tab would."""
        seats = self._record.seats[entrant]
        while not self._is_over:
            answer = await self._site.ask(f"{self._path}/next", token=token)
            if answer and (seat := (answer["room"], answer["side"])) not in seats:
                last_seat = next(reversed(seats), None)
                self._record.seats.note(entrant, seat)
                self._tasks.create_task(self._room(seat[0]).sit(token, seat[1]))
                if last_seat:
                    await self._look_for_overlap(entrant, last_seat[0], seat[0])
            await asyncio.sleep(self._rng.uniform(0.1, 0.9))

    async def _look_for_overlap(self, entrant, *rooms):
        """Both have begun and neither can begin again, so if both are playing, they overlap."""
        for room in rooms:
            if (await self._site.ask(f"/api/rooms/{room}"))["state"]["status"] == "over":
                return
        fault = "one match at a time", f"entrant {entrant} is playing in {rooms}"
        self._record.breaches.setdefault(fault, time.monotonic())

    def _room(self, room_id):
        if room_id not in self._rooms:
            self._rooms[room_id] = ClockedRoom(self._scene, room_id, self._game)
        return self._rooms[room_id]


class Parties(Scene):
    MUST_HAPPEN = in_both_games("party results")

    async def set_up(self):
        self._parties = []
        for game in GAMES:
            options = {"clock": CLOCK, **OPTIONS[game]}
            made = await self.site.ask("/api/parties", game=game, minutes=60, options=options)
            self._parties.append(PlayedParty(self, game, made["code"], made["token"]))

    async def play(self):
        await asyncio.gather(*(party.play() for party in self._parties))

    def happened(self):
        return sum((party.happened() for party in self._parties), Counter())

    async def judge(self, verdict):
        await asyncio.gather(*(party.judge(verdict) for party in self._parties))
