"""Limits that the rules check, in words of their own, and that the types therefore do not state.

They are JSON Schema keywords, by struct and field. Their figures are the rules' own.
"""

from typing import Any, get_args

from ...engine.names import LONGEST_NAME
from ...engine.paperballs.figures import BOARD_SIZES, SHORTEST_LINE
from ...engine.punball import map_format as maps
from ...engine.punball.figures import BASE_HITS, LAST_ROUND
from ...engine.punball.map_check import UNIT_ID
from ...engine.registry import GAMES
from ...engine.state import LONGEST_CLOCK, SHORTEST_CLOCK, Mode
from ...protocol import limits


def _between(least: int, most: int) -> dict[str, Any]:
    return {"minimum": least, "maximum": most}


def _numbers(count: int, least: int, most: int) -> dict[str, Any]:
    return {"prefixItems": [{"type": "number", **_between(least, most)}] * count}


_SPACES = r"[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]*"
_NAME_LETTER = r"[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
_NAME = {
    "description": f"Once trimmed, up to {LONGEST_NAME} characters, with no control characters.",
    "pattern": f"^{_SPACES}{_NAME_LETTER}{{0,{LONGEST_NAME}}}{_SPACES}$",
}
_GAME = {"enum": list(GAMES)}
_CLOCK = _between(SHORTEST_CLOCK, LONGEST_CLOCK) | {
    "description": "The seconds for a turn, between two devices."
}
_FARTHEST = (-maps.FARTHEST_COORDINATE, maps.FARTHEST_COORDINATE)

BOUNDS: dict[str, dict[str, dict[str, Any]]] = {
    "NewRoom": {
        "game": _GAME,
        "mode": {"enum": [mode for mode in get_args(Mode) if mode != "paired"]},
        "name": _NAME,
    },
    "JoinRequest": {"name": _NAME},
    "QueueRequest": {"game": _GAME},
    "NewParty": {"game": _GAME},
    "PartyJoinRequest": {"name": _NAME},
    "HostCommand": {"name": {"description": _NAME["description"]}},  # Only `rename` checks it.
    "PushSubscription": {"endpoint": {"maxLength": limits.PUSH_ENDPOINT_LENGTH}},
    "Options": {
        "clock": _CLOCK,
        "round": _between(1, LAST_ROUND) | {"description": "Over 1 only in `bot` mode."},
    },
    "PaperballsOptions": {
        "clock": _CLOCK,
        "size": _between(min(BOARD_SIZES), max(BOARD_SIZES)),
        "line": _between(SHORTEST_LINE, max(BOARD_SIZES)) | {"description": "At most `size`."},
    },
    "MapFile": {
        "format": _between(1, maps.MAP_FORMAT),
        "name": {"minLength": 1, "maxLength": maps.LONGEST_MAP_NAME},
        "size": _numbers(2, 1, maps.LONGEST_SIDE),
        "terrain": {"maxItems": maps.MOST_SHAPES},
        "units": {"minItems": 2, "maxItems": 2 * maps.MOST_UNITS_A_SIDE},
        "base_hits": _between(1, BASE_HITS),
        "turn_limit": _between(1, maps.MOST_TURNS),
        "par": _between(1, maps.MOST_TURNS),
    },
    "Terrain": {
        "circle": _numbers(3, *_FARTHEST),
        "polygon": {"minItems": 3, "maxItems": maps.MOST_VERTICES},
    },
    "Placement": {
        "id": {"pattern": f"^{UNIT_ID.pattern}$"},
        "at": _numbers(2, 0, maps.LONGEST_SIDE),
    },
}

ASKED_OPTIONS: dict[str, dict[str, dict[str, Any]]] = {
    "punball": {
        "map": {
            "description": "A map's id, or a whole map.",
            "anyOf": [{"type": "string"}, {"$ref": "#/components/schemas/MapFile"}],
        },
        "counted": {"description": "In `solo` mode, true for a first try. Other modes ignore it."},
    }
}
"""By game, the options that are asked for in another form than its state shows them."""
