"""Checking the options that a room is asked for."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, get_args

from ..errors import BadOptions
from ..state import Side
from .figures import BOARD_SIZES, SHORTEST_LINE, USUAL_SIZE
from .reasons import Reasons
from .state import Diagonals, Level, PaperballsOptions

T = TypeVar("T")


def read_options(asked: Mapping[str, Any]) -> PaperballsOptions:
    """Check the options, with a default for each that is absent or null. Raises `BadOptions`."""

    def choice(name: str, allowed: Sequence[T], default: T, where: str = "") -> T:
        value = asked.get(name)
        if value is None:
            return default
        if isinstance(value, bool) or value not in allowed:
            *others, last = map(str, allowed)
            listed = f"{', '.join(others)} or {last}" if others else last
            raise BadOptions(Reasons.BAD_CHOICE, option=name, allowed=listed + where)
        # The allowed value, not the one asked for: 5.0 is kept as 5.
        return allowed[allowed.index(value)]

    size = choice("size", BOARD_SIZES, USUAL_SIZE)
    return PaperballsOptions(
        size=size,
        diagonals=choice("diagonals", get_args(Diagonals), "all"),
        line=choice("line", range(SHORTEST_LINE, size + 1), size, f" on a {size} × {size} board"),
        level=choice("level", get_args(Level), "medium"),
        first=choice("first", get_args(Side), 0),
    )
