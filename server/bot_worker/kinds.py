"""Sorts turns into kinds that cost about the same, before any thought is spent on them.

A wrong guess can delay only the same address's other turns.
"""

from math import prod

import msgspec

from ..engine.paperballs.state import PaperballsState
from ..engine.state import State
from ..rooms.room import RoomConfig

_SMALL_MAP_BYTES = 8192
_SMALL_MAP_SQUARES = 2500
"""Each is a little above what the built-in maps have."""


class _MapSize(msgspec.Struct):
    size: tuple[float, float]


def kind_of(config: RoomConfig, state: State) -> str:
    if isinstance(state, PaperballsState):
        return state.options.level
    return "large map" if config.custom and _is_large(config.map_file()) else config.job_queue


def _is_large(map_file: bytes) -> bool:
    if len(map_file) > _SMALL_MAP_BYTES:
        return True
    return prod(msgspec.json.decode(map_file, type=_MapSize).size) > _SMALL_MAP_SQUARES
