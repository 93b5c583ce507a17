"""What the nodes that serve one room publish to each other on its channel. Any may be lost.

A message's first byte is its kind, and a node ignores kinds that it does not know. Two releases
may share a channel, so the layout of a kind never changes.
"""

import secrets
from struct import Struct
from typing import NamedTuple

COMMITTED = b"t"
"""Published by commit.lua. The room's new etag follows."""
STEP = b"p"
"""Published by commit.lua just before that. `_STEP` follows, then the diff and the position."""
COUNTS = b"c"
"""The sending node's id follows, then its `ConnectionCounts`."""
RELAY = b"r"
"""The sending node's id follows, then a frame to write to every client."""
DROPPABLE_RELAY = b"s"
"""Like `RELAY`, for a frame that a node with a large audience may drop."""
ROLL_CALL = b"q"
"""The asking node's id follows. Every node that serves the room answers, that one included."""
IN_VIEW = b"a"
"""The answer. Like `COUNTS`, but of only the sockets whose page is in view."""

THIS_NODE = secrets.token_bytes(8)
_COUNTS = Struct("!III")
_STEP = Struct("!xH8sI")
"""After the kind: the position's format, the etag of the one before it, and the diff's size."""


class ConnectionCounts(NamedTuple):
    """How many sockets one node has open to one room."""

    side_0: int = 0
    side_1: int = 0
    watchers: int = 0


class CommittedStep(NamedTuple):
    format: int
    parent: bytes
    diff: bytes
    position: bytes


def decode_step(message: bytes) -> CommittedStep:
    stored_format, parent, diff_size = _STEP.unpack_from(message)
    end = _STEP.size + diff_size
    return CommittedStep(stored_format, parent, message[_STEP.size : end], message[end:])


def encode_counts(counts: ConnectionCounts) -> bytes:
    return COUNTS + THIS_NODE + _COUNTS.pack(*counts)


def encode_roll_call() -> bytes:
    return ROLL_CALL + THIS_NODE


def encode_in_view(counts: ConnectionCounts) -> bytes:
    return IN_VIEW + THIS_NODE + _COUNTS.pack(*counts)


def decode_counts(body: bytes) -> ConnectionCounts:
    return ConnectionCounts(*_COUNTS.unpack_from(body))


def encode_relay(frame: bytes, droppable: bool) -> bytes:
    return (DROPPABLE_RELAY if droppable else RELAY) + THIS_NODE + frame


def sender_and_body(message: bytes) -> tuple[bytes, bytes]:
    return message[1:9], message[9:]
