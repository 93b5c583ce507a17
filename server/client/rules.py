"""What a bot asks of the rules. The server's own engine answers, with no server."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..engine import match
from ..engine.dice import Dice
from ..engine.errors import Failure, Refusal
from ..engine.paperballs import rules as paperballs
from ..engine.paperballs.state import PaperballsState
from ..engine.punball.figures import PERFECT_MS
from ..engine.punball.game import Punball
from ..engine.punball.map_file import check_map
from ..engine.punball.sheet import Sheet
from ..engine.punball.state import Gesture, Move, PunballState, Strike
from ..protocol.reasons import Reasons
from ..protocol.validation import UnionConverter, convert, normalize
from . import plain
from .errors import Refused
from .plain import Json

_GAME = Punball()
_GESTURES = UnionConverter(Strike | Move, "action")
_NO_DICE = Dice(b"", 0)
"""A perfect release does not wobble."""


def preview(
    map: Mapping[str, Any] | None, state: Mapping[str, Any], action: Mapping[str, Any]
) -> Json:
    """The `stroke` event that a strike or a move would give, if it were released perfectly.

    The action is for the side to move, and its `hold_ms` is ignored. Raises `Refused`, as the
    server would.
    """
    try:
        typed = convert(plain.copy(state, "state"), PunballState, "state of a Punball match")
        sheet = _open_sheet(plain.pack(map, "map"))
        gesture = _released_perfectly(plain.copy(action, "action"))
        _check_on_sheet(typed, gesture.unit, sheet)
        _, outcome = match.act(_GAME, typed, sheet, (typed.turn,), gesture, _NO_DICE)
    except Failure as failure:
        raise Refused._from_failure(failure) from None
    return plain.copy(outcome.events[0])


def legal_actions(state: Mapping[str, Any]) -> list[Json]:
    """In Paperballs, every placing or slide that the side to move may play. Raises `Refused`."""
    try:
        typed = convert(plain.copy(state, "state"), PaperballsState, "state of a Paperballs match")
    except Failure as failure:
        raise Refused._from_failure(failure) from None
    actions = paperballs.legal_actions(typed) if typed.status == "playing" else []
    return [plain.copy(action) for action in actions]


def read_gesture(action: Json) -> Gesture:
    """Raises `Refusal` for anything but a well-formed strike or move."""
    gesture: Gesture = _GESTURES.convert(normalize(action))
    return gesture


def _released_perfectly(action: object) -> Gesture:
    if not isinstance(action, dict) or action.get("do") not in ("strike", "move"):
        detail = "only a `strike` or a `move` has a stroke to preview"
        raise Refusal(Reasons.BAD_FIELD, what="action", detail=detail)
    return read_gesture(action | {"hold_ms": PERFECT_MS})


def _check_on_sheet(state: PunballState, name: str, sheet: Sheet) -> None:
    """The engine trusts a state, but this one may be made up, or of another map."""
    unit = state.units.get(name)
    if unit and not all(0 <= at <= most for at, most in zip(unit.at, sheet.size, strict=True)):
        raise Refusal(Reasons.BAD_FIELD, what="state", detail=f"{name} is not on this map")


@lru_cache(maxsize=16)
def _open_sheet(packed_map: bytes) -> Sheet:
    """Cached by content, since the caller may change a map between two calls."""
    return check_map(plain.unpack(packed_map))
