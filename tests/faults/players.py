"""Rooms of both games, each played by tabs that race each other, and watched."""

import asyncio
from contextlib import suppress

from tests.faults.record import Record
from tests.faults.tab import Tab
from tests.support.client import merge_patch
from tests.support.table import random_action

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

    def __init__(self, room, mode, node_urls, rng):
        self.record, self._rng = Record(room.room), rng
        seats = [(room.token, (0, 1) if mode == "local" else (0,))]
        seats += [(room.guest, (1,))] * bool(room.guest)
        self._players = [
            (Tab(node_urls, self.record, rng, token), sides) for token, sides in seats * 2
        ]
        self.tabs = [tab for tab, _ in self._players] + [Tab(node_urls, self.record, rng)]
        self.playing = True

    @classmethod
    async def create(cls, api, number, node_urls, rng):
        game, mode, options = KINDS[number % len(KINDS)]
        room = await api.create(mode, game, f"P{number}", **options)
        return cls(await api.join(room) if room.invite else room, mode, node_urls, rng)

    @property
    def seq(self):
        return min(tab.seq for tab in self.tabs)

    async def play(self):
        """Returns once `playing` is cleared and every action has its final answer."""
        await asyncio.gather(*(self._play(tab, sides) for tab, sides in self._players))

    async def _play(self, tab, sides):
        while self.playing:
            await asyncio.sleep(self._rng.uniform(0, 0.15))
            if action := tab.state and self._choose(tab.state, sides):
                await tab.act(action, tab.seq)
            else:
                tab.changed.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(tab.changed.wait(), 0.5)

    def _choose(self, state, sides):
        if state["status"] == "over":
            return None if state.get("rematch", [False] * 2)[sides[0]] else {"do": "rematch"}
        if self._rng.random() < (0.08 if "run" in state else 0.005):
            return {"do": "resign"}
        if state["turn"] not in sides:
            return None
        action = random_action(state, self._rng)
        return action | {"hold_ms": self._rng.uniform(0, 100)} if "hold_ms" in action else action

    async def read_log(self, api):
        """The server's own record must agree with the clients'."""
        log = await api.get(f"/api/rooms/{self.record.room}/log")
        self.record.position(log["seq"], state := log["state"])
        for diff in log["diffs"]:
            self.record.diff(diff, state := merge_patch(state, diff["patch"]))
