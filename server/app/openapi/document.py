"""The OpenAPI 3.1 document: its paths, their parameters and their answers."""

from collections.abc import Iterable, Sequence
from http import HTTPStatus
from importlib.metadata import version

import msgspec

from ...protocol import limits
from ...protocol.http import ErrorBody, ErrorCode
from ..operations import Operation
from ..responses import RETRIED, STATUS_OF
from .schemas import Schema, components, reference

_JSON = "application/json"
_ANY_REQUEST: tuple[ErrorCode, ...] = (
    "malformed",
    "too_slow",
    "rate_limited",
    "headers_too_large",
    "unavailable",
)
_ANY_API_REQUEST: tuple[ErrorCode, ...] = ("foreign_origin", "newer_format")
_DESCRIPTION = f"""\
The public HTTP routes of a Punball server. A match is played over the WebSocket `/ws/{{room}}`, \
which docs/protocol.md describes.

There are no accounts. Where a route needs authority, it takes a secret `token` in its body, and \
never in a header, path or query; its description says whose.

A body is at most {limits.BODY_BYTES // 1024} KiB. Its unknown fields are ignored. Answers may \
gain fields, and modes, reasons, events and codes may gain values. Times are Unix ms.\
"""
_SERVERS = [
    {"url": "/"},
    # This one is always right, but some tools do not resolve it against the document's address.
    {"url": "..", "description": "Under a sub-path that `--public-url` does not name."},
]
_PREFER = {
    "name": "Prefer",
    "in": "header",
    "description": "With `reasons`, a failure has its `reason` and `params` too.",
    "schema": {"type": "string", "examples": ["reasons"]},
}
_RETRY_AFTER = {"description": "Seconds to wait.", "schema": {"type": "integer"}}


def describe(operations: Sequence[Operation], public_url: str | None) -> Schema:
    public = [each for each in operations if each.declared.summary]
    paths: dict[str, Schema] = {}
    for each in public:
        paths.setdefault(each.path, {})[each.declared.method.lower()] = _operation(each)
    bodies = [each.body for each in public if each.body]
    answers = [each.answer for each in public if not isinstance(each.answer, str)]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Punball", "version": version("punball"), "description": _DESCRIPTION},
        "servers": [{"url": public_url}] if public_url else _SERVERS,
        "security": [],
        "paths": paths,
        "components": {
            "schemas": components(bodies, [*answers, ErrorBody]),
            "parameters": {"Prefer": _PREFER},
        },
    }


def _operation(operation: Operation) -> Schema:
    declared, answer = operation.declared, operation.answer
    content = {answer: {}} if isinstance(answer, str) else {_JSON: {"schema": reference(answer)}}
    success = {"description": HTTPStatus(declared.status).phrase, "content": content}
    failures = {
        str(status): _failure(status, codes) for status, codes in _failures(operation).items()
    }
    described: Schema = {
        "operationId": operation.name,
        "summary": declared.summary,
        "parameters": [*_parameters(operation), {"$ref": "#/components/parameters/Prefer"}],
        "responses": {str(declared.status): success, **failures},
    }
    if declared.note:
        described["description"] = declared.note
    if operation.body:
        body = {_JSON: {"schema": reference(operation.body)}}
        described["requestBody"] = {"required": True, "content": body}
    return described


def _parameters(operation: Operation) -> Iterable[Schema]:
    for name, kind in operation.path_types.items():
        schema = msgspec.json.schema(kind)
        about = {"description": schema.pop("description"), "schema": schema}
        yield {"name": name, "in": "path", "required": True, **about}
    for name, parameter in operation.query.items():
        about = {"description": parameter.description, "schema": parameter.schema()}
        yield {"name": name, "in": "query", "allowEmptyValue": True, **about}


def _failures(operation: Operation) -> dict[int, list[ErrorCode]]:
    """The codes that it can fail with, by status."""
    codes = {*operation.declared.fails, *_ANY_REQUEST}
    if operation.path.startswith("/api/"):
        codes.update(_ANY_API_REQUEST)
    if operation.path_types:  # A parameter may make the path another route's, or none's.
        codes.update(("not_found", "wrong_method"))
    if operation.body:
        codes.add("too_large")
    by_status: dict[int, list[ErrorCode]] = {}
    for code, status in STATUS_OF.items():
        if code in codes:
            by_status.setdefault(status, []).append(code)
    return by_status


def _failure(status: int, codes: list[ErrorCode]) -> Schema:
    schema = reference(ErrorBody) | {"properties": {"code": {"enum": codes}}}
    described: Schema = {
        "description": ", ".join(f"`{code}`" for code in codes),
        "content": {_JSON: {"schema": schema}},
    }
    if status in RETRIED:
        described["headers"] = {"Retry-After": _RETRY_AFTER}
    return described
