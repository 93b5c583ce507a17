"""Loaded by the schemathesis process that tests/app/test_openapi.py starts, in its own folder.

It reads `real.json`: by operation, a list of real values for its path and its body. Three requests
in four get one of them. It writes each request's outcome to `outcomes.jsonl`.
"""

import json
from pathlib import Path
from zlib import crc32

import schemathesis

from punball.protocol.http import LONGEST_TOKEN, SHORTEST_TOKEN

REAL = json.loads(Path("real.json").read_text())
WAIT_FOR_A_MATCH = ("join_queue",)
"""A token that has no match yet would wait 2 s, so these always get the real one."""


def name_of(case):
    return case.operation.definition.raw["operationId"]


def is_well_formed(name, value, operation):
    """Only such a value is replaced, so that a request which was invalid stays so."""
    if name == "subscription":
        keys = isinstance(value, dict) and value.get("keys")
        texts = isinstance(keys, dict) and (
            value.get("endpoint"),
            keys.get("p256dh"),
            keys.get("auth"),
        )
        return texts and all(isinstance(each, str) and len(each) < 99 for each in texts)
    if name == "rooms":
        return value == {}
    if name == "token" and operation.startswith(("join", "leave")):
        return isinstance(value, str) and SHORTEST_TOKEN <= len(value) <= LONGEST_TOKEN
    return isinstance(value, str)


@schemathesis.hook
def after_load_schema(context, schema):
    schema.validate()


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = name_of(case)
    draw = crc32(ascii((case.path_parameters, case.body)).encode())
    if operation not in REAL or (draw % 4 == 0 and operation not in WAIT_FOR_A_MATCH):
        return
    for name, real in REAL[operation][draw // 4 % len(REAL[operation])].items():
        if name in case.path_parameters:
            case.path_parameters = case.path_parameters | {name: real}
        elif isinstance(case.body, dict) and is_well_formed(name, case.body.get(name), operation):
            case.body = case.body | {name: real}


@schemathesis.hook
def after_call(context, case, response):
    body = case.body if isinstance(case.body, dict) else {}
    outcome = [name_of(case), response.status_code, body.get("subscription")]
    with Path("outcomes.jsonl").open("a") as outcomes:
        print(json.dumps(outcome, default=ascii), file=outcomes)


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """A request of the right shape may still break a rule that no schema can state."""
    if type(failure).__name__ != "RejectedPositiveData":
        return True
    answer = response.json()
    return answer["code"] == "malformed" and "needs `" not in answer["message"]
