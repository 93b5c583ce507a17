"""JSON responses, and the one that each kind of error becomes."""

from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ..engine.errors import BadOptions, Refusal
from ..protocol.http import ErrorBody, ErrorCode
from ..rooms.errors import RoomError
from ..storage.errors import StorageError

_STATUS: dict[ErrorCode, int] = {
    "malformed": 400,
    "bad_options": 400,
    "bad_map": 400,
    "wrong_invite": 403,
    "foreign_origin": 403,
    "no_such_room": 404,
    "no_such_map": 404,
    "no_such_run": 404,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "seat_taken": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
    "full": 503,
    "newer_format": 503,
    "no_client": 503,
}


class HttpError(Exception):
    """For a failure that only HTTP has. Other layers' errors carry a `code` of their own."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.code = code


def json_response(content: msgspec.Struct | bytes, status: int = 200) -> Response:
    """`content` is one of `protocol.http`'s bodies, or JSON that is encoded already."""
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def error_response(code: ErrorCode, message: str) -> Response:
    response = json_response(ErrorBody(code, message), _STATUS[code])
    if response.status_code in (429, 503):
        response.headers["Retry-After"] = "2"
    if code == "newer_format":
        # The retry then opens a new connection, which a load balancer may give to a newer node.
        response.headers["Connection"] = "close"
    return response


async def _on_error_with_code(request: Request, error: Any) -> Response:
    return error_response(error.code, str(error))


async def _on_no_route(request: Request, error: Any) -> Response:
    if error.status_code == 405:
        return error_response("wrong_method", "That route does not take this method.")
    return error_response("not_found", "There is no such route.")


EXCEPTION_HANDLERS = {
    **dict.fromkeys([HttpError, Refusal, BadOptions, RoomError, StorageError], _on_error_with_code),
    HTTPException: _on_no_route,
}
