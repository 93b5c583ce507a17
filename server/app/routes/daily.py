"""How everyone did on a daily sheet."""

from dataclasses import dataclass

import msgspec

from ...maps.daily import dates
from ...maps.daily.counts import DailyCounts
from ...maps.daily.store import DailySheets
from ...protocol.http import DailyCount
from ..operations import operation
from .parameters import SheetDate


@dataclass(frozen=True)
class DailyRoutes:
    sheets: DailySheets
    counts: DailyCounts

    @operation("GET /api/daily/{date}", "Count the wins on a daily sheet", fails=("no_such_map",))
    async def get_daily_count(self, date: SheetDate) -> DailyCount:
        day = dates.parse(date)
        par = msgspec.json.decode((await self.sheets.load(day)).file)["par"]
        return DailyCount(par, await self.counts.by_turns(day))
