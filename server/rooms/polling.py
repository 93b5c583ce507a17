"""What has changed in several rooms, for a client that follows them without a socket each."""

import asyncio
from collections.abc import Mapping

from ..protocol.http import RoomChanges, RoomStatus
from ..storage.errors import StorageError
from .errors import NoSuchRoom
from .store import RoomStore


async def changes(store: RoomStore, known_seqs: Mapping[str, int], now: int) -> RoomChanges:
    """Raises `StorageError` only if no room can be read.

    A client forgets its seat in a room that is `gone`, so a room that is merely out of reach, or
    in a newer format, is left out of the answer instead.
    """
    reads = (store.status(room, seq) for room, seq in known_seqs.items())
    answers = await asyncio.gather(*reads, return_exceptions=True)
    rooms: dict[str, RoomStatus] = {}
    gone: list[str] = []
    failure: StorageError | None = None
    for room, answer in zip(known_seqs, answers, strict=True):
        if isinstance(answer, RoomStatus):
            rooms[room] = answer
        elif isinstance(answer, NoSuchRoom):
            gone.append(room)
        elif isinstance(answer, StorageError):
            failure = answer
        else:
            raise answer
    if failure and not (rooms or gone):
        raise failure
    return RoomChanges(rooms, tuple(gone), now)
