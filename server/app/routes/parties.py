"""Making, joining, running and watching parties."""

from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Annotated

from starlette.requests import Request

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
    Party,
    PartyCreated,
    PartyJoined,
    PartyJoinRequest,
    PartyViewRequest,
)
from ...protocol.queue import Paired
from ...rooms.room import inflate
from ...rooms.seats import hashed
from ..bodies import parse_with_options, process_body
from ..code_guesses import CodeGuesses
from ..operations import operation
from ..rate_limits import AddressLimiter, address_of
from .parameters import PartyCode
from .queue import ASK_AGAIN

_MATCHES_PER_REQUEST = 250
"""Reading this many of a party's finished matches is charged as one more request."""


@dataclass(frozen=True)
class PartyRoutes:
    parties: Parties
    maps: MapLibrary
    limiter: AddressLimiter
    guesses: CodeGuesses
    max_rooms: int
    blocked: BlockedWords

    @operation(
        "POST /api/parties",
        "Make a party",
        status=201,
        fails=("bad_options", "bad_map", "full"),
        note="The answer's `token` is the host's.",
    )
    async def create_party(
        self, request: Request, body: Annotated[bytes, NewParty]
    ) -> PartyCreated:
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
        return made

    @operation("GET /api/parties/{code}", "Read a party", fails=("no_such_party",))
    async def get_party(self, request: Request, code: PartyCode) -> Party:
        code, seen = await self._find(request, code, None)
        self.limiter.charge_request(request, seen.archive.size // _MATCHES_PER_REQUEST)
        return views.in_full(await self.parties.read(code, in_full=True))

    @operation("POST /api/parties/{code}/view", None)
    async def view(self, request: Request, code: PartyCode, body: PartyViewRequest) -> Party:
        _, seen = await self._find(request, code, body.token)
        return views.seen_by(seen, hashed(body.token) if body.token else None)

    @operation(
        "POST /api/parties/{code}/join",
        "Join a party",
        fails=("not_entrant", "no_such_party", "party_closed"),
        note="The caller invents `token`, which will hold its seats. A repeat is harmless.",
    )
    async def join_party(
        self, request: Request, code: PartyCode, body: PartyJoinRequest
    ) -> PartyJoined:
        code, _ = await self._find(request, code, body.token)
        return PartyJoined(await self.parties.join(code, body))

    @operation(
        "POST /api/parties/{code}/next",
        "Ask for an entrant's match",
        fails=("not_entrant", "no_such_party", "full"),
        note=f"`token` must be an entrant's. {ASK_AGAIN}",
    )
    async def next_match(self, request: Request, code: PartyCode, body: EntrantRequest) -> Paired:
        code, seen = await self._find(request, code, body.token)
        charge = partial(self.limiter.charge_party_ticket, request)
        return await self.parties.next_match(code, seen, body.token, self.max_rooms, charge)

    @operation("POST /api/parties/{code}/leave", None)
    async def sit_out(self, request: Request, code: PartyCode, body: EntrantRequest) -> Paired:
        code, seen = await self._find(request, code, body.token)
        return await self.parties.sit_out(code, seen, body.token)

    @operation(
        "POST /api/parties/{code}/host",
        "Run a party",
        fails=("not_host", "no_such_party", "no_such_entrant"),
        note="`token` must be the host's. `remove` needs `entrant`, and `rename` needs `name` too. "
        "The answer's body is internal to the page.",
    )
    async def host_party(self, request: Request, code: PartyCode, body: HostCommand) -> Party:
        code, seen = await self._find(request, code, body.token)
        return await self.parties.command(code, seen, body)

    async def _find(
        self, request: Request, typed: str, token: str | None
    ) -> tuple[str, Snapshot[PartyPool]]:
        """The party with this code, within the limit on wrong codes."""
        address = address_of(request)
        try:
            code = read_code(typed)
            seen = await self.parties.read(code)
        except NoSuchParty:
            self.guesses.count_wrong(address)
            raise
        player = hashed(token or "")
        has_token = player == seen.pool.host or player in seen.pool.members
        self.guesses.admit(address, code, has_token=has_token)
        return code, seen
