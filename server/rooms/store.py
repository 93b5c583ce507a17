"""Reading and writing rooms in Redis."""

from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from ..engine.game import AnyGame
from ..engine.registry import GAMES
from ..protocol import limits
from ..protocol.frames import encode
from ..protocol.http import RoomStatus
from ..storage import formats, keys, memory
from ..storage.charged_reads import read_fields
from ..storage.keys import RoomKeys
from ..storage.outbox import entry_for
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from .batcher import Arguments, Batcher
from .errors import NoSuchRoom
from .quota import RoomQuota
from .referee import ActionRequest, Change
from .room import (
    HEADER_BYTES,
    AnyPosition,
    Room,
    RoomConfig,
    decode_config,
    decode_position,
    decode_seq,
)
from .seats import is_room_id

FIRST_PLAY = 2
"""What `commit` gives for the play that ends a room's time as an unplayed one."""

_RECEIPT_FIELDS = (b"receipts0", b"receipts1")
"""By seat. Each holds receipts end to end, newest first: an action's id, then its `seq`."""
_MOST_DIFFS_REPLAYED = 200
"""A node that is further behind than this sends its clients a snapshot instead."""
_FORMAT_TOO_OLD = -1

_CREATE, _CHANGES_SINCE, _CHECK_IN = (
    Script(__package__, name) for name in ("create", "changes_since", "check_in")
)
_STATUS, _IDLE = (
    Script(__package__, name, LIFE_MS=limits.ROOM_LIFE_MS) for name in ("status", "idle")
)
_RENEW = Script(__package__, "renew_unplayed", UNPLAYED_MS=limits.UNPLAYED_ROOM_MS)


class Changes(NamedTuple):
    """What has happened in a room since a known position."""

    position: AnyPosition | None
    """The current position, if it differs from the known one."""
    diffs: list[bytes]
    """The encoded diffs that lead to it, or none if the log does not have them all."""
    committed_as: int | None
    """The `seq` of the action that was asked about, if it has been committed."""


class RoomSummary(NamedTuple):
    seq: int | None
    """`None` if the position must be migrated before it can be read."""
    idle_ms: int
    position_bytes: int


