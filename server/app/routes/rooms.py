"""Making, joining and reading rooms."""

from dataclasses import dataclass
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...callers import current_caller
from ...engine.errors import Failure
from ...maps.library import MapLibrary
from ...protocol.blocked_words import BlockedWords
from ...protocol.http import (
    ChangesRequest,
    Joined,
    JoinRequest,
    NewRoom,
    RoomCreated,
    RoomPosition,
)
from ...protocol.reasons import Reasons
from ...rooms import lobby, polling
from ...rooms.store import RoomStore
from ...storage.clock import RedisClock
from ..bodies import BodyReader, parse_with_options, process_body
from ..rate_limits import AddressLimiter, address_of
from ..responses import json_response

_ROOMS_PER_REQUEST = 20
"""Polling this many rooms is charged as one more request."""


@dataclass(frozen=True)
class RoomRoutes:
    store: RoomStore
    clock: RedisClock
    maps: MapLibrary
    bodies: BodyReader
    limiter: AddressLimiter
    max_rooms: int
    blocked: BlockedWords

    def routes(self) -> list[Route]:
        return [
            Route("/api/rooms", self.create, methods=["POST"]),
            Route("/api/rooms/changes", self.changes, methods=["POST"]),
            Route("/api/rooms/{room}", self.position),
            Route("/api/rooms/{room}/join", self.join, methods=["POST"]),
            Route("/api/rooms/{room}/map", self.map_file),
        ]

    async def create(self, request: Request) -> Response:
        body = await self.bodies.read(request)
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
        return json_response(RoomCreated(room, draft.token, draft.invite), 201)

    async def join(self, request: Request) -> Response:
        room = request.path_params["room"]
        guest = await self.bodies.parse(request, JoinRequest)
        await lobby.join(
            self.store, self.clock, room, guest.invite, guest.token, guest.name, self.blocked
        )
        return json_response(Joined(room, side=1))

    async def changes(self, request: Request) -> Response:
        known_seqs = (await self.bodies.parse(request, ChangesRequest)).rooms
        self.limiter.charge_request(request, len(known_seqs) / _ROOMS_PER_REQUEST)
        return json_response(await polling.changes(self.store, known_seqs, await self.clock.now()))

    async def position(self, request: Request) -> Response:
        position = await self.store.position(request.path_params["room"])
        return json_response(RoomPosition(position.seq, position.state))

    async def map_file(self, request: Request) -> Response:
        config, _ = await self.store.load(request.path_params["room"])
        if not config.deflated_map:
            raise Failure(Reasons.GAME_HAS_NO_MAP, game=config.game)
        file = config.map_file()
        current_caller.get().charge_read(len(file))
        return json_response(file)
