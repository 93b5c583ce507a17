"""What has changed in several rooms, for a client that follows them without a socket each."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import TypeVar

from ..callers import current_caller
from ..protocol.http import RoomChanges, RoomStatus
from ..storage.errors import StorageError
from .errors import NoSuchRoom
from .store import RoomStore

T = TypeVar("T")


async def changes(store: RoomStore, known_seqs: Mapping[str, int], now: int) -> RoomChanges:
    """The states that have changed are charged to the current caller before they are read.

    A client forgets its seat in a room that is `gone`, so a room that is merely out of reach, or
    in a newer format, is left out of the answer instead. Raises `Refusal`, or `StorageError` if no
    room can be read.
    """
    gone: list[str] = []
    failures: list[StorageError] = []

    async def read_each(
        rooms: Collection[str], read: Callable[[str], Awaitable[T]]
    ) -> dict[str, T]:
        answers = await asyncio.gather(*map(read, rooms), return_exceptions=True)
        found: dict[str, T] = {}
        for room, answer in zip(rooms, answers, strict=True):
            if isinstance(answer, NoSuchRoom):
                gone.append(room)
            elif isinstance(answer, StorageError):
                failures.append(answer)
            elif isinstance(answer, BaseException):
                raise answer
            else:
                found[room] = answer
        return found

    summaries = await read_each(known_seqs, store.summary)
    rooms = {
        room: RoomStatus(known_seqs[room], summary.idle_ms)
        for room, summary in summaries.items()
        if summary.seq == known_seqs[room]
    }
    changed = [room for room in summaries if room not in rooms]
    current_caller.get().charge_read(sum(summaries[room].position_bytes for room in changed))
    rooms |= await read_each(changed, lambda room: store.status(room, known_seqs[room]))
    if failures and not (rooms or gone):
        raise failures[0]
    return RoomChanges(rooms, tuple(gone), now)
