"""How everyone did on a daily sheet."""

from dataclasses import dataclass

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...maps.daily import dates
from ...maps.daily.counts import DailyCounts
from ...maps.daily.store import DailySheets
from ...protocol.http import DailyCount
from ..responses import json_response


@dataclass(frozen=True)
class DailyRoutes:
    sheets: DailySheets
    counts: DailyCounts

    def routes(self) -> list[Route]:
        return [Route("/api/daily/{date}", self.count)]

    async def count(self, request: Request) -> Response:
        day = dates.parse(request.path_params["date"])
        par = msgspec.json.decode((await self.sheets.load(day)).file)["par"]
        return json_response(DailyCount(par, await self.counts.by_turns(day)))
