import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from punball.local.banner import banner


@pytest.fixture
def links(monkeypatch):
    """Give this machine other interfaces: name=(is up, addresses...). Nothing is sent to them."""

    def pretend(**links):
        def entry(address):
            family = socket.AF_INET6 if ":" in address else socket.AF_INET
            return SimpleNamespace(family=family, address=address)

        stats = {name: SimpleNamespace(isup=up) for name, (up, *_) in links.items()}
        addresses = {name: list(map(entry, rest)) for name, (_, *rest) in links.items()}
        monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)

    return pretend


def shows_qr_code(text, url):
    dark = []
    for line in text.splitlines():
        if set(line) <= set("█▀▄ "):
            dark += [[cell not in light for cell in line] for light in ("█▀", "█▄")]
    code = [[bool(module) for module in row] for row in segno.make_qr(url).matrix]
    return [row[2:-2] for row in dark[2 : 2 + len(code)]] == code


@pytest.mark.parametrize(
    ("host", "url"), [("127.0.0.1", "http://127.0.0.1:8000"), ("::1", "http://[::1]:8000")]
)
def test_on_loopback_it_says_how_to_let_a_phone_in(host, url):
    text = banner(host, 8000, None)
    assert url in text
    assert "--host 0.0.0.0" in text
    assert "█" not in text


@pytest.mark.parametrize(
    ("host", "url"),
    [("0.0.0.0", "http://192.0.2.7:8000"), ("::", "http://[2001:db8::7]:8000"),
     ("192.0.2.9", "http://192.0.2.9:8000")],
)  # fmt: skip
def test_on_a_network_it_gives_a_phone_the_address_and_its_code(links, host, url):
    links(
        lo=(True, "127.0.0.1", "::1"),
        docker0=(True, "198.51.100.1"),
        eth0=(False, "203.0.113.5"),
        wlan0=(True, "fe80::7%wlan0", "2001:db8::7", "192.0.2.7"),
    )
    text = banner(host, 8000, None)
    assert f"open {url}\n" in text
    assert shows_qr_code(text, url)


def test_with_no_network_it_says_so(links):
    links(lo=(True, "127.0.0.1"))
    assert "on no network" in banner("0.0.0.0", 8000, None)


def test_a_public_address_is_the_one_to_share():
    text = banner("127.0.0.1", 8000, "https://example.org/punball")
    assert shows_qr_code(text, "https://example.org/punball")
