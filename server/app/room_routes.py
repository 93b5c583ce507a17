"""Making, joining and reading rooms over HTTP."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..engine.state import Mode
from ..rooms import lobby, seats
from ..rooms.store import Store
from ..rooms.untrusted import convert, tidy
from . import bodies
from .addresses import address_of
from .failures import Failure, answer

_LOG_ENTRIES_A_REQUEST = 20
"""Reading this much of a log is charged as one more request."""


class NewRoom(Struct):
    game: str
    mode: Mode
    options: dict[str, Any] = {}
    name: str = ""


class Joining(Struct):
    invite: str
    token: Annotated[str, Meta(min_length=seats.SHORTEST_TOKEN, max_length=seats.LONGEST_TOKEN)]
    name: str = ""


async def create(request: Request) -> Response:
    draft = await bodies.digest(request, _draft)
    request.state.addresses.charge_room(address_of(request))
    room = await lobby.create(_store(request), draft, request.state.settings.max_rooms)
    invite = {"invite": draft.invite} if draft.invite else {}
    return answer({"room": room, "token": draft.token, **invite}, 201)


async def join(request: Request) -> Response:
    guest, room = await bodies.digest(request, _joining), request.path_params["room"]
    await lobby.join(_store(request), room, guest.invite, guest.token, guest.name)
    return answer({"room": room, "side": 1})


async def position(request: Request) -> Response:
    _, now = await _store(request).load(request.path_params["room"])
    return answer({"seq": now.seq, "state": now.state})


async def sheet(request: Request) -> Response:
    founding, _ = await _store(request).load(request.path_params["room"])
    if not founding.sheet:
        raise Failure(404, "no_such_map", f"A {founding.game} room has no map.")
    return answer(founding.sheet_file())


async def log(request: Request) -> Response:
    first, diffs = await _store(request).log(request.path_params["room"])
    request.state.addresses.charge_request(address_of(request), len(diffs) / _LOG_ENTRIES_A_REQUEST)
    decoded = list(map(msgspec.msgpack.decode, diffs))
    return answer({"seq": first.seq, "state": first.state, "diffs": decoded})


def _store(request: Request) -> Store:
    store: Store = request.state.hub.store
    return store


def _draft(body: bytes) -> lobby.Draft:
    sent = bodies.parse(body)
    asked: NewRoom = convert(tidy(sent), NewRoom, "The body")
    # The game gets its options as they were sent, and names their faults itself.
    return lobby.draft(asked.game, asked.mode, sent.get("options") or {}, asked.name)


def _joining(body: bytes) -> Joining:
    joining: Joining = convert(tidy(bodies.parse(body)), Joining, "The body")
    return joining


ROUTES = [
    Route("/api/rooms", create, methods=["POST"]),
    Route("/api/rooms/{room}", position),
    Route("/api/rooms/{room}/join", join, methods=["POST"]),
    Route("/api/rooms/{room}/map", sheet),
    Route("/api/rooms/{room}/log", log),
]
