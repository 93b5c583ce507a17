"""Everyone connected to a room, on this node and on others: broadcasts, relays and presence."""

import asyncio
from collections.abc import Callable
from time import monotonic

from ..protocol import limits
from ..protocol.frames import frame
from ..protocol.messages import Presence
from . import node_messages
from .client import Client
from .node_messages import DROPPABLE_RELAY, RELAY, ConnectionCounts

PRESENCE_GAP_SECONDS = 1.0
"""The least time between two `presence` messages to one client."""
NODE_TIMEOUT_SECONDS = 7.0
"""Another node's clients stop counting once it has not repeated its counts for this long."""
_DEBOUNCE_SECONDS = 0.1
_LARGE_AUDIENCE = 100


class Audience:
    __slots__ = (
        "_at_next_tick",
        "_bot_online",
        "_counts",
        "_droppable_sent_at",
        "_other_nodes",
        "_publish",
        "_timer",
        "_unpublished",
        "clients",
        "counts_message",
    )

    def __init__(
        self, publish: Callable[[bytes], None], at_next_tick: Callable[[Callable[[], None]], None]
    ) -> None:
        """`publish` sends a message to the room's other nodes. See `Ticker` for `at_next_tick`."""
        self.clients: dict[Client, Callable[[bytes], None]] = {}
        """Each with its `write`, so that a broadcast reads one table, and none of the clients."""
        self._counts = ConnectionCounts()
        self.counts_message = node_messages.encode_counts(self._counts)
        """This node's counts as they were last published. The hub's checks repeat them."""
        self._publish, self._at_next_tick = publish, at_next_tick
        self._unpublished = b""
        self._other_nodes: dict[bytes, tuple[ConnectionCounts, float]] = {}
        """By node id, its counts and when they last arrived."""
        self._bot_online = False
        self._droppable_sent_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def add(self, client: Client) -> None:
        first = not self.clients
        self.clients[client] = client.write
        self._count(client, +1)
        if first:
            self._publish_counts()
        client.presence, client.presence_sent_at = self.presence(), monotonic()
        client.send(client.presence)

    def remove(self, client: Client) -> None:
        if self.clients.pop(client, None):
            self._count(client, -1)

    def broadcast(self, data: bytes) -> None:
        """Write to this node's clients. Other nodes read a commit's diff from the log."""
        for write in self.clients.values():
            write(data)

    def relay(
        self, data: bytes, sender: Client, *, droppable: bool = False, then: bytes = b""
    ) -> None:
        """Send a frame that is not stored to everyone but its sender, on every node.

        A large audience gets only some of the `droppable` frames. `then` is a frame to broadcast
        right after this one, which saves a write for each client.
        """
        self._write_to_others(data + then, sender, droppable)
        if then:
            sender.write(then)
        if self._other_nodes:
            # A droppable frame is replaced by whatever follows it within a tick.
            self._unpublished = node_messages.encode_relay(data, droppable)
            if droppable:
                self._at_next_tick(self._publish_relay)
            else:
                self._publish_relay()

    def on_node_message(self, message: bytes) -> None:
        node, body = node_messages.sender_and_body(message)
        if message.startswith(node_messages.ROLL_CALL):
            self._publish(node_messages.encode_in_view(self._seats_in_view()))
        elif node == node_messages.THIS_NODE:
            return
        elif message.startswith((RELAY, DROPPABLE_RELAY)):
            self._write_to_others(body, None, message.startswith(DROPPABLE_RELAY))
        elif message.startswith(node_messages.COUNTS):
            self._on_counts(node, node_messages.decode_counts(body))

    def refresh(self, bot_online: bool) -> None:
        """Note whether the bot is online, and forget silent nodes. Call it every few seconds."""
        if bot_online != self._bot_online:
            self._bot_online = bot_online
            self._schedule_presence()
        for node, (_, arrived_at) in list(self._other_nodes.items()):
            if monotonic() - arrived_at > NODE_TIMEOUT_SECONDS:
                del self._other_nodes[node]
                self._schedule_presence()

    def presence(self) -> Presence:
        others = (counts for counts, _ in self._other_nodes.values())
        side_0, side_1, watchers = map(sum, zip(self._counts, *others, strict=True))
        return Presence((side_0 > 0, side_1 > 0 or self._bot_online), watchers)

    def close(self) -> None:
        """Tell the other nodes that this one has nobody in the room any more."""
        if self._timer:
            self._timer.cancel()
        self.clients.clear()  # Their sockets close later, and must not be subtracted again.
        self._counts = ConnectionCounts()
        self._publish_counts()

    def _publish_relay(self) -> None:
        if self._unpublished:
            self._publish(self._unpublished)
            self._unpublished = b""

    def _write_to_others(self, data: bytes, sender: Client | None, droppable: bool) -> None:
        if droppable and len(self.clients) > _LARGE_AUDIENCE:
            gap = len(self.clients) / limits.AIM_FRAMES_PER_SECOND
            if monotonic() < self._droppable_sent_at + gap:
                return
            self._droppable_sent_at = monotonic()
        for client, write in self.clients.items():
            if client is not sender:
                write(data)

    def _on_counts(self, node: bytes, counts: ConnectionCounts) -> None:
        known = self._other_nodes.pop(node, None)
        if any(counts):
            self._other_nodes[node] = counts, monotonic()
            if known is None:  # It has just subscribed, so it has not seen this node's counts.
                self._publish(self.counts_message)
        if known is None or known[0] != counts:
            self._schedule_presence()

    def _seats_in_view(self) -> ConnectionCounts:
        sides = [side for client in self.clients if client.visible for side in client.sides]
        return ConnectionCounts(sides.count(0), sides.count(1))

    def _count(self, client: Client, step: int) -> None:
        side_0, side_1, watchers = self._counts
        self._counts = ConnectionCounts(
            side_0 + step * (0 in client.sides),
            side_1 + step * (1 in client.sides),
            watchers + step * (not client.sides),
        )
        self._schedule_presence()

    def _publish_counts(self) -> None:
        if (message := node_messages.encode_counts(self._counts)) != self.counts_message:
            self.counts_message = message
            self._publish(message)

    def _schedule_presence(self) -> None:
        if self._timer is None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_DEBOUNCE_SECONDS, self._send_presence)

    def _send_presence(self) -> None:
        self._timer = None
        self._publish_counts()
        presence, now = self.presence(), monotonic()
        data = frame(presence)
        for client in self.clients:
            if client.presence == presence:
                continue
            if now - client.presence_sent_at < PRESENCE_GAP_SECONDS:
                self._schedule_presence()
            else:
                client.presence, client.presence_sent_at = presence, now
                client.write(data)