class RoomStore:
    """Every method that waits may raise `StorageError`."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._batcher = Batcher(redis)
        self.quota = RoomQuota(redis)

    async def note_in_use(self, room: Room) -> None:
        """Renew the room's place in the quota, and its life if it is unplayed."""
        unplayed = await self._redis.run(_RENEW, room.keys[:2])
        life_ms = limits.UNPLAYED_ROOM_MS if unplayed else limits.ROOM_LIFE_MS
        await self.quota.hold_place(room.id, life_ms)

    async def is_nearly_full(self, room_id: str) -> bool:
        """Whether the Redis server that holds this room should take nothing new."""
        return await memory.is_nearly_full(self._redis, keys.room_hash(room_id))

    async def create(
        self, room_id: str, config: RoomConfig, position: AnyPosition, account: bytes = b""
    ) -> None:
        """Does nothing if the room exists. Its bot's time is charged to `account`."""
        await self._redis.run(
            _CREATE,
            RoomKeys.of(room_id, config.job_queue),
            room_id,
            _format_for(GAMES[config.game], position),
            encode(config),
            position.etag,
            encode(position),
            int(position.bot_to_move),
            position.state.deadline or b"",
            limits.ROOM_LIFE_MS,
            first_life_ms(config, position),
            account,
        )

    async def load(self, room_id: str) -> tuple[RoomConfig, AnyPosition]:
        """Raises `NoSuchRoom`, or `Refusal` if the current caller cannot pay for a large one."""
        room = keys.room_hash(checked_id(room_id))
        stored_format, founding, position = await read_fields(
            self._redis, room, "format", "founding", "position"
        )
        fields = _migrated(stored_format, founding=founding, position=position)
        config = decode_config(fields["founding"])
        return config, decode_position(config.game, fields["position"])

    async def position(self, room_id: str) -> AnyPosition:
        """Like `load`, without the room's map."""
        room = keys.room_hash(checked_id(room_id))
        stored_format, position = await read_fields(self._redis, room, "format", "position")
        return read_position(stored_format, position)

    async def summary(self, room_id: str) -> RoomSummary:
        """Only the position's first bytes leave Redis. Raises `NoSuchRoom`."""
        names = (keys.room_hash(checked_id(room_id)),)
        stored_format, head, size, idle_ms = await self._redis.run(_STATUS, names, HEADER_BYTES)
        found = _format_number(stored_format)
        formats.ROOM.check(found)
        seq = decode_seq(head) if found >= formats.ROOM.oldest_written else None
        return RoomSummary(seq, idle_ms, size)

    async def status(self, room_id: str, known_seq: int) -> RoomStatus:
        """The current caller is not charged for the position. Raises `NoSuchRoom`."""
        names = (keys.room_hash(checked_id(room_id)),)
        stored_format, stored, _, idle_ms = await self._redis.run(_STATUS, names, -1)
        position = read_position(stored_format, stored)
        state = None if position.seq == known_seq else position.state
        return RoomStatus(position.seq, idle_ms, state)

    async def idle_ms(self, room: Room) -> int:
        """The time since either side last played. A new name resets `status`'s, but not this."""
        idle_ms: int = await self._redis.run(_IDLE, room.keys[:1])
        return idle_ms

    def commit(
        self,
        room: Room,
        change: Change,
        request: ActionRequest | None = None,
        *,
        subscribed: bool = False,
    ) -> Awaitable[int]:
        """Store the change, if the room is still at `change.before` and the request is new.

        The result is 1 or `FIRST_PLAY` if it was stored, else 0, and then `changes_since` tells
        why. A caller that is `subscribed` to the room's channel is not counted as a node to tell.
        """
        before, after, record = change.before, change.after, change.record
        arguments: Arguments = (
            before.etag,
            after.etag,
            room.encoder.encode(after, room.game.largest_field),
            change.diff,
            _RECEIPT_FIELDS[request.seat if request else 1],
            request.receipt(after.seq) if request else b"",
            b"1" if subscribed else b"0",
            change.step,
        )
        job = b"add" if after.bot_to_move else b"drop" if before.bot_to_move else b""
        needed_format = _format_for(room.game, after)
        # Each argument costs CPU here and in Redis, so the usual commit leaves the rest off.
        if not (job or record or needed_format > 1):
            return self._batcher.commit(room.keys[:3], arguments)
        names: tuple[bytes, ...] = room.keys
        entry_name, entry = "", b""
        if record:
            destination, entry_name, entry = entry_for(record, room.id, after.seq)
            names += (keys.outbox(keys.shard_of(room.id), destination),)
        deadline = after.state.deadline
        clock = b"" if deadline == before.state.deadline else deadline or b"stop"
        arguments += (job, clock, entry_name, entry, needed_format)
        return self._commit_in_full(names, arguments)

    async def changes_since(
        self, room: Room, known: AnyPosition, request: ActionRequest | None = None
    ) -> Changes:
        """Raises `NoSuchRoom`."""
        seat, receipt_id = (request.seat, request.receipt_id()) if request else (0, b"")
        arguments = (known.etag, _RECEIPT_FIELDS[seat], receipt_id, _MOST_DIFFS_REPLAYED)
        stored_format, seq, position, diffs = await self._redis.run(
            _CHANGES_SINCE, room.keys[:2], *arguments
        )
        committed_as = int.from_bytes(seq) if seq else None
        if not position:
            formats.ROOM.check(_format_number(stored_format))
            return Changes(None, [], committed_as)
        current = position_of(room, _format_number(stored_format), position)
        return Changes(current, diffs[::-1], committed_as)

    async def check_in(
        self, channels: Sequence[bytes], counts_messages: Sequence[bytes]
    ) -> list[bytes | None]:
        """For open rooms of one shard: publish this node's counts, and return their etags."""
        etags: list[bytes | None] = await self._redis.run(_CHECK_IN, channels, *counts_messages)
        return etags

    def publish(self, channel: bytes, message: bytes) -> None:
        """Send a message to a room's other nodes, without waiting to hear whether it went."""
        self._redis.send(channel, (b"SPUBLISH", channel, message))

    async def _commit_in_full(self, names: Sequence[bytes], arguments: Arguments) -> int:
        """Commit with every argument. If that raises the room's format, migrate the rest too."""
        committed: int = await self._batcher.commit(names, arguments)
        if committed == _FORMAT_TOO_OLD:
            # Only a commit changes these fields, so the etag check covers this read too.
            stored_format, founding, first = await self._redis.call(
                "HMGET", names[0], "format", "founding", "first"
            )
            fields = _migrated(stored_format, founding=founding, first=first)
            arguments += (fields["founding"], fields["first"])
            committed = await self._batcher.commit(names, arguments)
        return committed


def first_life_ms(config: RoomConfig, position: AnyPosition) -> int:
    """A new room's life until a person plays in it. An invite, or a long clock, needs it all."""
    clock_ms = (position.state.options.clock or 0) * 1000
    waits_long = config.invite or clock_ms > limits.UNPLAYED_ROOM_MS // 2
    return limits.ROOM_LIFE_MS if waits_long else limits.UNPLAYED_ROOM_MS


def checked_id(room_id: str) -> str:
    """Raises `NoSuchRoom` for what cannot be a room's id."""
    if not is_room_id(room_id):
        raise NoSuchRoom
    return room_id


def read_position(
    stored_format: bytes | None, stored: bytes, field: str = "position"
) -> AnyPosition:
    """From that field of a room's hash. Raises `NoSuchRoom`."""
    return decode_position(None, _migrated(stored_format, **{field: stored})[field])


def position_of(room: Room, stored_format: int, stored: bytes) -> AnyPosition:
    """Raises `NewerFormat`."""
    fields = formats.ROOM.migrate(stored_format, {"position": stored})
    return decode_position(room.game.name, fields["position"])


def _migrated(stored_format: bytes | None, **fields: bytes) -> dict[str, bytes]:
    """Fields of a room's hash, as this release reads them. Raises `NoSuchRoom`."""
    return formats.ROOM.migrate(_format_number(stored_format), fields)


def _format_number(stored_format: bytes | None) -> int:
    if stored_format is None:
        raise NoSuchRoom
    return int(stored_format)


def _format_for(game: AnyGame, position: AnyPosition) -> int:
    """The oldest format that this position can be stored in."""
    state = position.state
    # A paired room always has a clock.
    beyond_format_1 = state.options.clock or (state.result and state.result.reason == "abandoned")
    return max(formats.ROOM.oldest_written, game.oldest_format(state), 2 if beyond_format_1 else 1)
