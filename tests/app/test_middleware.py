from urllib.parse import urljoin

import pytest
from websockets.exceptions import InvalidStatus

FRIENDLY, FOREIGN = "https://friend.example", "https://foe.example"


@pytest.fixture(scope="module")
def node(site, module_pool):
    options = [
        "--allowed-origins",
        f"{FRIENDLY}:443",
        "--public-url",
        "https://games.example/paper/",
    ]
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


async def test_behind_a_proxy_that_rewrites_the_host_the_page_opens_and_the_cure_is_named(
    node, mounted
):
    outside = {"Origin": "http://outside.example"}
    assert (await mounted.http.get("/icon.svg", headers=outside)).status_code == 200
    refused = await mounted.http.get("/api/site", headers=outside)
    assert (refused.status_code, "--public-url" in refused.json()["message"]) == (403, True)
    await mounted.http.get("/ws/abc", headers={"Sec-WebSocket-Key": "a"})
    assert "proxy_set_header Host" in node.log.read_text()
    assert "pass on the Upgrade" in node.log.read_text()
    for header in ({"X-Forwarded-Host": "outside.example"}, {"Host": "outside.example:80"}):
        assert (await mounted.http.get("/api/site", headers=outside | header)).status_code == 200


async def test_a_redirect_keeps_the_sub_path_whether_or_not_the_node_knows_it(mounted, api):
    for client, path in [
        (mounted, "/paper/api/maps/"),
        (mounted, "/api/maps/"),
        (api, "/api/maps/"),
    ]:
        location = (await client.http.get(f"{path}?kind=mission")).headers["location"]
        followed = urljoin("https://games.example/paper/api/maps/", location)
        assert followed == "https://games.example/paper/api/maps?kind=mission"


@pytest.mark.parametrize(
    ("path", "allowed"),
    [("/api/rooms", "POST"), ("/api/maps", "GET, HEAD, POST"), ("/", "GET, HEAD")],
)
async def test_a_wrong_method_is_told_the_right_ones(api, path, allowed):
    response = await api.http.delete(path)
    assert (response.status_code, response.headers["allow"]) == (405, allowed)
