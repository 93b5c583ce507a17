"""The built page, served from memory: its files, and `index.html` for every other path."""

import gzip
import html
import re
from mimetypes import guess_type
from pathlib import Path
from typing import NamedTuple

from starlette.convertors import PathConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...engine.errors import Failure
from ...protocol.reasons import Reasons
from ..link_previews import LinkPreviews
from ..middleware import request_host

_PAGE_PATHS = re.compile(
    r"(|leaderboard|practice|editor|missions|daily|(?i:party)"
    r"|([rRmMpP]|(?i:party)|new|rules|missions|daily|quick)/[^/]+)/?"
)
_MEDIA_TYPES = {".webmanifest": "application/manifest+json", ".woff2": "font/woff2"}
_IMMUTABLE = "public, max-age=31536000, immutable"


class _OutsideTheApi(PathConvertor):
    """Matches no path under /api, so that a wrong method or route there gets a JSON error."""

    regex = "(?!api/).*"


register_url_convertor("page", _OutsideTheApi())


class _File(NamedTuple):
    plain: bytes
    compressed: dict[str, bytes]
    """By content coding, smallest first. Empty for a file that compression hardly shrinks."""
    media_type: str | None

    @classmethod
    def read(cls, path: Path) -> "_File":
        plain, brotli = path.read_bytes(), path.with_name(f"{path.name}.br")
        compressed = {"br": brotli.read_bytes()} if brotli.exists() else {}
        compressed["gzip"] = gzip.compress(plain)
        worthwhile = len(compressed["gzip"]) < 0.9 * len(plain)
        media_type = _MEDIA_TYPES.get(path.suffix) or guess_type(path)[0]
        return cls(plain, compressed if worthwhile else {}, media_type)


class PageRoutes:
    def __init__(self, folder: Path, public_url: str | None, previews: LinkPreviews) -> None:
        paths = (path for path in folder.rglob("[!.]*") if path.is_file() and path.suffix != ".br")
        self._files = {path.relative_to(folder).as_posix(): _File.read(path) for path in paths}
        self._index = self._files.pop("index.html", None)
        self._public_url, self._previews = public_url, previews

    def routes(self) -> list[Route]:
        return [Route("/{path:page}", self.serve)]

    async def serve(self, request: Request) -> Response:
        path: str = request.path_params["path"]
        if path in self._files:
            return self._file(request, path)
        if path.startswith("assets/"):
            raise HTTPException(404)
        return await self._page(request, path)

    def _file(self, request: Request, path: str) -> Response:
        plain, compressed, media_type = self._files[path]
        # A name under assets/ holds a hash of the file's content, so it can be cached for ever.
        caching = _IMMUTABLE if path.startswith("assets/") else "public, max-age=3600"
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        for coding, body in compressed.items():
            if coding in request.headers.get("accept-encoding", ""):
                return Response(body, 200, {**headers, "Content-Encoding": coding}, media_type)
        return Response(plain, 200, headers, media_type)

    async def _page(self, request: Request, path: str) -> Response:
        if self._index is None:
            raise Failure(Reasons.NO_CLIENT)
        site = self._public_url or f"{request.scope['scheme']}://{request_host(request.headers)}"
        # The <base> is relative, so that it finds the site's root under any proxy's sub-path.
        base = "../" * path.count("/") or "./"
        page = self._index.plain.decode().replace('<base href="./"', f'<base href="{base}"')
        page = page.replace("%SITE_URL%", html.escape(f"{site}/"))
        page = await self._previews.add_to(page, request, path)
        status = 200 if _PAGE_PATHS.fullmatch(path) else 404
        return Response(page, status, {"Cache-Control": "no-cache"}, "text/html")
