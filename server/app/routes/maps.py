"""Listing, reading, checking and sharing Punball's maps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...callers import current_caller
from ...engine.errors import Refusal
from ...engine.punball.map_file import read_map
from ...engine.punball.sheet import Sheet
from ...maps import catalog
from ...maps.library import MapLibrary
from ...maps.pictures import Pictures
from ...maps.shared import SharedMap
from ...protocol.blocked_words import BlockedWords
from ...protocol.http import MapList, MapShared, MapSummary
from ...protocol.reasons import Reasons
from ...threads import run_in_thread
from ..bodies import BodyReader
from ..rate_limits import AddressLimiter
from ..responses import json_response

T = TypeVar("T")

_KINDS: dict[str, Callable[[], Mapping[Any, dict[str, Sheet]]]] = {
    "battle": lambda: {None: catalog.battlefields()},
    "skirmish": lambda: {None: catalog.skirmishes()},
    "mission": catalog.chapters,
}
"""Each gives its maps by chapter."""
_PICTURE_REQUESTS = 400
"""What drawing a picture is charged as."""


@dataclass(frozen=True)
class MapRoutes:
    maps: MapLibrary
    pictures: Pictures
    bodies: BodyReader
    limiter: AddressLimiter
    blocked: BlockedWords

    def routes(self) -> list[Route]:
        return [
            Route("/api/maps", self.index),
            Route("/api/maps", self.share, methods=["POST"]),
            Route("/api/maps/check", self.check, methods=["POST"]),
            Route("/api/maps/{id}", self.map_file),
            Route("/api/maps/{id}/solution", self.solution),
            Route("/api/maps/{id}/picture.png", self.picture),
        ]

    async def index(self, request: Request) -> Response:
        kind = request.query_params.get("kind") or "battle"
        if kind not in _KINDS:
            raise Refusal(Reasons.BAD_MAP_KIND, allowed=", ".join(_KINDS))
        summaries = (
            MapSummary(map_id, sheet.name, sheet.has_water, chapter, sheet.par)
            for chapter, sheets in _KINDS[kind]().items()
            for map_id, sheet in sheets.items()
        )
        return json_response(MapList(tuple(summaries)))

    async def map_file(self, request: Request) -> Response:
        return json_response(await self.maps.file(request.path_params["id"]))

    async def solution(self, request: Request) -> Response:
        return json_response(await self.maps.solution(request.path_params["id"]))

    async def picture(self, request: Request) -> Response:
        map_id = request.path_params["id"]
        file = await self.maps.file(map_id)
        if not (png := self.pictures.kept(map_id)):
            self.limiter.charge_request(request, _PICTURE_REQUESTS)
            png = await self.pictures.draw(map_id, file)
        current_caller.get().charge_read(len(png))
        return Response(png, 200, {"Cache-Control": "public, max-age=86400"}, "image/png")

    async def check(self, request: Request) -> Response:
        """The body is a file as it was saved; the answer is that map as a room would keep it."""
        file = (await self._check(request, read_map)).file
        self.blocked.check_map(file)
        return json_response(file)

    async def share(self, request: Request) -> Response:
        shared = await self._check(request, SharedMap.read)
        self.blocked.check_map(shared.file)
        self.limiter.charge_room(request, shared.kib)
        await self.maps.shared.keep(shared)
        return json_response(MapShared(shared.id), 201)

    async def _check(self, request: Request, read: Callable[[bytes], T]) -> T:
        """Always in a thread: even a map of 2 KiB can take milliseconds."""
        body = await self.bodies.read(request)
        return await run_in_thread(read, body, size=len(body))
