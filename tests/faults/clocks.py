"""Friends' games on the shortest clock."""

import asyncio
from collections import Counter

from tests.faults.clocked_room import CLOCK, ClockedRoom, Habits
from tests.faults.scene import Scene, in_both_games

OPTIONS = {"punball": {"map": "mill-race", "timing": "off"}, "paperballs": {"size": 4}}
PROMPT, ABSENT, RACING = Habits(play=1), Habits(idle=1), Habits(race=1)
ERRATIC = Habits(play=6, race=2, idle=2, resign=0.3)
PAIRS = [(ABSENT, PROMPT), (RACING, RACING), (ERRATIC, ERRATIC), (ERRATIC, ERRATIC), None]
"""The habits in each game's rooms. Nobody ever connects to the last."""
RESTARTS = in_both_games("clocks restarted")


class Clocks(Scene):
    MUST_HAPPEN = in_both_games("timeouts", "losses on time", "actions at the deadline")

    async def set_up(self):
        self._rooms, self._seats, api = [], [], self.site.api
        for game, options in OPTIONS.items():
            for habits in PAIRS:
                made = await api.join(await api.create("friend", game, clock=CLOCK, **options))
                self._rooms.append(room := ClockedRoom(self, made.room, game, habits))
                if habits:
                    self._seats += [(room, made.token, 0), (room, made.guest, 1)] * 2

    async def play(self):
        await asyncio.gather(*(room.sit(token, side) for room, token, side in self._seats))

    async def expect_restarts(self):
        """After an outage. The clocks start again before any tab is back to see it."""

        async def are_restarted():
            await asyncio.gather(*(room.read_log() for room in self._rooms))
            return all(map(self.happened().get, RESTARTS))

        self.must_happen += RESTARTS
        await self.settle(are_restarted)

    def happened(self):
        return sum((room.happened() for room in self._rooms), Counter())

    async def judge(self, verdict):
        await asyncio.gather(*(room.judge(verdict) for room in self._rooms))
