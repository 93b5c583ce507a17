"""Presence, as one node counts it and tells the others."""

import struct
from time import monotonic

from punball.protocol.messages import Presence
from punball.rooms import node_messages
from punball.rooms.audience import Audience
from punball.rooms.client import Client
from punball.rooms.node_messages import ConnectionCounts
from tests.support.client import eventually


def counts_in(published):
    return [node_messages.decode_counts(node_messages.sender_and_body(m)[1]) for m in published]


async def test_clients_who_leave_after_their_actor_has_ended_are_not_subtracted_twice():
    audience = Audience((published := []).append, None)
    audience.add(watcher := Client(lambda _: None, None, None))
    audience.close()
    audience.remove(watcher)
    assert audience.presence() == Presence((False, False), 0)
    assert counts_in(published) == [ConnectionCounts(watchers=1), ConnectionCounts()]


async def test_a_client_is_sent_presence_at_most_once_a_second():
    audience, sent_at = Audience(lambda _: None, None), []
    began = monotonic()
    audience.add(Client(lambda _: sent_at.append(monotonic()), None, None))
    for _ in range(3):
        audience.add(Client(lambda _: None, None, None))
    await eventually(lambda: len(sent_at) == 2)
    audience.close()
    assert sent_at[1] - began >= 1


async def test_on_a_busy_node_only_a_ticks_last_aim_is_published_and_none_after_its_end():
    published, waiting = [], []
    audience = Audience(published.append, waiting.append)
    audience.on_node_message(b"c" + b"far node" + struct.pack("!III", 0, 1, 0))

    def relayed_by_next_tick(*frames):
        published.clear()
        for frame in frames:
            audience.relay(frame, None, droppable=frame != b"end")
        while waiting:
            waiting.pop(0)()
        return [node_messages.sender_and_body(message)[1] for message in published]

    assert relayed_by_next_tick(b"aim 1", b"aim 2") == [b"aim 2"]
    assert relayed_by_next_tick(b"aim 3", b"end") == [b"end"]
    assert relayed_by_next_tick(b"end", b"press") == [b"end", b"press"]
    audience.close()
