"""The OpenAPI description, and a real node held to it."""

import asyncio
import json
import os
import re
import sys
from pathlib import Path
from urllib.parse import urljoin

import jsonschema_rs
import pytest

from punball.app.application import create_app
from punball.app.openapi.document import describe
from punball.app.operations import Operation
from punball.engine.errors import Refusal
from punball.engine.names import clean_name
from punball.maps.catalog import built_in_maps, missions, solution
from punball.settings import Settings
from tests.app.test_responses import FAILURES
from tests.support.client import eventually
from tests.support.daily import day, store_sheet
from tests.support.maps import DUEL, move, strike
from tests.support.pairing import Party, new_token, search
from tests.support.processes import Web
from tests.support.push import push_service

ROOT = Path(__file__).parents[2]
SUPPORT = ROOT / "tests/support"
INTERNAL = {
    "/ws/{room}",
    "/api/ready",
    "/api/parties/{code}/view",
    "/api/parties/{code}/leave",
    "/{path:page}",
}


@pytest.fixture(scope="module")
def routes():
    """Those of an application that is never started."""
    return create_app(Settings(redis_url="redis://127.0.0.1:1")).routes


@pytest.fixture(scope="module")
def document(routes):
    return describe([each for each in routes if isinstance(each, Operation)], None)


def lines_of(document):
    return {
        f"{method.upper()} {path}" for path, item in document["paths"].items() for method in item
    }


def validator(document, schema):
    return jsonschema_rs.Draft202012Validator(schema | {"components": document["components"]})


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def test_it_describes_every_route_and_the_protocol_page_lists_the_same(routes, document):
    public = [route for route in routes if route.path not in INTERNAL]
    served = {f"{method} {each.path}" for each in public for method in each.methods - {"HEAD"}}
    listed = re.findall(
        r"^\| `((?:GET|POST) /[^`?]*)", (ROOT / "docs/protocol.md").read_text(), re.M
    )
    assert lines_of(document) == served == set(listed)
    assert len({route.name for route in public}) == len(public)


def test_its_schemas_are_valid_and_every_reference_leads_to_one(document):
    schemas = document["components"]["schemas"]
    for schema in schemas.values():
        jsonschema_rs.meta.validate(schema)
    assert set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(document))) == set(schemas)


def test_every_built_in_map_and_solution_conforms(document):
    maps, solutions = validator(document, named("MapFile")), validator(document, named("Solution"))
    for sheet in built_in_maps().values():
        maps.validate(json.loads(sheet.file))
    for mission in missions():
        solutions.validate(json.loads(solution(mission)))


def test_each_known_failure_is_described(routes, document):
    checked = 0
    for method, target, _, status, code, _ in FAILURES:
        path = target.partition("?")[0]
        route = next((each for each in routes if each.path_regex.match(path)), None)
        if operation := route and document["paths"].get(route.path, {}).get(method.lower()):
            schema = operation["responses"][str(status)]["content"]["application/json"]["schema"]
            validator(document, schema).validate({"code": code, "message": ""})
            checked += 1
    assert checked > 20


def test_it_takes_just_the_names_that_the_rules_do(document):
    rooms = validator(document, named("NewRoom"))
    for letter in map(chr, range(0x3100)):
        for name in (f"{letter}{'x' * 24}", f"{'x' * 24}{letter}", f"x{letter}x"):
            try:
                taken = clean_name(name) is not None
            except Refusal:
                taken = False
            assert rooms.is_valid({"game": "punball", "mode": "bot", "name": name}) == taken, name


async def test_it_is_served_compressed_and_names_the_site_relatively(api, document):
    answer = await api.http.get("/api/openapi.json")
    assert answer.json() == json.loads(json.dumps(document))
    assert answer.headers["content-encoding"] == "gzip"
    assert answer.headers["cache-control"] == "public, max-age=3600"
    found = [
        urljoin("https://a.test/b/api/openapi.json", each["url"]) for each in document["servers"]
    ]
    assert found == ["https://a.test/", "https://a.test/b/"]


