"""Rooms in Redis, the only truth. Every method may raise `Unavailable`."""

from collections.abc import Awaitable, Sequence
from typing import NamedTuple, Self

import msgspec

from . import keys, limits
from .errors import NewerFormat, NoSuchRoom
from .frames import encode
from .keys import RoomKeys
from .redis.link import Link
from .redis.script import Script
from .referee import TAG_BYTES, Change, Order
from .room import FORMAT, AnyPosition, Founding, Room, read_position
from .rows import stored_row
from .seats import is_room_id

_SEAT_FIELDS = (b"receipts0", b"receipts1")
_SEQ_BYTES = 4
_FARTHEST_REPLAY = 200
"""A node that is more diffs behind than this sends its clients a snapshot."""

_CREATE, _FOLLOW, _LOG, _SWEEP, _CENSUS = map(
    Script, ["create", "follow", "log", "sweep", "census"]
)
_COMMIT = Script(
    "commit", LIFE_MS=limits.ROOM_LIFE_MS, RECEIPTS_SIZE=limits.RECEIPTS * (8 + _SEQ_BYTES)
)


class News(NamedTuple):
    position: AnyPosition | None
    """Where the room is, if it has moved."""
    diffs: list[bytes]
    """The way there, if the log has it."""
    done: int | None
    """The `seq` that the order was committed as, if it was."""


class Store:
    def __init__(self, url: str) -> None:
        """Connects when first used. Raises `ValueError` for a URL that does not name a Redis."""
        self.link = Link(url)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.link.close()

    async def ping(self) -> None:
        """Reads a key, which PING does not, so a Redis that is loading or clusterless fails."""
        await self.link.call("EXISTS", keys.CENSUS)

    async def unfitness(self) -> str | None:
        """Why rooms would not be safe in this Redis, if it says enough to tell."""
        await self.ping()
        info = await self.link.send(keys.CENSUS, ("INFO",))
        lines = info.decode().splitlines() if isinstance(info, bytes) else []
        facts = dict(line.partition(":")[::2] for line in lines)
        version, policy = facts.get("redis_version", "7"), facts.get("maxmemory_policy")
        if int(version.partition(".")[0]) < 7:
            return f"it is version {version}, and Punball needs 7 or later"
        if facts.get("maxmemory", "0") != "0" and policy != "noeviction":
            return f"its maxmemory-policy is {policy}, which would drop rooms; set noeviction"
        return None

    async def enrol(self, room_id: str, most: int | None = None) -> bool:
        """Count the room as in use, unless `most` are counted already."""
        bound = () if most is None else (most,)
        return bool(
            await self.link.run(_CENSUS, (keys.CENSUS,), room_id, limits.ROOM_LIFE_MS, *bound)
        )

    async def create(self, room_id: str, founding: Founding, position: AnyPosition) -> None:
        await self.link.run(
            _CREATE,
            RoomKeys.of(room_id, founding.lane),
            room_id,
            FORMAT,
            encode(founding),
            position.tag,
            encode(position),
            int(position.bot_to_move),
            limits.ROOM_LIFE_MS,
        )

    async def load(self, room_id: str) -> tuple[Founding, AnyPosition]:
        """Raises `NoSuchRoom`."""
        room = keys.room_hash(_checked(room_id))
        return _read(*await self.link.call("HMGET", room, "format", "founding", "position"))

    async def log(self, room_id: str) -> tuple[AnyPosition, list[bytes]]:
        """The round's first position and the encoded diffs since. Raises `NoSuchRoom`."""
        names = (keys.room_hash(_checked(room_id)), keys.room_log(room_id))
        fields, entries = await self.link.run(_LOG, names)
        return _read(*fields)[1], [entry[TAG_BYTES:] for entry in entries]

    def commit(
        self, room: Room, change: Change, order: Order | None = None, *, listening: bool = False
    ) -> Awaitable[int]:
        """Gives 0 if the room has moved on or gone, or the order is done: `follow` says which.

        A caller that is `listening` on the room's channel is spared the news of its own commit.
        """
        before, after, diff, standing = change
        job = b"add" if after.bot_to_move else b"drop" if before.bot_to_move else b""
        # Each argument costs both ends, so those that most commits lack are left off.
        rare: tuple[bytes | str, ...] = ()
        if job or standing or after.round_seq == after.seq:
            rare = (b"1" if after.round_seq == after.seq else b"", job, room.id)
            rare += (standing.run, stored_row(standing, after.seq)) if standing else ()
        return self.link.run(
            _COMMIT,
            room.keys if rare else room.keys[:2],
            before.tag,
            after.tag,
            encode(after),
            diff,
            _SEAT_FIELDS[order.seat if order else 1],
            order.receipt() + after.seq.to_bytes(_SEQ_BYTES) if order else b"",
            b"1" if listening else b"0",
            *rare,
        )

    async def follow(self, room: Room, known: AnyPosition, order: Order | None = None) -> News:
        """What has happened since `known`. Raises `NoSuchRoom`."""
        seat, receipt = (order.seat, order.receipt()) if order else (0, b"")
        reply = await self.link.run(
            _FOLLOW, room.keys[:2], known.tag, _SEAT_FIELDS[seat], receipt, _FARTHEST_REPLAY
        )
        if reply is None:
            raise NoSuchRoom
        stored_format, done, position, diffs = reply
        _check_format(stored_format)
        return News(
            read_position(room.game.name, position) if position else None,
            diffs[::-1],
            int.from_bytes(done) if done else None,
        )

    async def sweep(self, rooms: Sequence[bytes], counts: Sequence[bytes]) -> list[bytes | None]:
        """The tag of each of one shard's rooms. Their head counts go out to other nodes."""
        tags: list[bytes | None] = await self.link.run(_SWEEP, rooms, *counts)
        return tags

    def publish(self, channel: bytes, note: bytes) -> None:
        """Send and forget."""
        self.link.send(channel, ("SPUBLISH", channel, note))


def _checked(room_id: str) -> str:
    if not is_room_id(room_id):
        raise NoSuchRoom
    return room_id


def _read(
    stored_format: bytes | None, founding: bytes, position: bytes
) -> tuple[Founding, AnyPosition]:
    if stored_format is None:
        raise NoSuchRoom
    _check_format(stored_format)
    founded = msgspec.msgpack.decode(founding, type=Founding)
    return founded, read_position(founded.game, position)


def _check_format(stored: bytes) -> None:
    if int(stored) > FORMAT:
        raise NewerFormat("This room", int(stored), FORMAT)
