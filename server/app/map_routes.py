"""Punball's maps over HTTP."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..engine.punball.catalog import built_in
from ..engine.punball.map_file import read_map
from . import bodies
from .failures import Failure, answer


async def index(request: Request) -> Response:
    maps = [{"id": id, "name": s.name, "water": s.water} for id, s in built_in().items()]
    return answer({"maps": maps})


async def one(request: Request) -> Response:
    return answer(built_in()[known_map(request.path_params["id"])].file)


async def check(request: Request) -> Response:
    """The body is a file as it was saved; the answer is that map as a room would keep it."""
    return answer((await bodies.digest(request, read_map)).file)


def known_map(map_id: str) -> str:
    """Raises `Failure`."""
    if map_id not in built_in():
        raise Failure(404, "no_such_map", f"The maps are: {', '.join(built_in())}.")
    return map_id


ROUTES = [
    Route("/api/maps", index),
    Route("/api/maps/check", check, methods=["POST"]),
    Route("/api/maps/{id}", one),
]
