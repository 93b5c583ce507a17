"""The leaderboard over HTTP."""

import re

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..rooms import limits
from ..rooms.untrusted import malformed
from .failures import Failure, answer
from .map_routes import known_map

USUAL_ROWS = 20


async def page(request: Request) -> Response:
    map_id = request.query_params.get("map")
    limit = min(_number(request, "limit", USUAL_ROWS, least=1), limits.PAGE_ROWS)
    offset = _number(request, "offset", 0, least=0)
    found = await request.state.hub.leaderboard.page(map_id and known_map(map_id), limit, offset)
    return answer(found._asdict())


async def row(request: Request) -> Response:
    found = await request.state.hub.leaderboard.row(request.path_params["run"])
    if found is None:
        raise Failure(404, "no_such_run", "That run is not on the leaderboard.")
    return answer(found)


def _number(request: Request, name: str, default: int, least: int) -> int:
    text = request.query_params.get(name) or str(default)
    if not re.fullmatch("[0-9]{1,15}", text) or int(text) < least:
        raise malformed(f"`{name}` must be a whole number, {least} or more.")
    return int(text)


ROUTES = [Route("/api/leaderboard", page), Route("/api/leaderboard/{run}", row)]
