"""Every HTTP failure is a status with `{"code", "message"}`."""

from collections.abc import Callable
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ..engine.errors import BadOptions, Refusal
from ..rooms.errors import NoSuchRoom, RoomError, SeatTaken, WrongInvite

_ROOM_STATUS: dict[type[RoomError], int] = {NoSuchRoom: 404, WrongInvite: 403, SeatTaken: 409}


class Failure(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        self.status, self.code, self.message = status, code, message

    def response(self) -> Response:
        response = answer({"code": self.code, "message": self.message}, self.status)
        if self.status in (429, 503):
            response.headers["Retry-After"] = "2"
        return response


def answer(content: object, status: int = 200) -> Response:
    """`content` may hold structs, or be JSON already."""
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def _handler(explain: Callable[[Any], Failure]) -> Any:
    async def handle(request: Request, error: Exception) -> Response:
        return explain(error).response()

    return handle


def _unrouted(error: HTTPException) -> Failure:
    if error.status_code == 405:
        return Failure(405, "wrong_method", "That route does not take this method.")
    return Failure(404, "not_found", "There is no such route.")


HANDLERS = {
    Failure: _handler(lambda failure: failure),
    Refusal: _handler(lambda refusal: Failure(400, refusal.code, refusal.message)),
    BadOptions: _handler(lambda error: Failure(400, error.code, str(error))),
    RoomError: _handler(lambda e: Failure(_ROOM_STATUS.get(type(e), 503), e.code, str(e))),
    HTTPException: _handler(_unrouted),
}
