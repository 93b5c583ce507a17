"""JSON responses, and the one that each kind of error becomes."""

import re
from typing import Any, cast

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Match

from ..engine.errors import Failure, Fault, Params
from ..protocol.http import ErrorBody, ErrorCode, MapFault
from ..protocol.reasons import Reasons
from .build import File

FOR_AN_HOUR = "public, max-age=3600"
"""The caching of what changes only with an upgrade."""
STATUS_OF: dict[ErrorCode, int] = {
    "malformed": 400,
    "bad_options": 400,
    "bad_map": 400,
    "bad_subscription": 400,
    "wrong_invite": 403,
    "wrong_token": 403,
    "foreign_origin": 403,
    "not_entrant": 403,
    "not_host": 403,
    "no_such_room": 404,
    "no_such_map": 404,
    "no_such_run": 404,
    "no_such_party": 404,
    "no_such_entrant": 404,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "seat_taken": 409,
    "party_closed": 409,
    "too_large": 413,
    "rate_limited": 429,
    "headers_too_large": 431,
    "unavailable": 503,
    "full": 503,
    "newer_format": 503,
    "no_client": 503,
}
RETRIED = (429, 503)
"""The statuses that come with `Retry-After`."""
_PREFERS_REASONS = re.compile(r"(^|,)\s*reasons\s*($|[,;])", re.IGNORECASE)
"""Programs may rely on a failure having two fields, so the others are for those that ask."""


def json_response(content: msgspec.Struct | bytes, status: int = 200) -> Response:
    """`content` is one of `protocol.http`'s bodies, or JSON that is encoded already."""
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def file_response(request: Request, file: File, caching: str, status: int = 200) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    for coding, body in file.compressed.items():
        if coding in request.headers.get("accept-encoding", ""):
            return Response(body, status, {**headers, "Content-Encoding": coding}, file.media_type)
    return Response(file.plain, status, headers, file.media_type)


def error_response(request: HTTPConnection, failure: Failure) -> Response:
    code = cast(ErrorCode, failure.code)
    asked = _PREFERS_REASONS.search(",".join(request.headers.getlist("prefer")))

    def details(each: Failure) -> tuple[str | None, Params | None]:
        return (each.reason, each.params) if asked else (None, None)

    faults = tuple(
        MapFault(str(each.params.get("path", "")), each.message, at, *details(each))
        for each, at in (failure.faults or [Fault(failure)] if code == "bad_map" else [])
    )
    body = ErrorBody(code, failure.message, *details(failure), faults or None)
    response = json_response(body, STATUS_OF[code])
    if response.status_code in RETRIED:
        response.headers["Retry-After"] = "2"
    if code in ("newer_format", "not_found", "wrong_method", "too_slow"):
        # The retry then opens a new connection, which a load balancer may give to another build.
        response.headers["Connection"] = "close"
    return response


async def _on_failure(request: Request, failure: Any) -> Response:
    return error_response(request, failure)


async def _on_no_route(request: Request, error: Any) -> Response:
    if error.status_code != 405:
        return error_response(request, Failure(Reasons.NO_SUCH_ROUTE))
    response = error_response(request, Failure(Reasons.WRONG_METHOD))
    # Starlette would name the methods of only the first route that has this path.
    routes = (each for each in request.app.routes if each.matches(request.scope)[0] != Match.NONE)
    response.headers["Allow"] = ", ".join(sorted({m for route in routes for m in route.methods}))
    return response


EXCEPTION_HANDLERS = {Failure: _on_failure, HTTPException: _on_no_route}
