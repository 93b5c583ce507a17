"""Reading and writing rooms in Redis."""

from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from ..engine.game import AnyGame
from ..engine.registry import GAMES
from ..protocol import limits
from ..protocol.frames import encode
from ..protocol.http import RoomStatus
from ..storage import formats, keys
from ..storage.keys import RoomKeys
from ..storage.outbox import entry_for
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from .errors import NoSuchRoom
from .referee import RECEIPT_ID_BYTES, ActionRequest, Change
from .room import (
    ETAG_BYTES,
    AnyPosition,
    Room,
    RoomConfig,
    decode_config,
    decode_header,
    decode_position,
)
from .seats import is_room_id

_RECEIPT_FIELDS = (b"receipts0", b"receipts1")
"""By seat. Each holds receipts end to end, newest first: an action's id, then its `seq`."""
_SEQ_BYTES = 4
_MOST_DIFFS_REPLAYED = 200
"""A node that is further behind than this sends its clients a snapshot instead."""
_FORMAT_TOO_OLD = -1
_OUTBOX_RETRY_MS = 2000

_CREATE, _CHANGES_SINCE, _LOG, _SWEEP, _ROOM_QUOTA = (
    Script(__package__, name) for name in ("create", "changes_since", "log", "sweep", "room_quota")
)
_STATUS = Script(__package__, "status")
_IDLE = Script(__package__, "idle", LIFE_MS=limits.ROOM_LIFE_MS)
_COMMIT = Script(
    __package__,
    "commit",
    LIFE_MS=limits.ROOM_LIFE_MS,
    OUTBOX_RETRY_MS=_OUTBOX_RETRY_MS,
    RECEIPTS_SIZE=limits.RECEIPTS * (RECEIPT_ID_BYTES + _SEQ_BYTES),
)

_Arguments = tuple[bytes | str | int, ...]


class Changes(NamedTuple):
    """What has happened in a room since a known position."""

    position: AnyPosition | None
    """The current position, if it differs from the known one."""
    diffs: list[bytes]
    """The encoded diffs that lead to it, or none if the log does not have them all."""
    committed_as: int | None
    """The `seq` of the action that was asked about, if it has been committed."""


class RoomStore:
    """Every method that waits may raise `StorageError`."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def add_to_quota(self, room_id: str, max_rooms: int | None = None) -> bool:
        """Count the room as in use from now, unless `max_rooms` are counted already."""
        bound = () if max_rooms is None else (max_rooms,)
        names = (keys.ROOM_QUOTA,)
        return bool(await self._redis.run(_ROOM_QUOTA, names, room_id, limits.ROOM_LIFE_MS, *bound))

    async def counted_rooms(self, now: int) -> int:
        """How many rooms `add_to_quota` would find."""
        since = now - limits.ROOM_LIFE_MS
        return int(await self._redis.call("ZCOUNT", keys.ROOM_QUOTA, f"({since}", "+inf"))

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
            account,
        )

    async def load(self, room_id: str) -> tuple[RoomConfig, AnyPosition]:
        """Raises `NoSuchRoom`."""
        room = keys.room_hash(_checked(room_id))
        stored_format, founding, position = await self._redis.call(
            "HMGET", room, "format", "founding", "position"
        )
        fields = _migrated(stored_format, founding=founding, position=position)
        config = decode_config(fields["founding"])
        return config, decode_position(config.game, fields["position"])

    async def status(self, room_id: str, known_seq: int) -> RoomStatus:
        """Cheaper than `load`: it never reads the room's map. Raises `NoSuchRoom`."""
        names = (keys.room_hash(_checked(room_id)),)
        stored_format, position, life_left_ms = await self._redis.run(_STATUS, names)
        position = _migrated(stored_format, position=position)["position"]
        seq = decode_header(position).seq
        # Every commit renews the room's life in full, so the part used up is the time since then.
        idle_ms = max(0, limits.ROOM_LIFE_MS - life_left_ms)
        state = None if seq == known_seq else decode_position(None, position).state
        return RoomStatus(seq, idle_ms, state)

    async def idle_ms(self, room: Room) -> int:
        """The time since either side last played. A new name resets `status`'s, but not this."""
        idle_ms: int = await self._redis.run(_IDLE, room.keys[:1])
        return idle_ms

    async def log(self, room_id: str) -> tuple[AnyPosition, list[bytes]]:
        """The round's first position and the encoded diffs since. Raises `NoSuchRoom`."""
        names = (keys.room_hash(_checked(room_id)), keys.room_log(room_id))
        (stored_format, founding, first), entries = await self._redis.run(_LOG, names)
        fields = _migrated(stored_format, founding=founding, first=first)
        position = decode_position(decode_config(fields["founding"]).game, fields["first"])
        return position, [entry[ETAG_BYTES:] for entry in entries]

    def commit(
        self,
        room: Room,
        change: Change,
        request: ActionRequest | None = None,
        *,
        subscribed: bool = False,
    ) -> Awaitable[int]:
        """Store the change, if the room is still at `change.before` and the request is new.

        The result is 1 if it was stored, else 0, and then `changes_since` tells why. A caller
        that is `subscribed` to the room's channel is not counted as a node to be told of it.
        """
        before, after, diff, record, step = change
        arguments: _Arguments = (
            before.etag,
            after.etag,
            encode(after),
            diff,
            _RECEIPT_FIELDS[request.seat if request else 1],
            request.receipt_id() + after.seq.to_bytes(_SEQ_BYTES) if request else b"",
            b"1" if subscribed else b"0",
            step,
        )
        job = b"add" if after.bot_to_move else b"drop" if before.bot_to_move else b""
        needed_format = _format_for(room.game, after)
        # Each argument costs CPU here and in Redis, so the usual commit leaves the rest off.
        if not (job or record or needed_format > 1):
            return self._redis.run(_COMMIT, room.keys[:3], *arguments)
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
        fields = _migrated(stored_format, position=position)
        current = decode_position(room.game.name, fields["position"])
        return Changes(current, diffs[::-1], committed_as)

    async def sweep(
        self, channels: Sequence[bytes], counts_messages: Sequence[bytes]
    ) -> list[bytes | None]:
        """For rooms of one shard: publish each one's message, and return each one's etag."""
        etags: list[bytes | None] = await self._redis.run(_SWEEP, channels, *counts_messages)
        return etags

    def publish(self, channel: bytes, message: bytes) -> None:
        """Send a message to a room's other nodes, without waiting to hear whether it went."""
        self._redis.send(channel, ("SPUBLISH", channel, message))

    async def _commit_in_full(self, names: Sequence[bytes], arguments: _Arguments) -> int:
        """Commit with every argument. If that raises the room's format, migrate the rest too."""
        committed: int = await self._redis.run(_COMMIT, names, *arguments)
        if committed == _FORMAT_TOO_OLD:
            # Only a commit changes these fields, so the etag check covers this read too.
            stored_format, founding, first = await self._redis.call(
                "HMGET", names[0], "format", "founding", "first"
            )
            fields = _migrated(stored_format, founding=founding, first=first)
            arguments += (fields["founding"], fields["first"])
            committed = await self._redis.run(_COMMIT, names, *arguments)
        return committed


def _checked(room_id: str) -> str:
    if not is_room_id(room_id):
        raise NoSuchRoom
    return room_id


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
