from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from punball.app.rate_limits import address_of

FRIENDLY, FOREIGN = "https://friend.example", "https://foe.example"


@pytest.fixture
def mounted(site, pool, client_of):
    options = ["--allowed-origins", FRIENDLY, "--public-url", "https://games.example/paper/"]
    return client_of(pool.web(site.redis.url, *options).url)


async def test_foreign_origins_are_refused_unless_allowed(mounted):
    api, body = mounted, {"game": "punball", "mode": "local"}
    room = await api.create()
    for origin in (FOREIGN, "null", api.url + "0"):
        refused = await api.http.post("/api/rooms", json=body, headers={"Origin": origin})
        assert (refused.status_code, refused.json()["code"]) == (403, "foreign_origin")
        with pytest.raises(InvalidStatus, match="403"):
            await api.dial(room.room, origin=origin)
    for origin in (api.url, "https://games.example", FRIENDLY):
        made = await api.http.post("/api/rooms", json=body, headers={"Origin": origin})
        assert made.status_code == 201
        assert (await api.enter(room, origin=origin)).seq == 0
    assert made.headers["access-control-allow-origin"] == FRIENDLY
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    preflight = await api.http.options("/api/rooms", headers={"Origin": FRIENDLY, **asking})
    assert preflight.status_code == 200


async def test_a_proxy_may_pass_the_sub_path_on_or_take_it_off(mounted):
    for path in ("/paper/api/site", "/api/site"):
        assert await mounted.get(path) == {"public_url": "https://games.example/paper"}
    assert (await mounted.http.get("/paper")).headers["location"] == "/paper/"
    assert "https://games.example/paper/preview.png" in (await mounted.http.get("/paper/")).text


@pytest.mark.parametrize(
    ("host", "address"),
    [("192.0.2.1", "192.0.2.1"), ("::ffff:192.0.2.1", "192.0.2.1"), ("no:address", "no:address"),
     ("2001:db8::1:2:3:4", "2001:db8::/64")],
)  # fmt: skip
def test_an_ipv6_household_is_one_address(host, address):
    assert address_of(SimpleNamespace(client=SimpleNamespace(host=host))) == address
