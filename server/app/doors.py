"""What every request passes on its way in, and every response on its way out."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..settings import Settings
from .addresses import address_of
from .failures import Failure

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; manifest-src 'self'; connect-src 'self'; base-uri 'self'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_GUARDS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A room's address is its key, so it must not leak to a site that the page links to.
    (b"referrer-policy", b"same-origin"),
]


def own_host(headers: Headers) -> str:
    return headers.get("host", "").lower()


class Doors:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        public = urlsplit(settings.public_url or "")
        self._mount = public.path
        self._origins = {*settings.allowed_origins, f"{public.scheme}://{public.netloc}".lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_GUARDS]
            await send(message)

        await self._route(scope)(scope, receive, send_guarded)

    def _route(self, scope: Scope) -> ASGIApp:
        # A proxy may pass a sub-path on, or take it off.
        if self._mount and scope["path"] == self._mount:
            return RedirectResponse(f"{self._mount}/", 308)
        if scope["path"].startswith(f"{self._mount}/"):
            scope["path"] = scope["path"].removeprefix(self._mount)
        connection = HTTPConnection(scope)
        try:
            self._check_origin(connection.headers)
            if scope["path"].startswith("/api/"):
                connection.state.addresses.charge_request(address_of(connection))
        except Failure as failure:
            return failure.response()
        return self._app

    def _check_origin(self, headers: Headers) -> None:
        origin = headers.get("origin", "").lower()
        # A page cannot forge either header, and one of them survives any proxy.
        at_home = re.sub("^https?://", "", origin) == own_host(headers)
        at_home |= headers.get("sec-fetch-site") == "same-origin"
        if origin and not at_home and origin not in self._origins:
            raise Failure(403, "foreign_origin", "Pages of that origin may not use this server.")
