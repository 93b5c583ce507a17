"""Who is in a room, on this node and on others, and how to reach them all."""

import asyncio
from collections.abc import Callable
from time import monotonic

from . import limits, notes
from .client import Client
from .frames import frame
from .messages import Presence
from .notes import Heads

PRESENCE_GAP = 1.0
"""The least time between two `presence` messages to one client."""
NODE_SILENCE = 7.0
"""A node that has not repeated its count for this long is taken for dead."""
_SETTLING = 0.1
_CROWD = 100


class Audience:
    __slots__ = (
        "_bot_online",
        "_elsewhere",
        "_publish",
        "_spared_at",
        "_timer",
        "clients",
        "count",
        "heads",
    )

    def __init__(self, publish: Callable[[bytes], None]) -> None:
        self.clients: set[Client] = set()
        self.heads = Heads()
        self.count = notes.count(self.heads)
        """The note that other nodes were last sent."""
        self._publish = publish
        self._elsewhere: dict[bytes, tuple[Heads, float]] = {}
        self._bot_online = False
        self._spared_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def add(self, client: Client) -> None:
        first = not self.clients
        self.clients.add(client)
        self._tally(client, +1)
        if first:
            self._announce()
        client.told, client.told_at = self.presence(), monotonic()
        client.send(client.told)

    def remove(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            self._tally(client, -1)

    def broadcast(self, data: bytes) -> None:
        for client in self.clients:
            client.write(data)

    def relay(self, data: bytes, sender: Client, *, spare: bool = False, then: bytes = b"") -> None:
        """Pass a frame that is not stored to all but its sender. A crowd gets fewer spare ones.

        `then` follows it in the same write, to this node's clients and the sender too.
        """
        self._pass_on(data + then, sender, spare)
        if then:
            sender.write(then)
        if self._elsewhere:
            self._publish(notes.relay(data, spare))

    def hear(self, note: bytes) -> None:
        node, body = notes.sender_and_body(note)
        if node == notes.THIS_NODE:
            return
        if note.startswith((notes.RELAY, notes.SPARE)):
            self._pass_on(body, None, note.startswith(notes.SPARE))
        elif note.startswith(notes.COUNT):
            self._hear_count(node, notes.read_heads(body))

    def refresh(self, bot_online: bool) -> None:
        """Call every few seconds."""
        if bot_online != self._bot_online:
            self._bot_online = bot_online
            self._changed()
        for node, (_, heard_at) in list(self._elsewhere.items()):
            if monotonic() - heard_at > NODE_SILENCE:
                del self._elsewhere[node]
                self._changed()

    def presence(self) -> Presence:
        everywhere = zip(self.heads, *(heads for heads, _ in self._elsewhere.values()), strict=True)
        side_0, side_1, watchers = map(sum, everywhere)
        return Presence((side_0 > 0, side_1 > 0 or self._bot_online), watchers)

    def disperse(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.heads = Heads()
        self._announce()

    def _pass_on(self, data: bytes, sender: Client | None, spare: bool) -> None:
        if spare and len(self.clients) > _CROWD:
            if monotonic() < self._spared_at + len(self.clients) / limits.AIMS_SHOWN_A_SECOND:
                return
            self._spared_at = monotonic()
        for client in self.clients:
            if client is not sender:
                client.write(data)

    def _hear_count(self, node: bytes, heads: Heads) -> None:
        known = self._elsewhere.pop(node, None)
        if any(heads):
            self._elsewhere[node] = heads, monotonic()
            if known is None:
                self._publish(self.count)
        if known is None or known[0] != heads:
            self._changed()

    def _tally(self, client: Client, step: int) -> None:
        side_0, side_1, watchers = self.heads
        self.heads = Heads(
            side_0 + step * (0 in client.sides),
            side_1 + step * (1 in client.sides),
            watchers + step * (not client.sides),
        )
        self._changed()

    def _announce(self) -> None:
        if (count := notes.count(self.heads)) != self.count:
            self.count = count
            self._publish(count)

    def _changed(self) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(_SETTLING, self._tell)

    def _tell(self) -> None:
        self._timer = None
        self._announce()
        presence, now = self.presence(), monotonic()
        data = frame(presence)
        for client in self.clients:
            if client.told == presence:
                continue
            if now - client.told_at < PRESENCE_GAP:
                self._changed()
            else:
                client.told, client.told_at = presence, now
                client.write(data)
