"""What a player may choose when making a Punball room."""

from collections.abc import Mapping
from typing import Any, get_args

from ..errors import BadOptions
from ..state import Mode
from .figures import LAST_ROUND, Timing
from .map_file import check_map
from .map_ids import CUSTOM_MAP, is_users_map
from .reasons import Reasons
from .sheet import Sheet
from .state import Options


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
    counted = given.get("counted", False) if mode == "solo" else False
    if not isinstance(counted, bool):
        raise BadOptions(Reasons.BAD_COUNTED_OPTION)
    map_id, sheet = _open_map(given.get("map", next(iter(catalog))), catalog)
    if sheet.still != (mode == "solo"):
        raise BadOptions(Reasons.STILL_NEEDS_SOLO if sheet.still else Reasons.SOLO_NEEDS_STILL)
    return Options(map_id, timing, int(first_round), counted), sheet


def is_ranked(mode: Mode, options: Options, sheet: Sheet) -> bool:
    """Whether a run counts for the leaderboard. Any other is practice."""
    return (
        mode == "bot"
        and options.round == 1
        and options.timing == "classic"
        and _is_battlefield(options.map, sheet)
    )


def _open_map(chosen: object, catalog: Mapping[str, Sheet]) -> tuple[str, Sheet]:
    if isinstance(chosen, dict):
        return CUSTOM_MAP, check_map(chosen)
    if not isinstance(chosen, str) or chosen not in catalog:
        examples = (map_id for map_id, sheet in catalog.items() if _is_battlefield(map_id, sheet))
        raise BadOptions(Reasons.BAD_MAP_OPTION, allowed=", ".join(examples))
    return chosen, catalog[chosen]


def _is_battlefield(map_id: str, sheet: Sheet) -> bool:
    """Of the game's own maps, only the ten battlefields are of format 1."""
    return sheet.format == 1 and not is_users_map(map_id)
