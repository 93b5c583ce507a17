"""The built page, served from memory: its files, and `index.html` for every other path."""

import gzip
import html
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from starlette.convertors import PathConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from ...engine.errors import Failure
from ...protocol.reasons import Reasons
from ..build import Build, File
from ..languages import best_language
from ..link_previews import LinkPreviews
from ..middleware import request_host
from ..operations import operation
from ..responses import FOR_AN_HOUR, file_response
from .parameters import MapCode, RoomId

_Html = Annotated[Response, "text/html"]

_PAGE_PATHS = re.compile(
    r"(|leaderboard|practice|editor|missions|daily|privacy|(?i:party)"
    r"|([rRmMpP]|(?i:party)|new|rules|missions|daily|quick)/[^/]+)/?"
)
_HASHED_FILE = re.compile(r"assets/([\w.-]+-[\w-]{8}\.\w+)", re.ASCII)
_IMMUTABLE = "public, max-age=31536000, immutable"
_MOST_HOPS = 16
"""A browser follows 20 redirects."""
_NEXT_HOP = {"": "hop=1"} | {f"hop={n}": f"hop={n + 1}" for n in range(1, _MOST_HOPS)}
"""By a request's query, that of its redirect."""


class _OutsideTheApi(PathConvertor):
    """Matches no path under /api, so that a wrong method or route there gets a JSON error."""

    regex = "(?!api/).*"


register_url_convertor("page", _OutsideTheApi())


@dataclass(frozen=True)
class PageRoutes:
    build: Build
    public_url: str | None
    previews: LinkPreviews

    @operation(
        "GET /r/{room}",
        "Open a room's page",
        fails=("no_client",),
        note="The fragment `#invite=…` offers the second seat, and `#seat=TOKEN` takes a seat.",
    )
    async def get_room_page(self, request: Request, room: RoomId) -> _Html:
        return await self._page(request, f"r/{room}")

    @operation("GET /m/{code}", "Open a shared map's page", fails=("no_client",))
    async def get_map_page(self, request: Request, code: MapCode) -> _Html:
        return await self._page(request, f"m/{code}")

    @operation("GET /{path:page}", None)
    async def serve(self, request: Request, path: str) -> Response:
        if file := self.build.files.get(path):
            # A name under assets/ holds a hash of the file's content, so it can be cached for ever.
            caching = _IMMUTABLE if path.startswith("assets/") else FOR_AN_HOUR
            return file_response(request, file, caching)
        if path.startswith("assets/"):
            return _ask_another_node(request, path)
        return await self._page(request, path)

    async def _page(self, request: Request, path: str) -> Response:
        if not self.build.html:
            raise Failure(Reasons.NO_CLIENT)
        site = self.public_url or f"{request.scope['scheme']}://{request_host(request.headers)}"
        # The <base> is relative, so that it finds the site's root under any proxy's sub-path.
        base = "../" * path.count("/") or "./"
        language = best_language(request.headers.get("accept-language", ""), self.build.html)
        page = self.build.html[language].replace('<base href="./"', f'<base href="{base}"')
        page = page.replace("%SITE_URL%", html.escape(f"{site}/"))
        page = await self.previews.add_to(page, request, path)
        status = 200 if _PAGE_PATHS.fullmatch(path) else 404
        response = file_response(request, _as_file(page), "no-cache", status)
        response.headers.add_vary_header("Accept-Language")
        return response


@lru_cache(maxsize=64)
def _as_file(page: str) -> File:
    return File(page.encode(), {"gzip": gzip.compress(page.encode())}, "text/html")


def _ask_another_node(request: Request, path: str) -> Response:
    """During an upgrade, a file that this build lacks may be another's.

    The redirect is to the same file, and on a new connection, so the balancer chooses again.
    """
    hashed, query = _HASHED_FILE.fullmatch(path), _NEXT_HOP.get(request.url.query)
    if not (hashed and query):
        raise HTTPException(404)
    headers = {"Cache-Control": "no-store", "Connection": "close"}
    return RedirectResponse(f"{hashed[1]}?{query}", 307, headers)
