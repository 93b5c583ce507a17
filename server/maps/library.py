"""Any map by its id: one that comes with the game, a daily sheet, or one that was shared."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from ..callers import current_caller
from ..engine.errors import BadOptions, Failure
from ..engine.punball.game import Punball
from ..engine.punball.map_ids import DAILY_PREFIX, SHARED_PREFIX
from ..engine.punball.sheet import Sheet
from ..protocol.reasons import Reasons
from ..threads import run_in_thread
from . import catalog
from .daily import dates
from .daily.store import DailySheets
from .shared import SharedMap, SharedMaps

T = TypeVar("T")

_open_sheet = lru_cache(maxsize=8)(Sheet)


class MapLibrary:
    """Every method but `note_played` may raise `Failure`."""

    def __init__(self, daily: DailySheets, shared: SharedMaps) -> None:
        self.daily, self.shared = daily, shared

    async def file(self, map_id: str) -> bytes:
        if map_id.startswith(DAILY_PREFIX):
            return (await self.daily.load(dates.parse(map_id.removeprefix(DAILY_PREFIX)))).file
        if map_id.startswith(SHARED_PREFIX):
            file = (await self.shared.load(map_id)).file
            current_caller.get().charge_read(len(file))  # It may be far larger than it is stored.
            return file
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

    async def with_catalog(
        self, game: str, chosen: object, work: Callable[[Mapping[str, Any]], T], size: int
    ) -> T:
        """Give `work` the `catalog` for a new room whose option `map` is `chosen`.

        For a user's map, however small, it runs in a thread. `size` is that of the request.
        """
        map_id = chosen if isinstance(chosen, str) else ""
        maps = await self._catalog_for(game, map_id)
        if isinstance(chosen, dict) or map_id.startswith(SHARED_PREFIX):
            return await run_in_thread(work, maps, size=size)
        return work(maps)

    async def note_played(self, map_id: str, deflated_map: bytes) -> None:
        """Renew a shared map's life, given a new room's own copy. So a failure is harmless."""
        if map_id.startswith(SHARED_PREFIX):
            with suppress(Failure):
                await self.shared.keep(SharedMap(map_id, deflated_map))

    async def _catalog_for(self, game: str, map_id: str) -> Mapping[str, Any]:
        if game != Punball.name or not map_id.startswith((DAILY_PREFIX, SHARED_PREFIX)):
            return catalog.catalog_for(game)
        try:
            return {map_id: await self._open_for_play(map_id)}
        except Failure as failure:
            if failure.code != "no_such_map":
                raise
            raise BadOptions(Reasons.MAP_NOT_SERVED, detail=failure.message) from None

    async def _open_for_play(self, map_id: str) -> Sheet:
        file = await self.file(map_id)
        if map_id.startswith(SHARED_PREFIX):
            return await run_in_thread(_open_sheet, file, size=len(file))
        return _open_sheet(file)
