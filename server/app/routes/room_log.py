"""A room's log, from which a round is replayed."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from ...callers import current_caller
from ...protocol import limits
from ...protocol.http import RoomLog
from ...rooms.log_reader import LogReader
from ...rooms.room import decode_diff
from ...storage.redis_client import RedisClient
from ..operations import operation
from ..responses import json_response
from .parameters import RoomId

_DIFFS_PER_REQUEST = 20
"""Reading this many diffs is charged as one more request, if their bytes come to less."""
_JSON_GROWTH = 2
"""About how many times larger a diff is as JSON than as it is stored."""
_CLOSING = b"]}"
"""How an encoded `RoomLog` ends."""


@dataclass(frozen=True)
class RoomLogRoutes:
    redis: RedisClient

    @operation("GET /api/rooms/{room}/log", "Read the round's log", fails=("no_such_room",))
    async def get_room_log(self, request: Request, room: RoomId) -> Annotated[Response, RoomLog]:
        reader = LogReader(self.redis, room)
        size = await reader.measure()
        by_bytes = size.stored_bytes * _JSON_GROWTH // limits.READ_BYTES
        current_caller.get().charge_requests(max(by_bytes, size.diffs / _DIFFS_PER_REQUEST))
        first, diffs = await reader.first_page()
        body = msgspec.json.encode(RoomLog(first.seq, first.state, tuple(map(decode_diff, diffs))))
        if not reader.has_more:
            return json_response(body)
        pages = _stream(body.removesuffix(_CLOSING), reader)
        if request.scope["http_version"] == "1.0":  # It has no chunks, but uvicorn would send them.
            return json_response(b"".join([page async for page in pages]))
        return StreamingResponse(pages, 200, {"Cache-Control": "no-store"}, "application/json")


async def _stream(opening: bytes, reader: LogReader) -> AsyncIterator[bytes]:
    """Each page is read only when the client has taken the one before it."""
    yield opening
    del opening
    async for diffs in reader.later_pages():
        yield b"".join(b"," + msgspec.json.encode(decode_diff(diff)) for diff in diffs)
    yield _CLOSING
