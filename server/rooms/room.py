"""A room as a node holds it: what never changes, and where the match stands."""

import zlib
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic

import msgspec
from msgspec import Struct

from ..engine.game import AnyGame, S
from ..engine.registry import GAMES
from ..engine.state import BOT_SIDE
from .keys import RoomKeys

FORMAT = 1
"""Covers a room's keys, `Founding`, `Position` and every game's state."""


class Founding(Struct, frozen=True, gc=False):
    """What was settled when the room was made."""

    game: str
    seed: bytes
    sheet: bytes
    """Deflated JSON, or empty for a game without one."""
    custom: bool
    """The sheet is a user's own."""
    invite: bytes | None

    @property
    def lane(self) -> str:
        return lane(self.game, self.custom)

    def sheet_file(self) -> bytes:
        return zlib.decompress(self.sheet) if self.sheet else b""


class Position(Struct, Generic[S], frozen=True, array_like=True, gc=False):
    tag: bytes
    """Random, and new with each commit: after a failover one `seq` can name two positions."""
    seq: int
    round_seq: int
    """The `seq` of the round's first position."""
    seats: tuple[bytes, ...]
    """The hash of each seat's token."""
    state: S

    @property
    def bot_to_move(self) -> bool:
        state = self.state
        return state.mode == "bot" and state.status == "playing" and state.turn == BOT_SIDE


AnyPosition = Position[Any]


@dataclass(frozen=True, slots=True)
class Room:
    id: str
    keys: RoomKeys
    game: AnyGame
    sheet: Any
    """As the game opened it."""
    seed: bytes
    heavy: bool = False
    """Its sheet is large enough that judging an action on it would hold up the event loop."""


def lane(game: str, custom: bool) -> str:
    """The queue of a room's bot turns. Users' own sheets may be slow, so they queue apart."""
    return f"{game}:custom" if custom else game


LANES = tuple(lane(game, custom) for game in GAMES for custom in (False, True))


def read_position(game: str, stored: bytes) -> AnyPosition:
    return _decoder(game).decode(stored)


@cache
def _decoder(game: str) -> msgspec.msgpack.Decoder[AnyPosition]:
    generic: Any = Position
    return msgspec.msgpack.Decoder(generic[GAMES[game].state_type])
