"""Opens a room's stored map as a sheet, once for all the rooms that play on that map."""

from functools import lru_cache, partial
from typing import Any

from ..engine.registry import GAMES
from ..storage.keys import RoomKeys
from ..threads import run_in_thread
from .room import Room, RoomConfig, inflate

HEAVY_MAP_BYTES = 4096
"""A user's map that is larger than this is opened and judged in a thread."""


async def open_room(room_id: str, config: RoomConfig) -> Room:
    """A large sheet may take a megabyte, so only the cache keeps it, and not each of its rooms."""
    heavy = config.custom and len(config.map_file()) > HEAVY_MAP_BYTES
    reopen = partial(open_sheet, config)
    sheet = await run_in_thread(reopen, may_refuse=False) if heavy else reopen()
    opener = reopen if heavy else lambda: sheet
    keys = RoomKeys.of(room_id, config.job_queue)
    return Room(room_id, keys, GAMES[config.game], opener, config.seed, heavy, config.party)


def open_sheet(config: RoomConfig) -> Any:
    return (_open_custom if config.custom else _open_built_in)(config.game, config.deflated_map)


def _open(game: str, deflated_map: bytes) -> Any:
    return GAMES[game].open_sheet(inflate(deflated_map))


# Two caches, so that users' maps cannot evict the ones that most rooms share.
_open_built_in = lru_cache(maxsize=64)(_open)
_open_custom = lru_cache(maxsize=16)(_open)
