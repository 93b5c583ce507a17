"""Where this machine can listen, and the addresses at which others reach it."""

import errno
import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address

import psutil

from .errors import CannotRun

WILDCARD_HOSTS = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}
"""The hosts that mean every address, each with the loopback address that reaches it."""
VIRTUAL_INTERFACES = ("br-", "bridge", "docker", "lx", "tailscale", "tun", "utun", "v", "wg")
"""How the names of containers' and VPNs' interfaces begin: a phone is seldom on those."""


def check_port(host: str, port: int) -> int:
    """`port` if it is free to listen on, or for 0 any that is."""
    try:
        with socket.socket(_family(host)) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
            return int(probe.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotRun(f"port {port} is already in use on {host}; choose another") from error
        raise CannotRun(f"cannot listen on {host} port {port}: {error.strerror}") from error
    except (TypeError, UnicodeError) as error:
        raise CannotRun(f"cannot listen on {host!r}: that is not a host name") from error


def is_serving(host: str, port: int) -> bool:
    with closing(HTTPConnection(own_host(host), port, timeout=1)) as connection:
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False


def own_host(host: str) -> str:
    """The name by which this machine reaches a server of its own that listens on `host`."""
    return WILDCARD_HOSTS.get(host, host)


def shared_host(host: str) -> str | None:
    """The name by which another machine reaches that server, if it can."""
    if host not in WILDCARD_HOSTS:
        address = socket.getaddrinfo(host, None)[0][4][0]
        return None if ip_address(address).is_loopback else host
    # asyncio's IPv6 sockets do not accept IPv4, so the address must be of the host's family.
    family = _family(host)
    running = {name for name, link in psutil.net_if_stats().items() if link.isup}
    candidates = [
        (name.startswith(VIRTUAL_INTERFACES), address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in running and address.family == family and _is_shared(address.address)
    ]
    return min(candidates, key=lambda found: found[0])[1] if candidates else None


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _is_shared(address: str) -> bool:
    parsed = ip_address(address)
    return not (parsed.is_loopback or parsed.is_link_local)
