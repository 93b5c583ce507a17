"""Any map by its id: one that comes with the game, a daily sheet, or one that was shared."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ..engine.errors import BadOptions, Failure
from ..engine.punball.game import Punball
from ..engine.punball.map_ids import DAILY_PREFIX, SHARED_PREFIX
from ..engine.punball.sheet import Sheet
from ..protocol.reasons import Reasons
from ..rooms.sheets import HEAVY_MAP_BYTES
from ..threads import run_in_thread
from . import catalog
from .daily import dates
from .daily.store import DailySheets
from .shared import SharedMaps

_open_sheet = lru_cache(maxsize=8)(Sheet)


class MapLibrary:
    """Every method but `note_played` may raise `Failure`."""

    def __init__(self, daily: DailySheets, shared: SharedMaps) -> None:
        self.daily, self.shared = daily, shared

    async def file(self, map_id: str) -> bytes:
        if map_id.startswith(DAILY_PREFIX):
            return (await self.daily.load(dates.parse(map_id.removeprefix(DAILY_PREFIX)))).file
        if map_id.startswith(SHARED_PREFIX):
            return (await self.shared.load(map_id)).file
        if map_id not in catalog.built_in_maps():
            raise Failure(Reasons.NO_SUCH_MAP, allowed=", ".join(catalog.built_in_maps()))
        return catalog.built_in_maps()[map_id].file

    async def solution(self, map_id: str) -> bytes:
        if map_id in catalog.missions():
            return catalog.solution(map_id)
        if not map_id.startswith(DAILY_PREFIX):
            raise Failure(Reasons.NO_SOLUTION)
        day = dates.parse(map_id.removeprefix(DAILY_PREFIX))
        if solution := (await self.daily.load(day)).solution:
            return solution
        raise Failure(Reasons.SOLUTION_SECRET, opens_at=dates.ended_everywhere(day))

    async def catalog_for(self, game: str, map_id: str) -> Mapping[str, Any]:
        """The `catalog` for a new room on this map."""
        if game != Punball.name or not map_id.startswith((DAILY_PREFIX, SHARED_PREFIX)):
            return catalog.catalog_for(game)
        try:
            return {map_id: await self._open_for_play(map_id)}
        except Failure as failure:
            if failure.code != "no_such_map":
                raise
            raise BadOptions(Reasons.MAP_NOT_SERVED, detail=failure.message) from None

    async def note_played(self, map_id: str) -> None:
        """Renew a shared map's life. The new room has its own copy, so a failure is harmless."""
        if map_id.startswith(SHARED_PREFIX):
            with suppress(Failure):
                await self.shared.keep(await self.shared.load(map_id))

    async def _open_for_play(self, map_id: str) -> Sheet:
        file = await self.file(map_id)
        heavy = map_id.startswith(SHARED_PREFIX) and len(file) > HEAVY_MAP_BYTES
        return await run_in_thread(_open_sheet, file) if heavy else _open_sheet(file)
