"""What the nodes that serve one room tell each other on its channel. Any note may be lost.

A note's first byte is its kind, and a node ignores kinds that it does not know.
"""

import secrets
from struct import Struct
from typing import NamedTuple

TAG = b"t"
"""The commit script's: the room's new tag follows."""
COUNT = b"c"
"""A node's name follows, then its `Heads`."""
RELAY = b"r"
"""A node's name follows, then a frame for every client."""
SPARE = b"s"
"""The same, for a frame that a busy node may drop."""

THIS_NODE = secrets.token_bytes(8)
_HEADS = Struct("!III")


class Heads(NamedTuple):
    """A node's connections to one room."""

    side_0: int = 0
    side_1: int = 0
    watchers: int = 0


def count(heads: Heads) -> bytes:
    return COUNT + THIS_NODE + _HEADS.pack(*heads)


def relay(frame: bytes, spare: bool) -> bytes:
    return (SPARE if spare else RELAY) + THIS_NODE + frame


def sender_and_body(note: bytes) -> tuple[bytes, bytes]:
    return note[1:9], note[9:]


def read_heads(body: bytes) -> Heads:
    return Heads(*_HEADS.unpack_from(body))
