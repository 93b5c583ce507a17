"""What applies to every request: the sub-path, the origin check, the rate, security headers."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..callers import current_caller
from ..engine.errors import Failure
from ..protocol.reasons import Reasons
from ..settings import Settings
from .build import Build
from .rate_limits import AddressLimiter, address_of
from .responses import error_response

_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src {scripts}; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; manifest-src 'self'; connect-src 'self'; base-uri 'self'; "
    "form-action 'none'; frame-ancestors 'none'"
)


def _common_headers(build: Build) -> list[tuple[bytes, bytes]]:
    scripts = " ".join(["'self'", *build.script_hashes()])
    return [
        (b"content-security-policy", _CONTENT_SECURITY_POLICY.format(scripts=scripts).encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"punball-build", build.id.encode()),
    ]


def _referrer_policy(scope: Scope) -> tuple[bytes, bytes]:
    """Whoever has a room's URL can watch it, so the URL must not reach other sites as a referrer.

    If an app has turned a link's `#` into `%23`, the URL holds a secret too. Then it is kept out of
    the page's own requests as well, since a proxy may log their referrers.
    """
    mangled = b"%" in scope["raw_path"] + scope["query_string"]
    return b"referrer-policy", b"strict-origin" if mangled else b"same-origin"


def request_host(headers: Headers) -> str:
    return headers.get("host", "").lower()


class RequestGuard:
    def __init__(
        self, app: ASGIApp, settings: Settings, limiter: AddressLimiter, build: Build
    ) -> None:
        self._app, self._limiter, self._headers = app, limiter, _common_headers(build)
        public = urlsplit(settings.public_url or "")
        self._sub_path = public.path
        self._origins = {*settings.allowed_origins, f"{public.scheme}://{public.netloc}".lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    *self._headers,
                    _referrer_policy(scope),
                ]
            await send(message)

        await self._route(scope)(scope, receive, send_with_headers)

    def _route(self, scope: Scope) -> ASGIApp:
        # Some proxies strip the public URL's sub-path and some do not, so both forms are served.
        if self._sub_path and scope["path"] == self._sub_path:
            return RedirectResponse(f"{self._sub_path}/", 308)
        # A link may have been put in capitals.
        if scope["path"].lower().startswith(f"{self._sub_path.lower()}/"):
            scope["path"] = scope["path"][len(self._sub_path) :]
        connection = HTTPConnection(scope)
        current_caller.set(self._limiter.caller(address_of(connection)))
        try:
            self._check_origin(connection.headers)
            if scope["path"].startswith("/api/"):
                self._limiter.charge_request(connection)
        except Failure as failure:
            return error_response(connection, failure)
        return self._app

    def _check_origin(self, headers: Headers) -> None:
        origin = headers.get("origin", "").lower()
        # A page can forge neither Host nor Sec-Fetch-Site. The second covers a proxy that rewrites
        # the first.
        same_origin = re.sub("^https?://", "", origin) == request_host(headers)
        same_origin |= headers.get("sec-fetch-site") == "same-origin"
        if origin and not same_origin and origin not in self._origins:
            raise Failure(Reasons.FOREIGN_ORIGIN)
