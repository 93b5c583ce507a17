"""Token buckets, and the limits on what one network address may do on this node."""

from collections import Counter, OrderedDict
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic

from starlette.requests import HTTPConnection

from ..engine.errors import Failure
from ..protocol import limits
from ..protocol.reasons import Reasons

_MOST_ADDRESSES = 50_000


class TokenBucket:
    __slots__ = ("_filled_at", "_rate", "_tokens")

    def __init__(self, rate: limits.Rate) -> None:
        self._rate = rate
        self._tokens = rate.burst
        self._filled_at = monotonic()

    def spend(self, cost: float = 1) -> bool:
        """Take `cost` tokens if that many are left."""
        now, (per_second, burst) = monotonic(), self._rate
        self._tokens = min(burst, self._tokens + (now - self._filled_at) * per_second)
        self._filled_at = now
        if self._tokens < cost:
            return False
        self._tokens -= cost
        return True


def address_of(connection: HTTPConnection) -> str:
    """An IPv6 household has a whole /64, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        parsed = ip_address(host) if ":" in host else None
    except ValueError:
        return host
    if not isinstance(parsed, IPv6Address):
        return host
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))


class _BucketsByAddress:
    """When there are too many, the bucket that was used longest ago is dropped."""

    def __init__(self, rate: limits.Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def spend(self, address: str, cost: float = 1) -> bool:
        bucket = self._buckets.pop(address, None) or TokenBucket(self._rate)
        self._buckets[address] = bucket
        if len(self._buckets) > _MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        return bucket.spend(cost)


class AddressLimiter:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._requests = _BucketsByAddress(limits.REQUESTS_PER_ADDRESS)
        self._rooms = _BucketsByAddress(limits.ROOMS_PER_ADDRESS)
        self._party_tickets = _BucketsByAddress(limits.PARTY_TICKETS_PER_ADDRESS)
        self._sockets: Counter[str] = Counter()

    def charge_request(self, request: HTTPConnection, cost: float = 1) -> None:
        """Raises `Failure`."""
        if self._enabled and not self._requests.spend(address_of(request), cost):
            raise Failure(Reasons.TOO_MANY_REQUESTS)

    def charge_room(self, request: HTTPConnection, cost: float = 1) -> None:
        """Raises `Failure`."""
        if self._enabled and not self._rooms.spend(address_of(request), cost):
            raise Failure(Reasons.TOO_MANY_NEW_ROOMS)

    def charge_party_ticket(self, request: HTTPConnection) -> None:
        """Raises `Failure`."""
        if self._enabled and not self._party_tickets.spend(address_of(request)):
            raise Failure(Reasons.TOO_MANY_MATCHES)

    def acquire_socket(self, address: str) -> bool:
        """Whether the address may have one more. If so, the caller must release it later."""
        at_limit = self._sockets[address] >= limits.SOCKETS_PER_ADDRESS
        if self._enabled and (at_limit or not self._requests.spend(address)):
            return False
        self._sockets[address] += 1
        return True

    def release_socket(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]
