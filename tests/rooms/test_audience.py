"""Presence, as one node counts it and tells the others."""

from punball.protocol.messages import Presence
from punball.rooms import node_messages
from punball.rooms.audience import Audience
from punball.rooms.client import Client
from punball.rooms.node_messages import ConnectionCounts


def counts_in(published):
    return [node_messages.decode_counts(node_messages.sender_and_body(m)[1]) for m in published]


async def test_clients_who_leave_after_their_actor_has_ended_are_not_subtracted_twice():
    audience = Audience((published := []).append)
    audience.add(watcher := Client(lambda _: None, None, None))
    audience.close()
    audience.remove(watcher)
    assert audience.presence() == Presence((False, False), 0)
    assert counts_in(published) == [ConnectionCounts(watchers=1), ConnectionCounts()]
