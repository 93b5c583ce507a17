"""What each network address may still do on this node."""

from collections import Counter, OrderedDict
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection

from ..rooms import limits
from .failures import Failure

_MOST_REMEMBERED = 50_000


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


class _Allowances:
    """One for each of the addresses last heard from."""

    def __init__(self, rate: limits.Rate) -> None:
        self._rate = rate
        self._known: OrderedDict[str, limits.Allowance] = OrderedDict()

    def spend(self, address: str, cost: float = 1) -> bool:
        allowance = self._known.pop(address, None) or limits.Allowance(self._rate)
        self._known[address] = allowance
        if len(self._known) > _MOST_REMEMBERED:
            self._known.popitem(last=False)
        return allowance.spend(cost)


class Addresses:
    def __init__(self, metered: bool) -> None:
        self.metered = metered
        self._requests = _Allowances(limits.REQUESTS_AN_ADDRESS)
        self._rooms = _Allowances(limits.ROOMS_AN_ADDRESS)
        self._sockets: Counter[str] = Counter()

    def charge_request(self, address: str, cost: float = 1) -> None:
        """Raises `Failure`."""
        if self.metered and not self._requests.spend(address, cost):
            raise Failure(429, "rate_limited", "Too many requests from your address. Slow down.")

    def charge_room(self, address: str) -> None:
        """Raises `Failure`."""
        if self.metered and not self._rooms.spend(address):
            raise Failure(429, "rate_limited", "Too many new rooms from your address. Wait a bit.")

    def open_socket(self, address: str) -> bool:
        crowded = self._sockets[address] >= limits.SOCKETS_AN_ADDRESS
        if self.metered and (crowded or not self._requests.spend(address)):
            return False
        self._sockets[address] += 1
        return True

    def close_socket(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]
