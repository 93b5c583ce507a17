"""Strangers who queue, play and queue again. Some ask twice at once, and some give up."""

import asyncio
import time
from collections import Counter

from tests.faults.clocked_room import ClockedRoom
from tests.faults.pairing_checker import QueueRecord, check_queue
from tests.faults.scene import GAMES, Scene, in_both_games

SEEKERS = 5
"""For each game. The number is odd, so that somebody is usually waiting."""
LEAVES_AFTER_S = [0, 0.01, 0.05, 0.5, None, None, None, None]


class QuickMatch(Scene):
    MUST_HAPPEN = in_both_games("quick matches", "tickets withdrawn", "withdrawals too late")

    async def set_up(self):
        self._record, self._rooms, self._counts = QueueRecord(), {}, Counter()

    async def play(self):
        async with asyncio.TaskGroup() as self._requests:
            for game in GAMES * SEEKERS:
                self._requests.create_task(self._seek(game, self.new_rng()))

    def happened(self):
        return sum((room.happened() for room in self._rooms.values()), self._counts)

    async def judge(self, verdict):
        async def listed_rooms():
            return [entry["room"] for entry in (await self.site.api.get("/api/live"))["rooms"]]

        async def none_is_listed():
            return not await listed_rooms()

        for room in list(self._rooms.values()):
            await room.judge(verdict)
        await self.settle(none_is_listed)
        check_queue(verdict, self._record, await listed_rooms())

    async def _seek(self, game, rng):
        while self.playing:
            await asyncio.sleep(rng.uniform(0, 0.5))
            token, leaves_after = rng.randbytes(16).hex(), rng.choice(LEAVES_AFTER_S)
            asking = [
                self._requests.create_task(self._keep_asking(game, token))
                for _ in range(rng.choice([1, 2]))
            ]
            if leaves_after is None:
                await asyncio.wait(asking, return_when=asyncio.FIRST_COMPLETED)
            else:
                await asyncio.sleep(leaves_after)
            if leaves_after is not None or token not in self._record.seats:
                await self._leave(game, token)
            if token in self._record.seats:
                room, side = next(iter(self._record.seats[token]))
                await self._rooms[room].sit(token, side)
                await self._ask(game, token)  # A repeat must name the same room, even now.

    async def _keep_asking(self, game, token):
        while self.playing and token not in self._record.left and token not in self._record.seats:
            await self._ask(game, token)
            await asyncio.sleep(0.02)

    async def _ask(self, game, token):
        self._note(game, token, await self.site.ask("/api/queue", game=game, token=token))

    async def _leave(self, game, token):
        answer = await self.site.ask("/api/queue/leave", token=token)
        self._counts["withdrawals too late" if answer else "tickets withdrawn", game] += 1
        self._note(game, token, answer)
        if not answer:
            self._record.left[token] = time.monotonic()

    def _note(self, game, token, answer):
        if room := answer.get("room"):
            self._record.seats.note(token, (room, answer["side"]))
            if room not in self._rooms:
                self._rooms[room] = ClockedRoom(self, room, game)
                self._counts["quick matches", game] += 1
