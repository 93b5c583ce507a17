"""Reading the leaderboard."""

import re
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...callers import current_caller
from ...engine.errors import Failure, Refusal
from ...leaderboard.board import Leaderboard
from ...maps.catalog import battlefields
from ...protocol import limits
from ...protocol.reasons import Reasons
from ..responses import json_response

DEFAULT_ROWS = 20
_ROWS_PER_REQUEST = 25
"""Asking for this many rows is charged as one more request."""


@dataclass(frozen=True)
class LeaderboardRoutes:
    leaderboard: Leaderboard

    def routes(self) -> list[Route]:
        return [Route("/api/leaderboard", self.page), Route("/api/leaderboard/{run}", self.row)]

    async def page(self, request: Request) -> Response:
        map_id = request.query_params.get("map")
        limit = min(_query_number(request, "limit", DEFAULT_ROWS, least=1), limits.PAGE_ROWS)
        offset = _query_number(request, "offset", 0, least=0)
        current_caller.get().charge_requests(limit // _ROWS_PER_REQUEST)
        page = await self.leaderboard.page(map_id and _ranked_map(map_id), limit, offset)
        return json_response(page)

    async def row(self, request: Request) -> Response:
        row = await self.leaderboard.row(request.path_params["run"])
        if row is None:
            raise Failure(Reasons.NO_SUCH_RUN)
        return json_response(row)


def _ranked_map(map_id: str) -> str:
    if map_id not in battlefields():
        raise Failure(Reasons.NO_SUCH_MAP, allowed=", ".join(battlefields()))
    return map_id


def _query_number(request: Request, name: str, default: int, least: int) -> int:
    text = request.query_params.get(name) or str(default)
    if not re.fullmatch("[0-9]{1,15}", text) or int(text) < least:
        raise Refusal(Reasons.BAD_QUERY, name=name, least=least)
    return int(text)
