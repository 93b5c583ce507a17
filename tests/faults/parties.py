"""One party after another in each game, from start to podium, with hosts who keep pausing."""

import asyncio
import time
from collections import Counter

import httpx

from tests.faults.clocked_room import CLOCK, ClockedRoom
from tests.faults.pairing_checker import PartyRecord, check_party, faults_of_standings
from tests.faults.scene import GAMES, Scene, in_both_games

ENTRANTS = 7
"""The last one joins late."""
OPTIONS = {"punball": {"timing": "off"}, "paperballs": {"size": 3}}
ENDED_AFTER_S = [5, 10, 20, 90]
"""When the host presses End. The party's own minute is up before the last of these."""


class PlayedParty:
    def __init__(self, scene, game):
        self._scene, self._site, self._rng = scene, scene.site, scene.new_rng()
        self._game, self._rooms, self._counts = game, {}, Counter()
        self._record = self._path = self._host_token = self._status = self._refusal = None
        self._admitted_at = []
        """When the party was made, and when each entrant joined."""

    async def play(self):
        options = {"clock": CLOCK, **OPTIONS[self._game]}
        made = await self._site.ask("/api/parties", game=self._game, minutes=1, options=options)
        self._record, self._host_token = PartyRecord(made["code"]), made["token"]
        self._path = f"/api/parties/{made['code']}"
        self._admitted_at.append(time.monotonic())
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self._tasks.create_task(self._show_standings())
                await self._host()
        except* httpx.HTTPStatusError as errors:
            self._refusal = errors.exceptions[0].response

    def happened(self):
        return sum((room.happened() for room in self._rooms.values()), self._counts)

    async def judge(self, verdict):
        if self._refusal:
            is_forgotten = self._refusal.status_code in (403, 404)
            if not (is_forgotten and any(verdict.excused([at]) for at in self._admitted_at)):
                verdict.broken("never lost", self._path, self._refusal.text)
        elif self._record:
            party = await self._site.api.get(self._path)
            for match in party["matches"]:
                self._room(match["room"])
            results = {}
            for room_id, room in list(self._rooms.items()):
                await room.judge(verdict)
                if room.final:
                    results[room_id] = room.final["state"].get("result")
            check_party(verdict, self._record, party, results)

    async def _host(self):
        """A command is repeated for as long as the screen shows that it is needed."""
        await asyncio.gather(*(self._join() for _ in range(ENTRANTS - 1)))
        await self._command("start")
        await asyncio.sleep(0.5)
        await self._join()
        ends_at = time.monotonic() + self._rng.choice(ENDED_AFTER_S)
        while self._status != "over":
            await asyncio.sleep(0.3)
            if not self._scene.playing or time.monotonic() > ends_at:
                await self._command("end")
            elif self._status in ("waiting", "paused"):
                await self._command("start" if self._status == "waiting" else "resume")
            elif self._rng.random() < 0.05:
                await self._command("pause")

    async def _command(self, verb):
        await self._site.ask(f"{self._path}/host", token=self._host_token, do=verb)

    async def _show_standings(self):
        while self._status != "over":
            party = await self._site.ask(self._path)
            for fault in faults_of_standings(party):
                self._record.breaches.setdefault(fault, time.monotonic())
            for match in party["matches"]:
                if "result" in match:
                    self._record.results.note(match["room"], match["result"].get("winner"))
            scored = [match for match in party["matches"] if not match.get("final")]
            self._counts["party results", self._game] = sum("result" in each for each in scored)
            self._status = party["status"]
            await asyncio.sleep(0.3)
        self._counts["podiums", self._game] += 1

    async def _join(self):
        token = self._rng.randbytes(16).hex()
        twice = (self._site.ask(f"{self._path}/join", token=token) for _ in range(2))
        for answer in await asyncio.gather(*twice):
            self._record.entrants.note(token, answer["entrant"])
        self._admitted_at.append(time.monotonic())
        for _ in range(2):
            self._tasks.create_task(self._keep_asking(token, answer["entrant"]))

    async def _keep_asking(self, token, entrant):
        """It asks during a match too, as a second tab would."""
        seats = self._record.seats[entrant]
        while self._status != "over":
            answer = await self._site.ask(f"{self._path}/next", token=token)
            if answer and (seat := (answer["room"], answer["side"])) not in seats:
                last_seat = next(reversed(seats), None)
                self._record.seats.note(entrant, seat)
                self._tasks.create_task(self._room(seat[0]).sit(token, seat[1]))
                if last_seat:
                    await self._look_for_overlap(entrant, last_seat[0], seat[0])
            await asyncio.sleep(self._rng.uniform(0.1, 1.5))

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

    async def play(self):
        await asyncio.gather(*map(self._keep_partying, GAMES))

    def happened(self):
        return sum((party.happened() for party in self._parties), Counter())

    async def judge(self, verdict):
        for party in list(self._parties):
            await party.judge(verdict)

    async def _keep_partying(self, game):
        while self.playing:
            self._parties.append(party := PlayedParty(self, game))
            await party.play()
