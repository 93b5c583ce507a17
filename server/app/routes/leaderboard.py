"""Reading the leaderboard."""

from dataclasses import dataclass
from typing import Annotated

from ...callers import current_caller
from ...engine.errors import Failure
from ...leaderboard.board import Leaderboard
from ...maps.catalog import battlefields
from ...protocol import limits
from ...protocol.http import LeaderboardPage, LeaderboardRow
from ...protocol.reasons import Reasons
from ..operations import operation
from ..queries import OneOf, WholeNumber
from .parameters import RunId

_Limit = Annotated[
    int, WholeNumber(f"How many rows. It is cut to {limits.PAGE_ROWS}.", least=1, default=20)
]
_Offset = Annotated[int, WholeNumber("How many rows to skip.", least=0, default=0)]
_Map = Annotated[str | None, OneOf("Only runs on this map.", battlefields, Reasons.NO_SUCH_MAP)]
_ROWS_PER_REQUEST = 25
"""Asking for this many rows is charged as one more request."""


@dataclass(frozen=True)
class LeaderboardRoutes:
    leaderboard: Leaderboard

    @operation("GET /api/leaderboard", "List the best runs", fails=("no_such_map",))
    async def get_leaderboard(self, limit: _Limit, offset: _Offset, map: _Map) -> LeaderboardPage:
        limit = min(limit, limits.PAGE_ROWS)
        current_caller.get().charge_requests(limit // _ROWS_PER_REQUEST)
        return await self.leaderboard.page(map, limit, offset)

    @operation("GET /api/leaderboard/{run}", "Read one run's row", fails=("no_such_run",))
    async def get_run(self, run: RunId) -> LeaderboardRow:
        row = await self.leaderboard.row(run)
        if row is None:
            raise Failure(Reasons.NO_SUCH_RUN)
        return row