async def real_values(api, redis, subscription):
    """By operation, things that exist on the node."""
    played, player = await api.sit(map=DUEL, timing="off")
    for action in (move("s1"), {"do": "land", "distance": 1}, move("T1")):
        await player.play(action)
    won, player = await api.sit(map=DUEL, timing="off")
    await player.play(strike("t1"))
    balls, player = await api.sit(game="paperballs")
    await player.play({"do": "place", "at": [0, 0]})
    ranked, player = await api.sit("bot")
    await player.play({"do": "resign"})
    await eventually(api.rows)
    friends = await api.join(await api.create("friend", clock=600))

    queued = new_token()
    paired, _ = await asyncio.gather(search(api, queued), search(api, new_token()))
    # With its final under way, `next` answers at once.
    final, waiting = [await Party.create(api, "Al", "Bo", options={"clock": 600}) for _ in "ab"]
    await final.host("end")
    hosted = await Party.create(api, "Al")

    shared, daily = await api.share(DUEL), store_sheet(redis, day(-3))
    ids = [*(each.room for each in (played, won, balls, ranked, friends)), paired["room"]]
    rooms = [{"room": room} for room in ids]
    return {
        **dict.fromkeys(["get_room", "get_room_log", "get_room_map", "get_room_page"], rooms),
        "poll_rooms": [{"rooms": dict.fromkeys([*ids, "gone"], 0)}],
        "join_room": [{"room": friends.room, "invite": friends.invite, "token": friends.guest}],
        "set_notices": [{"room": friends.room, "token": friends.token, "subscription": subscription}],
        "join_queue": [{"token": queued}],
        "leave_queue": [{"token": queued}],
        "get_party": [{"code": party.code} for party in (final, waiting, hosted)],
        "join_party": [{"code": waiting.code}, {"code": waiting.code.lower()}, {"code": final.code}],
        "next_match": [{"code": final.code, "token": final.tokens["Al"]}],
        "host_party": [{"code": hosted.code, "token": hosted.host_token, "entrant": hosted.ids["Al"]}],
        "get_map": [{"id": each} for each in (shared, daily, "old-town")],
        "get_map_solution": [{"id": each} for each in (daily, next(iter(missions())))],
        "get_map_picture": [{"id": shared}],
        "get_map_page": [{"code": shared.removeprefix("shared-")}],
        "get_daily_count": [{"date": str(day(-3))}],
        "get_run": [{"run": player.state["run"]}],
    }  # fmt: skip


@pytest.mark.slow
async def test_schemathesis_finds_no_fault(pool, client_of, document, tmp_path, request):
    """Under a sub-path, and with this test's push service as the only one that the node may use."""
    async with push_service() as pushes:
        redis, subscription = pool.redis(), pushes.subscriber().subscription
        node = Web(
            pool.path("web"), redis.url, "--rate-limits", "off", "--push-origins", pushes.origin
        )
        node.command += ["--public-url", site := f"{node.url}/games/punball"]
        pool.start(node)
        real = await real_values(client_of(node.url), redis, subscription)
        assert node.get("/games/punball/api/openapi.json").json()["servers"] == [{"url": site}]
        (tmp_path / "real.json").write_text(json.dumps(real))
        run = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "schemathesis.cli", "--config-file", SUPPORT / "schemathesis.toml"),
            *("run", f"{site}/api/openapi.json", "--no-color"),
            *("--seed", str(request.config.getoption("api_seed"))),
            *("--max-examples", str(request.config.getoption("api_examples"))),
            cwd=tmp_path,
            env=os.environ | {
                "SCHEMATHESIS_HOOKS": str(SUPPORT / "schemathesis_hooks.py"),
                "COVERAGE_PROCESS_CONFIG": "",
                "PYTHONHASHSEED": "0",
                "no_proxy": "*",
            },
        )  # fmt: skip
        try:
            assert await run.wait() == 0
        finally:
            if run.returncode is None:
                run.kill()
    assert pool.logged_errors() == []
    outcomes = map(json.loads, (tmp_path / "outcomes.jsonl").read_text().splitlines())
    taken = [(name, sent) for name, status, sent in outcomes if status < 300]
    described = {
        each["operationId"] for item in document["paths"].values() for each in item.values()
    }
    # Schemathesis leaves out the route that it read the description from.
    assert {name for name, _ in taken} | {"get_openapi"} == described
    endpoints = {sent["endpoint"] for name, sent in taken if name == "set_notices" and sent}
    assert endpoints == {subscription["endpoint"]}
