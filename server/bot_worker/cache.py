"""One cache, limited in bytes, for everything large that the bots work out and use again.

A limit on the number of entries would not do: a map's grids may be a hundred times another's size.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

MOST_BYTES = 24 * 2**20
"""Enough for every built-in map at once, or for a few of the largest that a user can make."""
_ENTRY_BYTES = 4096
"""Allows for an entry's key, which may list every enemy's place."""


class Sized(Protocol):
    @property
    def nbytes(self) -> int: ...


T = TypeVar("T", bound=Sized)


class SizedCache:
    """When it is full, the entries that were used longest ago are dropped."""

    def __init__(self, most_bytes: int) -> None:
        self._free_bytes = most_bytes
        self._entries: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        value: T | None = self._entries.get(key)
        if value is not None:
            self._entries.move_to_end(key)
            return value
        value = self._entries[key] = make()
        self._free_bytes -= value.nbytes + _ENTRY_BYTES
        while self._free_bytes < 0:
            self._free_bytes += self._entries.popitem(last=False)[1].nbytes + _ENTRY_BYTES
        return value


cached = SizedCache(MOST_BYTES).get
"""The value under a key, made first if it is not there. A key names a map by its file, because
its `Sheet` is ten times as large, and would be kept alive."""
