"""Making, joining and reading rooms."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from starlette.requests import Request

from ...callers import current_caller
from ...engine.errors import Failure
from ...engine.punball.map_format import MapFile
from ...maps.library import MapLibrary
from ...protocol.blocked_words import BlockedWords
from ...protocol.http import (
    ChangesRequest,
    Joined,
    JoinRequest,
    NewRoom,
    RoomChanges,
    RoomCreated,
    RoomPosition,
)
from ...protocol.reasons import Reasons
from ...rooms import lobby, polling
from ...rooms.store import RoomStore
from ...storage.clock import RedisClock
from ..bodies import parse_with_options, process_body
from ..operations import operation
from ..rate_limits import AddressLimiter, address_of
from .parameters import RoomId

_ROOMS_PER_REQUEST = 20
"""Polling this many rooms is charged as one more request."""


@dataclass(frozen=True)
class RoomRoutes:
    store: RoomStore
    clock: RedisClock
    maps: MapLibrary
    limiter: AddressLimiter
    max_rooms: int
    blocked: BlockedWords

    @operation(
        "POST /api/rooms",
        "Make a room",
        status=201,
        fails=("bad_options", "bad_map", "full"),
        note="The answer's `token` holds side 0, or both sides in `local` mode. Only a `friend` "
        "room has an `invite`. The mode `solo` is for a `still` map, and such a map for that mode.",
    )
    async def create_room(self, request: Request, body: Annotated[bytes, NewRoom]) -> RoomCreated:
        asked = await process_body(body, partial(parse_with_options, NewRoom))
        map_id = chosen if isinstance(chosen := asked.options.get("map"), str) else ""
        make_draft = partial(lobby.draft, asked.game, asked.mode, asked.options, asked.name)
        draft = await self.maps.with_catalog(asked.game, chosen, make_draft, len(body))
        self.blocked.check(draft.position.state.names[0])
        if draft.config.custom and not map_id:
            self.blocked.check_map(draft.config.map_file())
        self.limiter.charge_room(request)
        current_caller.get().charge_stored(draft.stored_bytes)
        room = await lobby.create(self.store, draft, self.max_rooms, address_of(request))
        await self.maps.note_played(map_id, draft.config.deflated_map)
        return RoomCreated(room, draft.token, draft.invite)

    @operation("POST /api/rooms/changes", "See what has changed in several rooms")
    async def poll_rooms(self, request: Request, body: ChangesRequest) -> RoomChanges:
        self.limiter.charge_request(request, len(body.rooms) / _ROOMS_PER_REQUEST)
        return await polling.changes(self.store, body.rooms, await self.clock.now())

    @operation("GET /api/rooms/{room}", "Read a room's state", fails=("no_such_room",))
    async def get_room(self, room: RoomId) -> RoomPosition:
        position = await self.store.position(room)
        return RoomPosition(position.seq, position.state)

    @operation(
        "POST /api/rooms/{room}/join",
        "Take a room's second seat",
        fails=("wrong_invite", "no_such_room", "seat_taken"),
        note="`invite` must be the room's. The guest invents `token`, which will hold the seat. "
        "A repeat is harmless.",
    )
    async def join_room(self, room: RoomId, body: JoinRequest) -> Joined:
        await lobby.join(
            self.store, self.clock, room, body.invite, body.token, body.name, self.blocked
        )
        return Joined(room, side=1)

    @operation(
        "GET /api/rooms/{room}/map",
        "Read the map that a room began with",
        fails=("no_such_room", "no_such_map"),
    )
    async def get_room_map(self, room: RoomId) -> Annotated[bytes, MapFile]:
        config, _ = await self.store.load(room)
        if not config.deflated_map:
            raise Failure(Reasons.GAME_HAS_NO_MAP, game=config.game)
        file = config.map_file()
        current_caller.get().charge_read(len(file))
        return file
