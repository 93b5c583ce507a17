"""Token buckets, and the limits on what one network address may do on this node."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from typing import Generic, TypeVar

from starlette.requests import HTTPConnection
from typing_extensions import override

from ..callers import Caller
from ..engine.errors import Failure, Refusal
from ..protocol import limits
from ..protocol.reasons import Reasons

_MOST_ADDRESSES = 50_000
_SLICE_SECONDS = 0.008
"""A slice is what a throttle allows in this time, which takes about a millisecond to do."""
_TIMER_TICK_SECONDS = 0.001

Bucket = TypeVar("Bucket", bound="TokenBucket")


class TokenBucket:
    __slots__ = ("_burst", "_filled_at", "_per_second", "_tokens")

    def __init__(self, rate: limits.Rate) -> None:
        self._per_second, self._burst = rate
        self._tokens = rate.burst
        self._filled_at = monotonic()

    def spend(self, cost: float = 1) -> bool:
        """Take `cost` tokens if that many are left."""
        now = monotonic()
        tokens = self._tokens + (now - self._filled_at) * self._per_second
        if tokens > self._burst:
            tokens = self._burst
        is_enough = tokens >= cost
        self._tokens, self._filled_at = tokens - cost if is_enough else tokens, now
        return is_enough

    def owe(self, cost: float) -> None:
        """Take tokens that may not be there. Nothing can be spent until they have come back."""
        self.spend(0)  # Refill first, or the time before the debt would pay for it.
        self._tokens -= cost

    def seconds_in_debt(self) -> float:
        return max(0, -self._tokens / self._per_second)


class Throttle(TokenBucket):
    """A bucket for work that is delayed instead of refused, and is charged once it is done.

    While the bucket is in debt, those who have work wait in line, and each gets a turn in order.
    Even within its burst, only a slice of the work is done in one iteration of the event loop, so
    that other addresses are served in between.
    """

    __slots__ = ("_is_scheduled", "_line", "_loop", "_slice_at", "_slice_left")

    def __init__(self, rate: limits.Rate) -> None:
        super().__init__(rate)
        self._loop = asyncio.get_running_loop()
        self._line: OrderedDict[Callable[[], None], None] = OrderedDict()
        self._is_scheduled = False
        self._start_slice()

    def is_clear(self) -> bool:
        if self._line:
            return False
        if self._loop.time() != self._slice_at:  # uvloop's time stands still within an iteration.
            self._start_slice()
        return self._has_tokens()

    def charge(self, cost: float) -> None:
        self._tokens -= cost
        self._slice_left -= cost

    def wait(self, take_turn: Callable[[], None]) -> None:
        """`take_turn` is called later. It should do a little work, and `charge` for it."""
        self._line[take_turn] = None
        self._schedule()

    def cancel(self, take_turn: Callable[[], None]) -> None:
        self._line.pop(take_turn, None)

    async def turn(self) -> None:
        """Wait for a turn, and pay one token for it."""
        if self.is_clear():
            return self.charge(1)
        called = asyncio.Event()

        def take_turn() -> None:
            self.charge(1)
            called.set()

        self.wait(take_turn)
        await called.wait()

    def _start_slice(self) -> None:
        self._slice_at, self._slice_left = self._loop.time(), self._per_second * _SLICE_SECONDS

    def _has_tokens(self) -> bool:
        return self._slice_left > 0 and self.spend(0)

    def _schedule(self) -> None:
        if self._line and not self._is_scheduled:
            self._is_scheduled = True
            seconds = self.seconds_in_debt()
            self._loop.call_later(seconds and seconds + _TIMER_TICK_SECONDS, self._give_turns)

    def _give_turns(self) -> None:
        self._start_slice()
        try:
            while self._line and self._has_tokens():
                take_turn, _ = self._line.popitem(last=False)
                take_turn()
        finally:
            self._is_scheduled = False
            self._schedule()


def address_of(connection: HTTPConnection) -> str:
    return address_of_host(connection.client.host if connection.client else "")


def address_of_host(host: str) -> str:
    """An IPv6 household has a whole /64, so that counts as one address."""
    try:
        parsed = ip_address(host) if ":" in host else None
    except ValueError:
        return host
    if not isinstance(parsed, IPv6Address):
        return host
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))


class _ByAddress(Generic[Bucket]):
    """When there are too many, the bucket that was used longest ago is dropped."""

    def __init__(self, kind: type[Bucket], rate: limits.Rate) -> None:
        self._kind, self._rate = kind, rate
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def spend(self, address: str, cost: float = 1) -> bool:
        return self.of(address).spend(cost)

    def of(self, address: str) -> Bucket:
        if bucket := self._buckets.get(address):
            self._buckets.move_to_end(address)
            return bucket
        bucket = self._buckets[address] = self._kind(self._rate)
        if len(self._buckets) > _MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        return bucket


class AddressLimiter:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._requests = _ByAddress(TokenBucket, limits.REQUESTS_PER_ADDRESS)
        self._rooms = _ByAddress(TokenBucket, limits.ROOMS_PER_ADDRESS)
        self._party_tickets = _ByAddress(TokenBucket, limits.PARTY_TICKETS_PER_ADDRESS)
        self._daily_rooms = _ByAddress(TokenBucket, limits.DAILY_ROOMS_PER_ADDRESS)
        self._stored_bytes = _ByAddress(TokenBucket, limits.STORED_BYTES_PER_ADDRESS)
        self._thread_seconds = _ByAddress(TokenBucket, limits.THREAD_SECONDS_PER_ADDRESS)
        self._http_work = _ByAddress(Throttle, limits.HTTP_WORK_PER_ADDRESS)
        self._socket_work = _ByAddress(Throttle, limits.SOCKET_WORK_PER_ADDRESS)
        self._requests_under_way: Counter[str] = Counter()
        self._sockets: Counter[str] = Counter()

    def caller(self, address: str) -> Caller:
        return _LimitedCaller(address, self) if self._enabled else Caller(address)

    def charge_request(self, request: HTTPConnection, cost: float = 1) -> None:
        """Raises `Failure`."""
        if self._enabled and not self._requests.spend(address_of(request), cost):
            raise Failure(Reasons.TOO_MANY_REQUESTS)

    def charge_room(self, request: HTTPConnection, cost: float = 1) -> None:
        """Raises `Failure`."""
        self.caller(address_of(request)).charge_room(cost)

    def charge_party_ticket(self, request: HTTPConnection) -> None:
        """Two tickets make a room. Raises `Failure`."""
        address = address_of(request)
        if self._enabled and not (
            self._party_tickets.spend(address) and self._daily_rooms.spend(address, 0.5)
        ):
            raise Failure(Reasons.TOO_MANY_MATCHES)

    def http_throttle(self, address: str) -> Throttle | None:
        return self._http_work.of(address) if self._enabled else None

    def socket_throttle(self, address: str) -> Throttle | None:
        return self._socket_work.of(address) if self._enabled else None

    def acquire_request(self, address: str) -> bool:
        """Whether the address may have one more under way. If so, it must be released later."""
        if self._enabled and self._requests_under_way[address] >= limits.CONNECTIONS_PER_ADDRESS:
            return False
        self._requests_under_way[address] += 1
        return True

    def release_request(self, address: str) -> None:
        _count_down(self._requests_under_way, address)

    def acquire_socket(self, address: str) -> bool:
        """Whether the address may have one more. If so, the caller must release it later."""
        at_limit = self._sockets[address] >= limits.SOCKETS_PER_ADDRESS
        if self._enabled and (at_limit or not self._requests.spend(address)):
            return False
        self._sockets[address] += 1
        return True

    def release_socket(self, address: str) -> None:
        _count_down(self._sockets, address)


def _count_down(counts: Counter[str], address: str) -> None:
    counts[address] -= 1
    if not counts[address]:
        del counts[address]


class _LimitedCaller(Caller):
    __slots__ = ("_limiter",)

    def __init__(self, address: str, limiter: AddressLimiter) -> None:
        super().__init__(address)
        self._limiter = limiter

    @override
    def charge_requests(self, cost: float) -> None:
        """Only up to half a burst is paid first, so that no cost is too great for one who waits."""
        bucket = self._limiter._requests.of(self.address)
        first = min(cost, limits.REQUESTS_PER_ADDRESS.burst / 2)
        if cost and not bucket.spend(first):
            raise Refusal(Reasons.TOO_MANY_REQUESTS)
        bucket.owe(cost - first)

    @override
    def charge_read(self, size: int) -> None:
        self.charge_requests(size // limits.READ_BYTES)

    @override
    def charge_stored(self, size: int) -> None:
        if not self._limiter._stored_bytes.spend(self.address, size):
            raise Refusal(Reasons.TOO_MUCH_STORED)

    @override
    def charge_room(self, cost: float = 1) -> None:
        for buckets in (self._limiter._rooms, self._limiter._daily_rooms):
            if not buckets.spend(self.address, cost):
                raise Refusal(Reasons.TOO_MANY_NEW_ROOMS)

    @override
    def charge_thread(self) -> None:
        if not self._limiter._thread_seconds.spend(self.address, 0):
            raise Refusal(Reasons.TOO_MUCH_MAP_WORK)

    @override
    def note_thread_time(self, seconds: float) -> None:
        self._limiter._thread_seconds.of(self.address).owe(seconds)
