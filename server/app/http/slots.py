"""The open connections and the memory that they hold, counted by address and in all.

A connection that is waiting for its peer can be evicted. So when there are too many, it is the one
that has waited longest that goes, and silent connections cannot keep anybody out.
"""

import asyncio
import logging
import resource
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable

from ...protocol import limits

log = logging.getLogger(__name__)

_OWN_FILES = 96
"""The file descriptors that are kept for Redis, push services and child processes."""
_UNCOUNTED_BYTES = 4096
"""Each connection may hold this much in any case, which is enough for an ordinary request."""


class Slots:
    def __init__(self) -> None:
        self._open = _Group()
        self._open_by_address: defaultdict[str, _Group] = defaultdict(_Group)
        self._held = 0
        self._held_by_address: Counter[str | None] = Counter()

    def open(self, transport: asyncio.Transport, address: str | None) -> "Slot":
        """`address` is None for a connection that counts only towards the totals."""
        groups = (self._open, self._open_by_address[address]) if address else (self._open,)
        for group in groups:
            group.size += 1
        return Slot(self, transport, address, groups)

    def make_room(self, address: str | None) -> None:
        """Call it once a new connection is waiting, since that may be the only one to evict."""
        files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = limits.CONNECTIONS
        if files != resource.RLIM_INFINITY:
            most = min(most, max(files - _OWN_FILES, files // 2))
        share = min(limits.CONNECTIONS_PER_ADDRESS, most * 4 // 5)
        if address and self._open_by_address[address].size > share:
            self._open_by_address[address].evict()
            log.warning(
                "An address has over %d connections, so one was closed. If it is a proxy, name it "
                "in --trusted-proxies.",
                share,
                extra={"address": address},
            )
        elif self._open.size > most:
            self._open.evict()
            log.warning(
                "The node has over %d connections, so one was closed. Raise its limit on open "
                "files (ulimit -n), or add a node.",
                most,
            )

    def _add_held(self, address: str | None, change: int) -> bool:
        self._held += change
        self._held_by_address[address] += change
        by_address = self._held_by_address[address]
        if not by_address:
            del self._held_by_address[address]
        return self._held <= limits.HELD_BYTES and (
            address is None or by_address <= limits.HELD_BYTES_PER_ADDRESS
        )

    def _close(self, address: str | None) -> None:
        self._open.size -= 1
        if address:
            self._open_by_address[address].size -= 1
            if not self._open_by_address[address].size:
                del self._open_by_address[address]


class _Group:
    __slots__ = ("size", "waiting")

    def __init__(self) -> None:
        self.size = 0
        self.waiting: OrderedDict[Slot, None] = OrderedDict()
        """The one that has waited longest comes first."""

    def evict(self) -> None:
        next(iter(self.waiting)).abort()


class Slot:
    """One connection's place among them. A connection that becomes a socket keeps it."""

    __slots__ = ("_address", "_deadline", "_groups", "_held", "_payer", "_slots", "_transport")

    def __init__(
        self,
        slots: Slots,
        transport: asyncio.Transport,
        address: str | None,
        groups: tuple[_Group, ...],
    ) -> None:
        self._slots, self._transport = slots, transport
        self._address, self._groups = address, groups
        self._deadline: asyncio.TimerHandle | None = None
        self._held = 0
        self._payer: str | None = None

    def start_waiting(self, seconds: float, on_timeout: Callable[[], None]) -> None:
        """A wait that has begun already keeps its deadline."""
        if self._deadline is None:
            self._deadline = asyncio.get_running_loop().call_later(seconds, on_timeout)
            for group in self._groups:
                group.waiting[self] = None

    def stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
            for group in self._groups:
                del group.waiting[self]

    def hold(self, size: int, payer: str | None = None) -> bool:
        """Note how many bytes the connection holds now, and for whom. False if that is too many."""
        size = max(0, size - _UNCOUNTED_BYTES)
        if not (size or self._held):
            return True
        grew = size > self._held
        self._slots._add_held(self._payer, -self._held)
        self._held, self._payer = size, payer
        return self._slots._add_held(payer, size) or not grew

    def abort(self) -> None:
        self.stop_waiting()
        self.hold(0)
        self._transport.abort()

    def release(self) -> None:
        """Call it once, when the connection is lost."""
        self.stop_waiting()
        self.hold(0)
        self._slots._close(self._address)
