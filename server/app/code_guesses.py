"""The limit on wrong party codes, without which one address could try them all."""

from collections import OrderedDict
from time import monotonic
from typing import TypeVar

from ..engine.errors import Failure
from ..protocol import limits
from ..protocol.reasons import Reasons

K = TypeVar("K")
V = TypeVar("V")

_MOST_REMEMBERED = 10_000
_WINDOW_SECONDS = 60


class CodeGuesses:
    """An address over the limit is refused right codes too, or it could still tell them apart.

    A class shares one address, so that spares whoever has a token of the party, and any code that
    the address already knows.
    """

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._wrong_at: OrderedDict[str, list[float]] = OrderedDict()
        self._known: OrderedDict[tuple[str, str], None] = OrderedDict()

    def count_wrong(self, address: str) -> None:
        """Raises `Failure`."""
        if self._enabled:
            _remember(self._wrong_at, address, [*self._check(address), monotonic()])

    def admit(self, address: str, code: str, *, has_token: bool) -> None:
        """For a right code. Raises `Failure`."""
        if not has_token and (address, code) not in self._known:
            self._check(address)
        _remember(self._known, (address, code), None)

    def _check(self, address: str) -> list[float]:
        """Returns the times of the address's recent wrong codes."""
        since = monotonic() - _WINDOW_SECONDS
        recent = [at for at in self._wrong_at.get(address, ()) if at > since]
        if len(recent) >= limits.WRONG_CODES_PER_MINUTE:
            raise Failure(Reasons.TOO_MANY_WRONG_CODES)
        return recent


def _remember(table: OrderedDict[K, V], key: K, value: V) -> None:
    """When the table is full, the entry that was set longest ago is dropped."""
    table[key] = value
    table.move_to_end(key)
    if len(table) > _MOST_REMEMBERED:
        table.popitem(last=False)
