"""Rooms of both games with no clock, each played by tabs that race each other, and watched."""

import asyncio
from collections import Counter

from tests.faults.checker import Verdict, waits_for_bot
from tests.faults.record import Record
from tests.faults.scene import Scene, in_both_games
from tests.faults.tab import Tab, quick_action

ROOMS = 12
KINDS = [
    ("punball", "friend", {"timing": "off", "map": "long-lake"}),
    ("punball", "bot", {}),
    ("paperballs", "bot", {"level": "easy", "size": 4}),
    ("punball", "local", {"timing": "relaxed"}),
    ("paperballs", "friend", {"size": 3}),
    ("punball", "bot", {"timing": "off", "round": 5}),
]


class PlayedRoom:
    """One room. Each seat is open in two tabs, and both of them play."""

    def __init__(self, room, game, mode, node_urls, rng):
        self.record, self._rng = Record(room.room, game), rng
        seats = [(room.token, (0, 1) if mode == "local" else (0,))]
        seats += [(room.guest, (1,))] * bool(room.guest)
        self._players = [
            (Tab(node_urls, self.record, rng, token), sides) for token, sides in seats * 2
        ]
        self.tabs = [tab for tab, _ in self._players] + [Tab(node_urls, self.record, rng)]

    @classmethod
    async def create(cls, api, number, node_urls, rng):
        game, mode, options = KINDS[number % len(KINDS)]
        room = await api.create(mode, game, f"P{number}", **options)
        return cls(await api.join(room) if room.invite else room, game, mode, node_urls, rng)

    @property
    def seq(self):
        return min(tab.seq for tab in self.tabs)

    async def play(self, scene):
        await asyncio.gather(*(self._play(scene, tab, sides) for tab, sides in self._players))

    async def _play(self, scene, tab, sides):
        while scene.playing:
            await asyncio.sleep(self._rng.uniform(0, 0.15))
            if action := tab.state and self._choose(tab.state, sides, scene.may_resign):
                await tab.act(action, tab.seq)
            else:
                await tab.wait_for_news()

    def _choose(self, state, sides, may_resign):
        if state["status"] == "over":
            return None if state.get("rematch", [False] * 2)[sides[0]] else {"do": "rematch"}
        if may_resign and self._rng.random() < (0.08 if "run" in state else 0.005):
            return {"do": "resign"}
        return quick_action(state, self._rng) if state["turn"] in sides else None


class Rooms(Scene):
    MUST_HAPPEN = (
        *in_both_games("receipted actions", "races lost as stale", "bot actions"),
        ("leaderboard rows", "punball"),
    )

    async def set_up(self):
        site, self.may_resign = self.site, True
        self._rooms = [
            await PlayedRoom.create(site.api, number, site.node_urls, self.new_rng())
            for number in range(ROOMS)
        ]
        self._records = [played.record for played in self._rooms]
        for played in self._rooms:
            for tab in played.tabs:
                site.spawn(tab.follow())

    async def play(self):
        await asyncio.gather(*(played.play(self) for played in self._rooms))

    def happened(self):
        return sum((record.happened() for record in self._records), Counter())

    def nodes_by_room(self):
        """How many web nodes have a tab of each room just now."""
        return {
            played.record.room: len({tab.node_url for tab in played.tabs} - {None})
            for played in self._rooms
        }

    def waiting_for_bots(self):
        """The game of each room whose bot is to move."""
        return {
            played.record.room: played.record.game
            for played in self._rooms
            if all(tab.state and waits_for_bot(tab.state) for tab in played.tabs)
        }

    async def every_room_moves(self):
        """Whether every tab of every room sees a new action, within the site's patience."""
        marks = {played: max(tab.seq for tab in played.tabs) for played in self._rooms}
        return await self.settle(lambda: all(played.seq > mark for played, mark in marks.items()))

    async def judge(self, verdict):
        async def is_posted():
            trial = Verdict(verdict.failovers)
            trial.check_leaderboard(self._records, await self._leaderboard())
            return not trial.violations

        await self.settle(self._is_at_rest)
        await self.settle(is_posted)
        for played in self._rooms:
            played.record.log(await self.site.api.get(f"/api/rooms/{played.record.room}/log"))
            final = await self.site.api.position(played.record)
            verdict.check_room(played.record, final, [(t.seq, t.state) for t in played.tabs])
        verdict.check_leaderboard(self._records, await self._leaderboard())

    async def _is_at_rest(self):
        for played in self._rooms:
            state = (await self.site.api.position(played.record))["state"]
            if waits_for_bot(state) or any(tab.state != state for tab in played.tabs):
                return False
        return True

    async def _leaderboard(self):
        rows, get = [], self.site.api.get
        while page := (await get("/api/leaderboard", limit=100, offset=len(rows)))["rows"]:
            rows += page
        return rows
