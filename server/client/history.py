"""A room's positions as the client has learnt of them."""

from collections import deque
from typing import NamedTuple, Self

from . import plain
from .plain import Json

_KEPT = 256
_ASIDES = {"names", "rematch", "deadline", "banked", "banked_round"}
"""A change to only these fields leaves a player's choices as they were."""


class Position(NamedTuple):
    """Its parts are shared with other positions, so only copies of them go to the caller."""

    seq: int
    state: Json
    events: list[Json] | None = None
    """What led to it. A snapshot does not say."""

    def after(self, diff: Json) -> Self:
        state = plain.patched(self.state, diff["patch"])
        return self._replace(seq=diff["seq"], state=state, events=diff["events"])

    @property
    def has_ended(self) -> bool:
        return self.state.get("status") in ("between", "over")


class History:
    def __init__(self) -> None:
        self._positions = deque([Position(-1, {})], _KEPT)
        self.count = 0
        """How many positions have come. Unlike `seq`, it never falls."""
        self.endings = 0
        """How many rounds have ended."""
        self.interruptions = 0
        """How often play has moved on, other than by the action that the seat was waiting for."""

    @property
    def latest(self) -> Position:
        return self._positions[-1]

    def add(self, position: Position, *, is_own: bool = False) -> None:
        before = self.latest
        if (position.seq, position.state) == (before.seq, before.state):
            return
        self._positions.append(position)
        self.count += 1
        self.endings += position.has_ended and not before.has_ended
        self.interruptions += not is_own and _play(position.state) != _play(before.state)

    def following(self, count: int) -> tuple[int, Position]:
        """The position that came after that many, or else the oldest one kept; and its count."""
        behind = min(self.count - count, len(self._positions))
        return self.count - behind + 1, self._positions[-behind]


def _play(state: Json) -> Json:
    """What an action depends on. A guest's arrival changes none of it."""
    play = {field: value for field, value in state.items() if field not in _ASIDES}
    return play | {"status": "playing"} if play.get("status") == "waiting" else play
