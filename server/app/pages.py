"""The built client: one page for every address of the site, and its files, all from memory."""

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

from .doors import own_host
from .failures import Failure

_PAGES = re.compile(r"(|leaderboard|practice|(r|new|rules)/[^/]+)/?")
_TYPES = {".webmanifest": "application/manifest+json", ".woff2": "font/woff2"}
_FOR_GOOD = "public, max-age=31536000, immutable"


class _OutsideTheApi(PathConvertor):
    """So that a wrong method or route under /api gets the API's own answer."""

    regex = "(?!api/).*"


register_url_convertor("page", _OutsideTheApi())


class _File(NamedTuple):
    plain: bytes
    gzipped: bytes
    media_type: str | None

    @classmethod
    def read(cls, path: Path) -> "_File":
        plain = path.read_bytes()
        return cls(plain, gzip.compress(plain), _TYPES.get(path.suffix) or guess_type(path)[0])


class Pages:
    def __init__(self, folder: Path, public_url: str | None) -> None:
        paths = (path for path in folder.rglob("[!.]*") if path.is_file())
        self._files = {path.relative_to(folder).as_posix(): _File.read(path) for path in paths}
        self._index = self._files.pop("index.html", None)
        self._public_url = public_url

    async def serve(self, request: Request) -> Response:
        path: str = request.path_params["path"]
        if path in self._files:
            return self._file(request, path)
        if path.startswith("assets/"):
            raise HTTPException(404)
        return self._page(request, path)

    def _file(self, request: Request, path: str) -> Response:
        plain, gzipped, media_type = self._files[path]
        # The names under assets/ hold a hash of their content.
        life = _FOR_GOOD if path.startswith("assets/") else "public, max-age=3600"
        headers = {"Cache-Control": life, "Vary": "Accept-Encoding"}
        if len(gzipped) < 0.9 * len(plain) and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(gzipped, 200, {**headers, "Content-Encoding": "gzip"}, media_type)
        return Response(plain, 200, headers, media_type)

    def _page(self, request: Request, path: str) -> Response:
        if self._index is None:
            raise Failure(503, "no_client", "The page is not built. Run scripts/run to build it.")
        site = self._public_url or f"{request.scope['scheme']}://{own_host(request.headers)}"
        # A relative base leads to the site's root, wherever a proxy has mounted it.
        base = "../" * path.count("/") or "./"
        page = self._index.plain.decode().replace('<base href="./"', f'<base href="{base}"')
        page = page.replace("%SITE_URL%", html.escape(f"{site}/"))
        status = 200 if _PAGES.fullmatch(path) else 404
        return Response(page, status, {"Cache-Control": "no-cache"}, "text/html")
