"""Every failure has a status, a code, and a message that names its cause."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from starlette.requests import Request

from punball.app.responses import error_response
from punball.engine.errors import Failure
from punball.protocol.http import ErrorCode
from tests.support.maps import DUEL
from tests.support.reasons import REASONS, check_reason, params_of


def new(**fields):
    return json.dumps({"game": "punball", "mode": "local", **fields})


FAILURES = [
    ("POST", "/api/rooms", "", 400, "malformed", "not JSON"),
    ("POST", "/api/rooms", b"\xff\xfe\xfd", 400, "malformed", "not JSON"),
    ("POST", "/api/rooms", "[]", 400, "malformed", "Expected `object`"),
    ("POST", "/api/rooms", "[" * 100_000, 400, "malformed", "nested"),
    ("POST", "/api/rooms", new(x=json.loads("[" * 128 + "]" * 128)), 400, "malformed", "nested"),
    ("POST", "/api/rooms", new(game="chess"), 400, "bad_options", "punball, paperballs"),
    ("POST", "/api/rooms", new(mode="melee"), 400, "malformed", "mode"),
    ("POST", "/api/rooms", new(mode="solo"), 400, "bad_options", "still map"),
    ("POST", "/api/rooms", new(options={"map": "shared-x"}), 400, "bad_options", "90 days"),
    ("GET", "/api/maps?kind=epic", None, 400, "malformed", "skirmish"),
    ("GET", "/api/maps/old-town/solution", None, 404, "no_such_map", "Only a mission"),
    ("GET", "/api/maps/atlantis/picture.png", None, 404, "no_such_map", "two-bridges"),
    ("GET", "/api/daily/1999-12-31", None, 404, "no_such_map", "32 days"),
    ("POST", "/api/rooms", new(name="x" * 25), 400, "malformed", "24"),
    ("POST", "/api/rooms", new(name="a\nb"), 400, "malformed", "U+000A"),
    ("POST", "/api/rooms", new(name="\ud800"), 400, "malformed", "name"),
    ("POST", "/api/rooms", new(options={"timing": "slow"}), 400, "bad_options", "timing"),
    ("POST", "/api/rooms", new(options={"map": {**DUEL, "size": [0, 0]}}), 400, "bad_map", "size"),
    ("POST", "/api/rooms", new(name=" " * 600_000), 413, "too_large", "512 KiB"),
    ("POST", "/api/maps/check", '{"a": 1,}', 400, "bad_map", "stray comma"),
    ("GET", "/api/rooms", None, 405, "wrong_method", "method"),
    ("GET", "/api/maps/check", None, 405, "wrong_method", "method"),
    ("DELETE", "/api/maps", None, 405, "wrong_method", "method"),
    ("GET", "/api/nothing", None, 404, "not_found", "route"),
    ("POST", "/api/nothing", None, 404, "not_found", "route"),
    ("GET", "/api/maps/atlantis", None, 404, "no_such_map", "two-bridges"),
    ("GET", "/api/leaderboard?map=atlantis", None, 404, "no_such_map", "two-bridges"),
    ("GET", "/api/leaderboard?limit=0", None, 400, "malformed", "limit"),
    ("GET", "/api/leaderboard?offset=-1", None, 400, "malformed", "offset"),
    ("GET", "/api/leaderboard/nobody", None, 404, "no_such_run", "run"),
    ("GET", "/assets/gone.js", None, 404, "not_found", "route"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code", "cause"),
    FAILURES,
    ids=[f"{f[1]} {f[5]}" for f in FAILURES],
)
async def test_a_failure_names_its_cause(api, method, path, body, status, code, cause):
    answer = await api.http.request(method, path, content=body)
    failure = answer.json()
    assert len(failure.pop("faults", [])) == (code == "bad_map")
    assert failure.keys() == {"code", "message"}
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert cause in answer.json()["message"]
    fuller = await api.http.request(
        method, path, content=body, headers={"Prefer": "wait=5, reasons"}
    )
    assert fuller.json().items() > failure.items()
    check_reason(fuller.json())


def test_every_code_has_the_status_that_the_protocol_page_gives_it():
    page = (Path(__file__).parent.parent.parent / "docs/protocol.md").read_text()
    rows = re.findall(r"^\| ([45]\d\d) \| (`.*) \|$", page, re.M)
    documented = {
        code: int(status) for status, codes in rows for code in re.findall("`(.+?)`", codes)
    }
    request = Request({"type": "http", "headers": []})
    assert documented == {
        reason.code: error_response(
            request, Failure(reason, **dict.fromkeys(params_of(reason), 0))
        ).status_code
        for reason in REASONS.values()
        if reason.code in get_args(ErrorCode)
    }
