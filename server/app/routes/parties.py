"""Making, joining, running and watching parties."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...maps.library import MapLibrary
from ...pairing.store import Snapshot
from ...pairing.terms import Terms
from ...parties import views
from ...parties.codes import NoSuchParty, read_code
from ...parties.party import PartyPool
from ...parties.service import Parties
from ...protocol.blocked_words import BlockedWords
from ...protocol.parties import (
    EntrantRequest,
    HostCommand,
    NewParty,
    PartyJoined,
    PartyJoinRequest,
    PartyViewRequest,
)
from ...rooms.room import inflate
from ...rooms.seats import hashed
from ..bodies import BodyReader, parse_with_options, process_body
from ..code_guesses import CodeGuesses
from ..rate_limits import AddressLimiter, address_of
from ..responses import json_response

_MATCHES_PER_REQUEST = 250
"""Reading this many of a party's finished matches is charged as one more request."""


@dataclass(frozen=True)
class PartyRoutes:
    parties: Parties
    maps: MapLibrary
    bodies: BodyReader
    limiter: AddressLimiter
    guesses: CodeGuesses
    max_rooms: int
    blocked: BlockedWords

    def routes(self) -> list[Route]:
        return [
            Route("/api/parties", self.create, methods=["POST"]),
            Route("/api/parties/{code}", self.in_full),
            Route("/api/parties/{code}/view", self.view, methods=["POST"]),
            Route("/api/parties/{code}/join", self.join, methods=["POST"]),
            Route("/api/parties/{code}/next", self.next_match, methods=["POST"]),
            Route("/api/parties/{code}/leave", self.sit_out, methods=["POST"]),
            Route("/api/parties/{code}/host", self.command, methods=["POST"]),
        ]

    async def create(self, request: Request) -> Response:
        body = await self.bodies.read(request)
        asked = await process_body(body, partial(parse_with_options, NewParty))
        map_id = chosen if isinstance(chosen := asked.options.get("map"), str) else ""
        check = partial(Terms.check, asked.game, asked.options)
        terms = await self.maps.with_catalog(asked.game, chosen, check, len(body))
        if terms.deflated_map and not map_id:
            self.blocked.check_map(inflate(terms.deflated_map))
        self.limiter.charge_room(request, max(1, ceil(len(terms.deflated_map) / 1024)))
        made = await self.parties.create(terms, asked.minutes, asked.made_up_names, self.max_rooms)
        self.guesses.admit(address_of(request), made.code, has_token=True)
        await self.maps.note_played(map_id, terms.deflated_map)
        return json_response(made, 201)

    async def in_full(self, request: Request) -> Response:
        code, seen = await self._find(request, None)
        self.limiter.charge_request(request, seen.archive.size // _MATCHES_PER_REQUEST)
        return json_response(views.in_full(await self.parties.read(code, in_full=True)))

    async def view(self, request: Request) -> Response:
        token = (await self.bodies.parse(request, PartyViewRequest)).token
        _, seen = await self._find(request, token)
        return json_response(views.seen_by(seen, hashed(token) if token else None))

    async def join(self, request: Request) -> Response:
        asked = await self.bodies.parse(request, PartyJoinRequest)
        code, _ = await self._find(request, asked.token)
        return json_response(PartyJoined(await self.parties.join(code, asked)))

    async def next_match(self, request: Request) -> Response:
        token = (await self.bodies.parse(request, EntrantRequest)).token
        code, seen = await self._find(request, token)
        charge = partial(self.limiter.charge_party_ticket, request)
        seat = await self.parties.next_match(code, seen, token, self.max_rooms, charge)
        return json_response(seat)

    async def sit_out(self, request: Request) -> Response:
        token = (await self.bodies.parse(request, EntrantRequest)).token
        code, seen = await self._find(request, token)
        return json_response(await self.parties.sit_out(code, seen, token))

    async def command(self, request: Request) -> Response:
        asked = await self.bodies.parse(request, HostCommand)
        code, seen = await self._find(request, asked.token)
        return json_response(await self.parties.command(code, seen, asked))

    async def _find(self, request: Request, token: str | None) -> tuple[str, Snapshot[PartyPool]]:
        """The party that the path names, within the limit on wrong codes."""
        address = address_of(request)
        try:
            code = read_code(request.path_params["code"])
            seen = await self.parties.read(code)
        except NoSuchParty:
            self.guesses.count_wrong(address)
            raise
        player = hashed(token or "")
        has_token = player == seen.pool.host or player in seen.pool.members
        self.guesses.admit(address, code, has_token=has_token)
        return code, seen
