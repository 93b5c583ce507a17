"""What we need of uvicorn's private classes. If one fails after an upgrade, follow their change."""

import re
from inspect import getsource

import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

from punball.app.http.connection import HttpConnection, _BacklogFlow, _ResponseTransport
from punball.app.socket.transport import SocketTransport


def names_on(owner, kind):
    return set(re.findall(rf"\b{owner}\.(\w+)", getsource(kind)))


def names_of(kind):
    return names_on("self", kind) | {*dir(kind)}


@pytest.mark.parametrize(
    ("ours", "own_fields"),
    [(SocketTransport, {"_byte_bucket"}), (_BacklogFlow, {"_backlog"}),
     (HttpConnection, {"_address", "_awaited", "_backlog", "_body_bytes", "_context", "_cost", "_declared_bytes",
                       "_head_bytes", "_in_body", "_lingering", "_payer", "_slot", "_unsent_bytes"})],
)  # fmt: skip
def test_uvicorn_has_every_name_that_a_subclass_uses_and_none_that_it_adds(ours, own_fields):
    theirs, own = names_of(ours.__base__), vars(ours)
    overridden = {name for name, value in own.items() if getattr(value, "__override__", False)}
    added = {name for name in own if not name.startswith("__")} - overridden | own_fields
    assert overridden
    assert (overridden | names_on("self", ours)) - added - theirs == set()
    assert added & theirs == set()


def test_a_request_cycle_has_what_the_connection_uses_and_needs_no_more_of_its_transport():
    assert {"disconnected", "transport"} <= names_on("self.cycle", HttpConnection)
    assert names_on("self.cycle", HttpConnection) <= names_of(RequestResponseCycle)
    assert names_on("self.transport", RequestResponseCycle) == set(_ResponseTransport._fields)


def test_uvicorn_still_says_whom_a_trusted_proxy_speaks_for():
    proxies = ProxyHeadersMiddleware(None, ["10.0.0.0/8"]).trusted_hosts
    assert ("10.0.0.1" in proxies, "192.0.2.1" in proxies) == (True, False)
    assert proxies.get_trusted_client_address("192.0.2.9, 192.0.2.1, 10.0.0.2")[0] == "192.0.2.1"
