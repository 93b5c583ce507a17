import pytest
from websockets.exceptions import InvalidStatus

FRIENDLY, FOREIGN = "https://friend.example", "https://foe.example"


@pytest.fixture(scope="module")
def node(site, module_pool):
    options = ["--allowed-origins", FRIENDLY, "--public-url", "https://games.example/paper/"]
    return module_pool.web(site.redis.url, *options)


@pytest.fixture
def mounted(node, client_of):
    return client_of(node.url)


async def test_foreign_origins_are_refused_unless_allowed(mounted):
    api, body = mounted, {"game": "punball", "mode": "local"}
    room = await api.create()
    for origin in (FOREIGN, "null", api.url + "0"):
        refused = await api.http.post("/api/rooms", json=body, headers={"Origin": origin})
        assert (refused.status_code, refused.json()["code"]) == (403, "foreign_origin")
        with pytest.raises(InvalidStatus, match="403"):
            await api.connect(room.room, origin=origin)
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
        assert (await mounted.get(path))["public_url"] == "https://games.example/paper"
    assert (await mounted.http.get("/paper")).headers["location"] == "/paper/"
    assert "https://games.example/paper/preview.png" in (await mounted.http.get("/paper/")).text


async def test_a_page_of_this_site_is_served_behind_a_proxy_that_rewrites_the_host(api):
    headers = {"Origin": "https://outside.example", "Sec-Fetch-Site": "same-origin"}
    assert (await api.http.get("/api/site", headers=headers)).status_code == 200
    headers["Sec-Fetch-Site"] = "cross-site"
    assert (await api.http.get("/api/site", headers=headers)).status_code == 403


async def test_a_rooms_address_and_state_are_kept_from_other_sites_and_from_caches(api):
    room = (await api.create()).room
    page = (await api.http.get(f"/r/{room}")).headers
    assert (page["referrer-policy"], page["x-content-type-options"]) == ("same-origin", "nosniff")
    assert (await api.http.get(f"/api/rooms/{room}")).headers["cache-control"] == "no-store"
