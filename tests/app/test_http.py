import json
import re

import pytest

from tests.support.maps import DUEL, largest_map


async def test_the_maps(api):
    maps = (await api.get("/api/maps"))["maps"]
    assert (len(maps), maps[0]) == (10, {"id": "two-bridges", "name": "Two Bridges", "water": True})
    room = await api.create(map=maps[3]["id"])
    file = await api.get(f"/api/maps/{maps[3]['id']}")
    assert file == await api.get(f"/api/rooms/{room.room}/map")
    assert file["name"] == maps[3]["name"]


@pytest.mark.parametrize("own", [DUEL, largest_map()], ids=["small", "largest"])
async def test_a_room_keeps_a_users_own_map(api, other_api, own):
    room = await api.create(map=own)
    assert await other_api.get(f"/api/rooms/{room.room}/map") == own
    assert (await other_api.enter(room)).state["options"]["map"] == "custom"


async def test_a_saved_file_is_checked(api):
    checked = await api.http.post("/api/maps/check", content=json.dumps(DUEL).encode("utf-16"))
    assert checked.json() == DUEL


async def test_only_a_friend_room_has_an_invite_and_no_two_secrets_are_alike(api):
    rooms = [await api.create(mode) for mode in ("friend", "friend", "bot", "local")]
    secrets = [
        secret for room in rooms for secret in (room.room, room.token, room.invite) if secret
    ]
    assert len(set(secrets)) == 10
    assert min(map(len, secrets)) >= 20


def new(**fields):
    return json.dumps({"game": "punball", "mode": "local", **fields})


FAILURES = [
    ("POST", "/api/rooms", "", 400, "not JSON"),
    ("POST", "/api/rooms", b"\xff\xfe\xfd", 400, "not JSON"),
    ("POST", "/api/rooms", "[]", 400, "Expected `object`"),
    ("POST", "/api/rooms", "[" * 100_000, 400, "nested"),
    ("POST", "/api/rooms", new(x=json.loads("[" * 128 + "]" * 128)), 400, "nested"),
    ("POST", "/api/rooms", new(game="chess"), 400, "punball, paperballs"),
    ("POST", "/api/rooms", new(mode="solo"), 400, "mode"),
    ("POST", "/api/rooms", new(name="x" * 25), 400, "24"),
    ("POST", "/api/rooms", new(name="a\nb"), 400, "U+000A"),
    ("POST", "/api/rooms", new(name="\ud800"), 400, "name"),
    ("POST", "/api/rooms", new(options={"timing": "slow"}), 400, "timing"),
    ("POST", "/api/rooms", new(options={"map": {**DUEL, "size": [0, 0]}}), 400, "size"),
    ("POST", "/api/rooms", new(name=" " * 600_000), 413, "512 KiB"),
    ("POST", "/api/maps/check", '{"a": 1,}', 400, "stray comma"),
    ("GET", "/api/rooms", None, 405, "method"),
    ("DELETE", "/api/maps", None, 405, "method"),
    ("GET", "/api/nothing", None, 404, "route"),
    ("POST", "/api/nothing", None, 404, "route"),
    ("GET", "/api/maps/atlantis", None, 404, "two-bridges"),
    ("GET", "/api/leaderboard?map=atlantis", None, 404, "two-bridges"),
    ("GET", "/api/leaderboard?limit=0", None, 400, "limit"),
    ("GET", "/api/leaderboard?offset=-1", None, 400, "offset"),
    ("GET", "/api/leaderboard/nobody", None, 404, "run"),
    ("GET", "/assets/../../settings.py%00", None, 404, None),
    ("GET", "/assets/gone.js", None, 404, "route"),
]


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    FAILURES,
    ids=[f"{f[1]} {f[4]}" for f in FAILURES],
)
async def test_a_failure_names_its_cause(api, method, path, body, status, cause):
    answer = await api.http.request(method, path, content=body)
    assert answer.status_code == status
    if cause:
        assert answer.json().keys() == {"code", "message"}
        assert cause in answer.json()["message"]


async def test_a_body_of_unknown_length_is_cut_off_too(api):
    async def endless():
        for _ in range(40):
            yield b" " * 16384

    assert (await api.http.post("/api/rooms", content=endless())).status_code == 413


async def test_a_paperballs_room_has_no_map(api):
    room = await api.create(game="paperballs")
    assert (await api.http.get(f"/api/rooms/{room.room}/map")).status_code == 404


@pytest.mark.parametrize(
    ("path", "status", "base"),
    [("/", 200, "./"), ("/r/abc", 200, "../"), ("/r/abc/", 200, "../../"), ("/nowhere", 404, "./")],
)
async def test_every_page_finds_the_root_and_has_link_preview_tags(api, path, status, base):
    page = await api.http.get(path)
    assert page.status_code == status
    assert f'<base href="{base}"' in page.text
    assert f'content="{api.url}/preview.png"' in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]


async def test_everything_that_the_page_names_is_served_and_scripts_are_compressed(api):
    page = (await api.http.get("/")).text
    icons = [icon["src"] for icon in (await api.get("/manifest.webmanifest"))["icons"]]
    for name in [*re.findall(r'(?:src|href)="\./([^"]+)"', page), *icons, "preview.png"]:
        file = (await api.http.get(f"/{name}")).raise_for_status()
        if name.endswith(".js"):
            assert file.headers["content-encoding"] == "gzip"
            assert "immutable" in file.headers["cache-control"]


async def test_a_node_without_its_page_says_so(site, pool, tmp_path):
    node = pool.web(site.redis.url, "--client-dir", tmp_path / "none")
    assert (node.get("/").json()["code"], node.get("/readyz").status_code) == ("no_client", 200)


async def test_the_metrics(site, api):
    _, player = await api.sit()
    await player.act({"do": "bank"})
    await player.play({"do": "resign"})
    for name in ("sockets", "rooms", "commit_seconds_count", 'refusals_total{code="illegal"}'):
        assert site.nodes[0].metric(f"punball_{name}") >= 1
    assert "punball_event_loop_lag_seconds_count" in site.nodes[0].get("/metrics").text
