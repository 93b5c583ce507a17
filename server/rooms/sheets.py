"""Opens each sheet once for all the rooms that play on it, and keeps slow ones off the loop."""

import asyncio
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, TypeVar

from ..engine.registry import GAMES
from .keys import RoomKeys
from .room import Founding, Room

T = TypeVar("T")

_LIGHT_BYTES = 4096

# One thread, so that a crowd of large maps queues up and does not crowd out the event loop.
_aside = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sheets")


async def aside(work: Callable[..., T], *args: Any) -> T:
    """Run work whose size a user chose."""
    return await asyncio.get_running_loop().run_in_executor(_aside, work, *args)


async def open_room(room_id: str, founding: Founding) -> Room:
    heavy = founding.custom and len(founding.sheet_file()) > _LIGHT_BYTES
    sheet = await aside(open_sheet, founding) if heavy else open_sheet(founding)
    keys = RoomKeys.of(room_id, founding.lane)
    return Room(room_id, keys, GAMES[founding.game], sheet, founding.seed, heavy)


def open_sheet(founding: Founding) -> Any:
    return (_custom if founding.custom else _built_in)(founding.game, founding.sheet)


@lru_cache(maxsize=16)
def deflate(sheet: bytes) -> bytes:
    return zlib.compress(sheet) if sheet else b""


def _open(game: str, sheet: bytes) -> Any:
    return GAMES[game].open_sheet(zlib.decompress(sheet) if sheet else b"")


# Two caches, so that users' sheets cannot push out the ones that most rooms share.
_built_in = lru_cache(maxsize=64)(_open)
_custom = lru_cache(maxsize=16)(_open)
