"""Which push services a node may contact, and whether an endpoint is at one of them.

An endpoint is a URL that a stranger chose. It is parsed once, by a grammar far narrower than that
of URLs, and the request is made from the parts that were checked. No second parser can then read
another host out of it.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv6Address
from typing import NamedTuple

_DEFAULT_PORTS = {"http": 80, "https": 443}
_LABEL = r"[a-z0-9_-]{1,63}"
_HOST = rf"{_LABEL}(?:\.{_LABEL})*|\[[0-9a-f:]+\]"
_PORT = r"(?::(?P<port>[0-9]{1,5}))?"
# Without ASCII, IGNORECASE would let [a-z] match four letters from outside it, such as U+212A.
_FLAGS = re.ASCII | re.IGNORECASE
_ENDPOINT = re.compile(
    rf"(?P<scheme>https?)://(?P<host>{_HOST}){_PORT}(?P<target>[/?][!-\"$-\[\]-~]*)?", _FLAGS
)
_ENTRY = re.compile(rf"(?:(?P<scheme>https?)://)?(?P<star>\*\.)?(?P<host>{_HOST}){_PORT}/?", _FLAGS)
_LONGEST_HOST = 253


class Origin(NamedTuple):
    scheme: str
    host: str
    """In lower case. An IPv6 address is in brackets, in its shortest form."""
    port: int

    @property
    def authority(self) -> str:
        usual = self.port == _DEFAULT_PORTS[self.scheme]
        return self.host if usual else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"{self.scheme}://{self.authority}"


class Endpoint(NamedTuple):
    origin: Origin
    target: str
    """The path and query. It is a secret: it names one browser to its push service."""


class ListedOrigin(NamedTuple):
    """One entry of `--push-origins`."""

    origin: Origin
    subdomains: bool
    """It was written with `*.`, and stands for the hosts under this one, but not this one."""

    def matches(self, other: Origin) -> bool:
        scheme, host, port = self.origin
        same_host = other.host.endswith(f".{host}") if self.subdomains else other.host == host
        return same_host and (other.scheme, other.port) == (scheme, port)


class PushOrigins:
    def __init__(self, entries: Iterable[str]) -> None:
        """Raises `ValueError`, naming an entry that is not an origin."""
        self._listed = tuple(map(_parse_entry, entries))

    def __bool__(self) -> bool:
        return bool(self._listed)

    def find(self, origin: Origin) -> ListedOrigin | None:
        return next((entry for entry in self._listed if entry.matches(origin)), None)


def parse_endpoint(url: str) -> Endpoint | None:
    """None unless it is a plain ASCII URL, with no user, fragment, backslash or space."""
    found = _ENDPOINT.fullmatch(url)
    if not (found and (origin := _origin_of(found))):
        return None
    return Endpoint(origin, "/" + (found["target"] or "").removeprefix("/"))


def _parse_entry(entry: str) -> ListedOrigin:
    found = _ENTRY.fullmatch(entry)
    origin = found and _origin_of(found)
    if not (found and origin):
        raise ValueError(f"{entry} is no origin like https://example.org or https://*.example.org")
    if found["star"] and not origin.host.rpartition(".")[2][0].isalpha():
        raise ValueError(f"{entry} has *. before an address, and only a name may follow it")
    return ListedOrigin(origin, bool(found["star"]))


def _origin_of(found: re.Match[str]) -> Origin | None:
    scheme, host = (found["scheme"] or "https").lower(), found["host"].lower()
    port = int(found["port"] or _DEFAULT_PORTS[scheme])
    if not 0 < port < 2**16 or len(host) > _LONGEST_HOST:
        return None
    with suppress(ValueError):
        return Origin(scheme, f"[{IPv6Address(host[1:-1])}]" if host[0] == "[" else host, port)
    return None
