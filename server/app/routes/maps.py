"""Listing, reading and checking Punball's maps."""

from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...engine.errors import Failure
from ...engine.punball.map_file import read_map
from ...maps.catalog import battlefields
from ...protocol.http import MapList, MapSummary
from ...protocol.reasons import Reasons
from ..bodies import BodyReader
from ..responses import json_response


@dataclass(frozen=True)
class MapRoutes:
    bodies: BodyReader

    def routes(self) -> list[Route]:
        return [
            Route("/api/maps", self.index),
            Route("/api/maps/check", self.check, methods=["POST"]),
            Route("/api/maps/{id}", self.map_file),
        ]

    async def index(self, request: Request) -> Response:
        maps = (MapSummary(id, sheet.name, sheet.has_water) for id, sheet in battlefields().items())
        return json_response(MapList(tuple(maps)))

    async def map_file(self, request: Request) -> Response:
        return json_response(battlefields()[known_map_id(request.path_params["id"])].file)

    async def check(self, request: Request) -> Response:
        """The body is a file as it was saved; the answer is that map as a room would keep it."""
        return json_response((await self.bodies.process(request, read_map)).file)


def known_map_id(map_id: str) -> str:
    """Raises `Failure`."""
    if map_id not in battlefields():
        raise Failure(Reasons.NO_SUCH_MAP, allowed=", ".join(battlefields()))
    return map_id
