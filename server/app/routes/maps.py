"""Listing, reading, checking and sharing Punball's maps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from starlette.requests import Request
from starlette.responses import Response

from ...callers import current_caller
from ...engine.punball.map_file import read_map
from ...engine.punball.map_format import LARGEST_FILE, MapFile
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import Board, Land, Move, Strike
from ...engine.state import Value
from ...maps import catalog
from ...maps.library import MapLibrary
from ...maps.pictures import Pictures
from ...maps.shared import SharedMap
from ...protocol.blocked_words import BlockedWords
from ...protocol.http import MapList, MapShared, MapSummary
from ...protocol.reasons import Reasons
from ...threads import run_in_thread
from ..operations import operation
from ..queries import OneOf
from ..rate_limits import AddressLimiter
from .parameters import MapId

T = TypeVar("T")

_KINDS: dict[str, Callable[[], Mapping[Any, dict[str, Sheet]]]] = {
    "battle": lambda: {None: catalog.battlefields()},
    "skirmish": lambda: {None: catalog.skirmishes()},
    "mission": catalog.chapters,
}
"""Each gives its maps by chapter."""
_Kind = Annotated[str, OneOf("Which maps.", _KINDS.keys, Reasons.BAD_MAP_KIND, default="battle")]
_FILE = (
    f"The body is a map's file as it was saved, of up to {LARGEST_FILE // 1024} KiB. Field names "
    "and kinds may be in any case. docs/maps.md has the rules of its layout."
)
_PICTURE_REQUESTS = 400
"""What drawing a picture is charged as."""


class Solution(Value, frozen=True):
    """Actions that win in `par` turns, with timing `off`."""

    actions: tuple[Strike | Move | Land | Board, ...]


@dataclass(frozen=True)
class MapRoutes:
    maps: MapLibrary
    pictures: Pictures
    limiter: AddressLimiter
    blocked: BlockedWords

    @operation("GET /api/maps", "List the built-in maps")
    async def list_maps(self, kind: _Kind) -> MapList:
        summaries = (
            MapSummary(map_id, sheet.name, sheet.has_water, chapter, sheet.par)
            for chapter, sheets in _KINDS[kind]().items()
            for map_id, sheet in sheets.items()
        )
        return MapList(tuple(summaries))

    @operation("POST /api/maps", "Share a map", status=201, fails=("bad_map", "full"), note=_FILE)
    async def share_map(self, request: Request, body: Annotated[bytes, MapFile]) -> MapShared:
        shared = await _read_in_thread(SharedMap.read, body)
        self.blocked.check_map(shared.file)
        self.limiter.charge_room(request, shared.kib)
        await self.maps.shared.keep(shared)
        return MapShared(shared.id)

    @operation(
        "POST /api/maps/check",
        "Check a map, and get it as a room would keep it",
        fails=("bad_map",),
        note=_FILE,
    )
    async def check_map(self, body: Annotated[bytes, MapFile]) -> Annotated[bytes, MapFile]:
        file = (await _read_in_thread(read_map, body)).file
        self.blocked.check_map(file)
        return file

    @operation("GET /api/maps/{id}", "Read a map", fails=("no_such_map",))
    async def get_map(self, id: MapId) -> Annotated[bytes, MapFile]:
        return await self.maps.file(id)

    @operation(
        "GET /api/maps/{id}/solution",
        "Read the solution of a mission or a past daily sheet",
        fails=("no_such_map",),
    )
    async def get_map_solution(self, id: MapId) -> Annotated[bytes, Solution]:
        return await self.maps.solution(id)

    @operation("GET /api/maps/{id}/picture.png", "Draw a map", fails=("no_such_map",))
    async def get_map_picture(
        self, request: Request, id: MapId
    ) -> Annotated[Response, "image/png"]:
        file = await self.maps.file(id)
        if not (png := self.pictures.kept(id)):
            self.limiter.charge_request(request, _PICTURE_REQUESTS)
            png = await self.pictures.draw(id, file)
        current_caller.get().charge_read(len(png))
        return Response(png, 200, {"Cache-Control": "public, max-age=86400"}, "image/png")


async def _read_in_thread(read: Callable[[bytes], T], body: bytes) -> T:
    """Always in a thread: even a map of 2 KiB can take milliseconds."""
    return await run_in_thread(read, body, size=len(body))
