"""One browser tab: a client that reconnects and resends as the contract says, and keeps notes."""

import asyncio
from contextlib import suppress
from itertools import count

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from tests.faults.site import back_off
from tests.support.client import merge_patch
from tests.support.table import random_action

# The page's own figures.
PING_AFTER_S = 2.5
REPLACE_AFTER_S = 9
RESEND_AFTER_S = 2.5

FATAL_CLOSES = {4400, 4403, 4404}
NOT_FINAL = {"unavailable", "rate_limited", "no_press", "bad_timing"}


def quick_action(state, rng):
    """A random action, whose wind-up is short."""
    action = random_action(state, rng)
    return action | {"hold_ms": rng.uniform(0, 100)} if "hold_ms" in action else action


class Tab:
    def __init__(self, node_urls, record, rng, token=None):
        """`node_urls` is a list of the web nodes' URLs, which may change."""
        self.seq, self.state, self.sides = -1, None, None
        self._changed = asyncio.Event()
        self._node_urls, self._record, self._rng, self._token = node_urls, record, rng, token
        self._socket = self.close_code = None
        self.node_url = None
        """The node that it is connected to, if any."""
        self._answers = {}

    async def follow(self):
        """Runs until it is cancelled, or the server closes it with a code that means give up."""
        failures = 0
        while True:
            url = self._rng.choice(self._node_urls)
            with suppress(OSError, TimeoutError, WebSocketException):
                socket = await connect(
                    f"ws{url.removeprefix('http')}/ws/{self._record.room}",
                    open_timeout=REPLACE_AFTER_S,
                    ping_interval=None,
                    compression=None,
                    proxy=None,
                )
                try:
                    await self._listen(socket, url)
                finally:
                    failures = 0 if self._socket else failures
                    self._socket = self.node_url = None
                    socket.transport.abort()
                    self.close_code = socket.close_code
            if self.close_code in FATAL_CLOSES:
                return self._record.breaches.append(f"closed with {self.close_code}")
            await back_off(self._rng, failures)
            failures += 1

    async def wait_for_news(self, seconds=0.5):
        self._changed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    async def act(self, action, seq):
        """Send it until there is a final answer, and return that."""
        message = {"t": "act", "id": self._rng.randbytes(8).hex(), "seq": seq, "action": action}
        answers = self._answers[message["id"]] = asyncio.Queue()
        timed = "hold_ms" in action and self.state["options"]["timing"] != "off"
        for failures in count():
            if timed:
                await self._send({"t": "press", "unit": action["unit"], "do": action["do"]})
                await asyncio.sleep(action["hold_ms"] / 1000)
            await self._send(message)
            if not timed and self._rng.random() < 0.1:
                await self._send(message)  # a double tap
            with suppress(TimeoutError):
                async with asyncio.timeout(RESEND_AFTER_S):
                    answer = await answers.get()
                if answer and answer.get("code") not in NOT_FINAL:
                    break
                if answer:
                    await back_off(self._rng, failures)
        del self._answers[message["id"]]
        if answer["t"] != "refused":
            self._record.receipted.add(message["id"])
        elif answer["code"] == "stale":
            self._record.lost_races.add(message["id"])
        return answer

    async def _send(self, message):
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(msgpack.packb(message))

    async def _listen(self, socket, url):
        await socket.send(msgpack.packb({"t": "hello", "v": 1, "token": self._token}))
        while True:
            try:
                async with asyncio.timeout(PING_AFTER_S):
                    frame = await socket.recv()
            except TimeoutError:
                await socket.send(msgpack.packb({"t": "ping"}))
                async with asyncio.timeout(REPLACE_AFTER_S - PING_AFTER_S):
                    frame = await socket.recv()
            message = msgpack.unpackb(frame)
            self._take(message)
            if message["t"] == "snapshot" and not self._socket:
                self._socket, self.node_url = socket, url
                for answers in self._answers.values():
                    answers.put_nowait(None)  # no answer will come on the old socket

    def _take(self, message):
        match message:
            case {"t": "welcome", "sides": sides}:
                self.sides = sides
            case {"t": "snapshot", "seq": seq, "state": state}:
                self.seq, self.state = seq, state
                self._record.position(seq, state)
                self._changed.set()
            case {"t": "diff", "seq": seq, "patch": patch}:
                if seq != self.seq + 1:
                    self._record.breaches.append(f"diff {seq} came after {self.seq}")
                before = self.state
                self.seq, self.state = seq, merge_patch(before, patch)
                self._record.diff(message, before, self.state)
                self._changed.set()
            case {"t": "done", "id": action_id, "seq": seq}:
                self._record.commit(seq, action_id)
            case {"t": "refused", "code": "malformed" | "not_seated"}:
                self._record.breaches.append(f"a sound action was refused: {message}")
        if answers := self._answers.get(message.get("id")):
            answers.put_nowait(message)
