"""What a player may choose when making a Punball room."""

from collections.abc import Mapping
from typing import Any, get_args

from ..errors import BadOptions
from ..state import Mode
from .figures import LAST_ROUND, Timing
from .map_file import check_map
from .reasons import Reasons
from .sheet import Sheet
from .state import Options

CUSTOM_MAP = "custom"
"""What `Options.map` holds for a user's own map."""


def read_options(
    mode: Mode, options: Mapping[str, Any], catalog: Mapping[str, Sheet]
) -> tuple[Options, Sheet]:
    """Check the options, fill in the defaults and open the chosen map. Raises `BadOptions`."""
    given = {name: value for name, value in options.items() if value is not None}
    timing = given.get("timing", "classic")
    if timing not in get_args(Timing):
        raise BadOptions(Reasons.BAD_TIMING_OPTION, allowed=", ".join(get_args(Timing)))
    first_round = given.get("round", 1)
    if isinstance(first_round, bool) or first_round not in range(1, LAST_ROUND + 1):
        raise BadOptions(Reasons.BAD_ROUND_OPTION, most=LAST_ROUND)
    if first_round != 1 and mode != "bot":
        raise BadOptions(Reasons.ROUND_NEEDS_BOT)
    chosen = given.get("map", next(iter(catalog)))
    if isinstance(chosen, dict):
        return Options(CUSTOM_MAP, timing, int(first_round)), check_map(chosen)
    if not isinstance(chosen, str) or chosen not in catalog:
        raise BadOptions(Reasons.BAD_MAP_OPTION, allowed=", ".join(catalog))
    return Options(chosen, timing, int(first_round)), catalog[chosen]


def is_ranked(mode: Mode, options: Options) -> bool:
    """Whether a run counts for the leaderboard. Any other is practice."""
    return (
        mode == "bot"
        and options.round == 1
        and options.map != CUSTOM_MAP
        and options.timing == "classic"
    )
