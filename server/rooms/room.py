"""A room's records: what never changes, and where the match stands."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache, reduce
from operator import or_
from random import randbytes
from typing import Any, Generic

import msgpack
import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from ..engine.game import AnyGame, S
from ..engine.names import visible_name
from ..engine.registry import GAMES
from ..engine.state import BOT_SIDE
from ..protocol.frames import encode
from ..storage.keys import RoomKeys, queue_name

ETAG_BYTES = 8
HEADER_BYTES = 32
"""Enough of a stored `Position` to hold its etag and its `seq`."""


class RoomConfig(
    Struct, frozen=True, gc=False, omit_defaults=True, rename={"deflated_map": "sheet"}
):
    """What was fixed when the room was made. It is stored in the hash's field `founding`."""

    game: str
    seed: bytes
    deflated_map: bytes
    """Empty for a game without maps."""
    custom: bool
    """The map is a user's own."""
    invite: bytes | None
    """The invite's hash."""
    party: str | None = None
    """The code of the party that made the room. It lets anyone join, so it is not in the state."""

    @property
    def job_queue(self) -> str:
        return queue_name(self.game, self.custom)

    def map_file(self) -> bytes:
        return inflate(self.deflated_map)


class Position(Struct, Generic[S], frozen=True, array_like=True, gc=False):
    """A game's state at one `seq`, with what the room needs to commit the next."""

    etag: bytes
    """What a commit compares and sets. `seq` would not do: after a failover that loses writes,
    two different positions can have the same one."""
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


class PositionEncoder:
    """Encodes one room's positions, and reuses the bytes of a large part that has not changed."""

    __slots__ = ("_encoded", "_part")

    def __init__(self) -> None:
        self._part: object = None
        self._encoded = Raw()

    def encode(self, position: AnyPosition, largest_field: str) -> bytes:
        state = position.state
        if (part := getattr(state, largest_field)) is not self._part:
            self._part, self._encoded = part, Raw(encode(part))
        return encode(replace(position, state=replace(state, **{largest_field: self._encoded})))


@dataclass(frozen=True, slots=True)
class Room:
    """A `RoomConfig` made ready for play."""

    id: str
    keys: RoomKeys
    game: AnyGame
    open_sheet: Callable[[], Any]
    seed: bytes
    heavy: bool = False
    """Its map is large enough that judging an action on it would hold up the event loop."""
    party: str | None = None
    encoder: PositionEncoder = field(default_factory=PositionEncoder)

    @property
    def sheet(self) -> Any:
        """What the game's `open_sheet` returned. A `heavy` room may have to open it again."""
        return self.open_sheet()

    def compact(self, position: AnyPosition) -> AnyPosition:
        """An equal position that takes less memory."""
        if self.heavy:
            return position
        return replace(position, state=self.game.compact(position.state, self.sheet))


@lru_cache(maxsize=16)
def deflate(map_file: bytes) -> bytes:
    return zlib.compress(map_file) if map_file else b""


def inflate(deflated_map: bytes) -> bytes:
    return zlib.decompress(deflated_map) if deflated_map else b""


def new_etag() -> bytes:
    return randbytes(ETAG_BYTES)


def decode_config(stored: bytes) -> RoomConfig:
    return msgspec.msgpack.decode(stored, type=RoomConfig)


def decode_seq(header: bytes) -> int:
    """From the first `HEADER_BYTES` of a stored `Position`."""
    unpacker = msgpack.Unpacker(max_buffer_size=HEADER_BYTES)
    unpacker.feed(header)
    unpacker.read_array_header()
    unpacker.skip()
    return int(unpacker.unpack())


def decode_position(game: str | None, stored: bytes) -> AnyPosition:
    """Without a `game`, the state's own tag says which it is."""
    position = _position_decoder(game).decode(stored)
    names = tuple(map(visible_name, position.state.names))
    if names == position.state.names:
        return position
    return replace(position, state=replace(position.state, names=names))


def decode_diff(stored: bytes) -> Any:
    """A `Diff` as plain data, with its names read as `decode_position` reads them."""
    diff = msgspec.msgpack.decode(stored)
    if names := diff["patch"].get("names"):
        names[:] = map(visible_name, names)
    return diff


@cache
def _position_decoder(game: str | None) -> msgspec.msgpack.Decoder[AnyPosition]:
    generic: Any = Position
    games = [GAMES[game]] if game else GAMES.values()
    return msgspec.msgpack.Decoder(generic[reduce(or_, (each.state_type for each in games))])
