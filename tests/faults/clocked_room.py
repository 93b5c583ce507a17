"""A room with a clock, whose players sometimes let it run out, or act just as it does."""

import asyncio
import time
from collections import Counter
from typing import NamedTuple

import httpx

from tests.faults.clock_checker import check_clock
from tests.faults.record import Record, now_ms
from tests.faults.tab import Tab, quick_action

CLOCK = 5
RACE_MS = -25, 10
"""From the deadline, when a racing player acts."""


class Habits(NamedTuple):
    """How likely a side is to spend a turn in each way."""

    play: float = 0
    race: float = 0
    idle: float = 0
    resign: float = 0


BRISK = Habits(play=80, race=2, idle=2, resign=16)
"""For the queue and parties, which need many short matches."""


class ClockedRoom:
    def __init__(self, scene, room_id, game, habits=(BRISK, BRISK)):
        self.record = Record(room_id, game)
        self.final = None
        """The server's answer for the room, once it has been judged."""
        self._scene, self._site, self._rng = scene, scene.site, scene.new_rng()
        self._first_seen = time.monotonic()
        self._habits, self._plans = habits, {}
        self._tabs, self._races = [], Counter()

    async def sit(self, token, side):
        """Play in a new tab: a `paired` match to its end, or rematches until the scene ends."""
        tab = Tab(self._site.node_urls, self.record, self._rng, token)
        self._tabs.append(tab)
        following = self._site.spawn(tab.follow())
        playing = self._site.spawn(self._play(tab, side))
        await asyncio.wait([following, playing], return_when=asyncio.FIRST_COMPLETED)
        playing.cancel()
        if tab.sides not in (None, [side]):
            self.record.breaches.append(f"the token for side {side} holds {tab.sides}")
        if tab.state and tab.state["mode"] == "paired":
            following.cancel()

    async def read_log(self):
        """A tab that was cut off gets a snapshot, so only the log shows what it missed."""
        self.record.log(await self._site.ask(f"/api/rooms/{self.record.room}/log"))

    def happened(self):
        return self.record.happened() + self._races

    async def judge(self, verdict):
        """The clock may still be running, so nothing is awaited between reading and checking."""
        api, asked_ms = self._site.api, None

        async def is_at_rest():
            nonlocal asked_ms
            asked_ms, self.final = now_ms(), await api.position(self.record)
            state = self.final["state"]
            is_overdue = state.get("deadline", asked_ms) < asked_ms
            return not is_overdue and all(tab.state == state for tab in self._tabs)

        try:
            self.record.log(await api.get(f"/api/rooms/{self.record.room}/log"))
        except httpx.HTTPStatusError as error:
            if not verdict.excused([self._first_seen]):
                verdict.broken("never lost", self.record.room, error.response.text)
            return
        await self._scene.settle(is_at_rest)
        verdict.check_room(self.record, self.final, [(tab.seq, tab.state) for tab in self._tabs])
        check_clock(verdict, self.record, self.final, asked_ms)

    async def _play(self, tab, side):
        while not self._is_done(tab.state):
            await asyncio.sleep(self._rng.uniform(0, 0.15))
            state = tab.state
            if state is None or self._is_done(state):
                await tab.wait_for_news(0.1)
            elif state["status"] == "over" and not state.get("rematch", [False] * 2)[side]:
                seq = tab.seq
                await self.read_log()  # A rematch begins a new one.
                await tab.act({"do": "rematch"}, seq)
            elif state["status"] == "playing" and state["turn"] == side:
                await self._take_turn(tab)
            else:
                await tab.wait_for_news()

    def _is_done(self, state):
        if state and state["mode"] == "paired":
            return state["status"] == "over"
        return state is not None and not self._scene.playing

    async def _take_turn(self, tab):
        seq, state = tab.seq, tab.state
        deadline = state["deadline"]
        # Kept by deadline, so that all the tabs of a seat agree.
        [drawn] = self._rng.choices(Habits._fields, self._habits[state["turn"]])
        plan = self._plans.setdefault(deadline, drawn) if self._scene.playing else "resign"
        if plan == "resign":
            await tab.act({"do": "resign"}, seq)
        elif plan == "play":
            await tab.act(quick_action(state, self._rng), seq)
        elif plan == "idle" or deadline - now_ms() > 1000:
            await tab.wait_for_news()
        else:
            action = quick_action(state, self._rng)
            await asyncio.sleep((deadline + self._rng.uniform(*RACE_MS) - now_ms()) / 1000)
            answer = await tab.act(action, seq)
            self._races["actions at the deadline", self.record.game] += 1
            if answer["t"] != "refused":
                self._races["actions that beat the timeout", self.record.game] += 1
