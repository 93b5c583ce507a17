"""Sharing a map: its id, its life, what bounds the store, and the preview of its link."""

import asyncio
import json
from io import BytesIO

import pytest
from PIL import Image

from punball.maps.shared import SharedMap
from punball.protocol import limits
from punball.storage import keys
from tests.support.client import eventually
from tests.support.maps import DUEL, box, disc, largest_map, sketch, small, strike

LIFE_SECONDS = limits.SHARED_MAP_DAYS * 24 * 3600


@pytest.fixture
def lone_api(empty_site, client_of):
    return client_of(empty_site.url)


async def test_a_shared_map_is_read_and_played_on_another_node(api, other_api):
    map_id = await api.share(DUEL)
    assert await other_api.get(f"/api/maps/{map_id}") == DUEL
    room, player = await other_api.sit(map=map_id, timing="off")
    assert player.state["options"]["map"] == map_id
    assert await api.get(f"/api/rooms/{room.room}/map") == DUEL
    await player.play(strike("t1"))
    assert player.state["result"]["winner"] == 0


async def test_maps_that_are_checked_alike_get_one_id(api):
    saved = json.dumps({"Note": "mine", **dict(reversed(DUEL.items()))}, indent=2).encode("utf-16")
    answer = await api.http.post("/api/maps", content=saved)
    assert (answer.status_code, answer.json()) == (201, {"id": await api.share(DUEL)})
    assert await api.share({**DUEL, "name": "Other"}) != answer.json()["id"]


async def test_a_shared_battlefield_is_never_ranked_and_waits_in_the_users_queue(
    empty_site, lone_api
):
    map_id = await lone_api.share(await lone_api.get("/api/maps/two-bridges"))
    room, player = await lone_api.sit("bot", map=map_id)
    for action in ({"do": "resign"}, {"do": "rematch"}):
        await player.play(action)
        assert "run" not in player.state
    await player.play(strike("bt1", (0, 20), hold_ms=0))
    redis = empty_site.redis.client
    assert redis.keys("*:due:*") == [keys.due(keys.shard_of(room.room), "punball:custom")]
    assert redis.hget(keys.room_hash(room.room), "format") == b"2"
    assert (await lone_api.http.get(f"/api/leaderboard?map={map_id}")).status_code == 404


async def test_sharing_again_or_playing_renews_it_and_nothing_else_does(empty_site, lone_api):
    redis, map_id = empty_site.redis.client, await lone_api.share(DUEL)

    async def life_after(use):
        redis.expire(keys.shared_map(map_id), 1000)
        await use
        return redis.ttl(keys.shared_map(map_id))

    assert await life_after(lone_api.get(f"/api/maps/{map_id}")) <= 1000
    refused = {"game": "punball", "mode": "solo", "options": {"map": map_id}}
    assert await life_after(lone_api.http.post("/api/rooms", json=refused)) <= 1000
    assert LIFE_SECONDS - 1000 < await life_after(lone_api.share(DUEL)) <= LIFE_SECONDS
    assert LIFE_SECONDS - 1000 < await life_after(lone_api.create(map=map_id)) <= LIFE_SECONDS
    assert redis.get(keys.SHARED_KIB) == b"1"


async def test_a_room_outlives_its_shared_map_and_a_new_one_is_told_why_not(empty_site, lone_api):
    map_id = await lone_api.share(DUEL)
    room = await lone_api.create(map=map_id, timing="off")
    empty_site.redis.client.delete(keys.shared_map(map_id))
    await (await lone_api.enter(room, room.token)).play(strike("t1"))
    body = {"game": "punball", "mode": "local", "options": {"map": map_id}}
    for answer, status in [
        (await lone_api.http.get(f"/api/maps/{map_id}"), 404),
        (await lone_api.http.post("/api/rooms", json=body), 400),
    ]:
        assert (answer.status_code, "90 days" in answer.json()["message"]) == (status, True)


async def test_a_full_store_refuses_new_maps_until_one_expires(empty_site, pool, client_of):
    api, redis = client_of(pool.web(empty_site.redis.url, "--max-rooms", "2").url), empty_site.redis
    first, second, third = ({**DUEL, "name": name} for name in "abc")
    ids = [await api.share(first), await api.share(second)]
    full = await api.http.post("/api/maps", json=third)
    assert (full.status_code, full.json()["code"]) == (503, "full")
    assert await api.share(second) == ids[1]
    await api.create(map=ids[1])

    redis.client.delete(keys.shared_map(ids[0]))
    redis.client.zadd(keys.SHARED_EXPIRIES, {f"1:{ids[0]}": 0}, xx=True)
    await api.share(third)
    assert (await api.http.post("/api/maps", json=first)).status_code == 503


@pytest.mark.slow
async def test_no_move_waits_for_a_picture_and_few_pictures_wait(empty_site, pool, client_of):
    node = pool.web(empty_site.redis.url)
    api, path = client_of(node.url), "/api/maps/old-town/picture.png"
    _, player = await api.sit(map=largest_map(), timing="off")
    asked = [asyncio.create_task(api.http.get(path))]
    (drawer,) = await eventually(node.children)
    drawer.suspend()
    asked += [asyncio.create_task(api.http.get(path)) for _ in range(limits.PICTURES_WAITING)]
    await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
    await player.play(strike("t1"))
    drawer.kill()
    statuses = [(await each).status_code for each in asked]
    assert (statuses[0], statuses.count(503), statuses.count(200)) == (503, 2, len(asked) - 2)
    assert "was not drawn" in pool.logged_errors()[0]
    assert (await api.http.get(path)).content == asked[statuses.index(200)].result().content


async def test_a_map_is_charged_as_new_rooms_by_its_size(empty_site, pool, client_of):
    api = client_of(pool.web(empty_site.redis.url, limits="on").url)
    wood = sketch(*(disc("tree", 3 + n**0.5, 5 + n**0.4, 0.1) for n in range(500)),
                  t1=(15, 25), T1=(20, 25))  # fmt: skip
    kib = SharedMap.read(json.dumps(wood).encode()).kib
    allowed = int(limits.ROOMS_PER_ADDRESS.burst // kib)
    assert kib >= 8
    answers = [await api.http.post("/api/maps", json=wood) for _ in range(allowed + 10)]
    assert {answer.status_code for answer in answers[:allowed]} == {201}
    assert "new rooms" in next(each for each in answers if each.status_code == 429).text


async def test_a_wrong_map_is_not_stored_and_gets_every_fault(empty_site, lone_api):
    wrong = small(sketch(disc("tree", 5, 5, 1), t1=(5, 5), T1=(40, 9)), base_hits=0)
    for path, body in [
        ("/api/maps", wrong),
        ("/api/maps/check", wrong),
        ("/api/rooms", {"game": "punball", "mode": "local", "options": {"map": wrong}}),
    ]:
        answer = (await lone_api.http.post(path, json=body)).json()
        assert [(fault["path"], fault.get("at")) for fault in answer["faults"]] == [
            ("base_hits", None),
            ("units[1].at", [30, 9]),
            ("units[0].at", [5, 5]),
        ]
        assert answer["faults"][0] == {"path": "base_hits", "message": answer["message"]}
    assert empty_site.redis.client.keys() == []


async def test_a_links_preview_has_the_maps_name_as_text_and_its_picture(api):
    lake = sketch(box("water", -9000, 10, 9000, 20), t1=(15, 25), T1=(15, 5))
    map_id = await api.share({**lake, "name": '"><b>Lake'})
    code = map_id.removeprefix("shared-")
    for path in (f"/m/{code}", f"/M/{code.upper()}.", f"/m/{code}?fbclid=x"):
        page = (await api.http.get(path)).raise_for_status().text
        assert 'content="&quot;&gt;&lt;b&gt;Lake · Punball"' in page
        assert f'content="{api.url}/api/maps/{map_id}/picture.png"' in page
    assert "/preview.png" in (await api.http.get(f"/m/{'a' * 14}")).text

    picture = Image.open(BytesIO((await api.http.get(f"/api/maps/{map_id}/picture.png")).content))
    assert picture.size == (1200, 630)
    water, blue, red = (picture.getpixel((600, y)) for y in (315, 509, 121))
    assert (water, blue, red) == ((0xC9, 0xDE, 0xF0), (0x1F, 0x4F, 0xB0), (0xBF, 0x2A, 0x26))


@pytest.mark.slow
@pytest.mark.parametrize(
    "document",
    [largest_map(), sketch(size=(1, 100), bases=((0, 0), (1, 99)), s1=(0.5, 9), S1=(0.5, 50)),
     sketch(disc("water", -9000, 0, 9001), box("rock", 31, 31, 99, 99), disc("tree", 3, 3, 1e-300),
            t1=(9, 9), T1=(9, 5))],
    ids=["largest", "thinnest", "off the sheet"],
)  # fmt: skip
async def test_any_map_can_be_shared_played_and_pictured(api, document):
    map_id = await api.share(document)
    await api.create(map=map_id)
    picture = await api.http.get(f"/api/maps/{map_id}/picture.png")
    assert Image.open(BytesIO(picture.content)).size == (1200, 630)
