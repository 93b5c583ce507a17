"""What applies to every request: the sub-path, the origin check, the rate, security headers."""

import logging
import re
from urllib.parse import quote, urlsplit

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

log = logging.getLogger(__name__)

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


def origin_of(url: str) -> str:
    """As a browser writes it: in lower case, and without its scheme's default port."""
    parts = urlsplit(url.lower())
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"


class RequestGuard:
    def __init__(
        self, app: ASGIApp, settings: Settings, limiter: AddressLimiter, build: Build
    ) -> None:
        self._app, self._limiter, self._headers = app, limiter, _common_headers(build)
        public_url = settings.public_url or ""
        self._sub_path = urlsplit(public_url).path
        self._origins = {origin_of(url) for url in (*settings.allowed_origins, public_url) if url}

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
        is_api, is_socket = scope["path"].startswith("/api/"), scope["type"] == "websocket"
        try:
            # The page's files are for anyone, so that it can open and say what is wrong.
            if is_api or is_socket:
                self._check_origin(connection.headers)
            if is_api:
                self._limiter.charge_request(connection)
        except Failure as failure:
            return error_response(connection, failure)
        if is_api and not is_socket and re.fullmatch("/api/[^/].*/", scope["path"]):
            return self._without_last_slash(scope)
        if not is_socket and "sec-websocket-key" in connection.headers:
            log.warning(
                "A request for a socket came without its upgrade. The proxy must pass on the "
                "Upgrade and Connection headers, over HTTP/1.1."
            )
        return self._app

    def _without_last_slash(self, scope: Scope) -> ASGIApp:
        """Starlette's own redirect would lose the sub-path, and the host that a proxy rewrote."""
        path, query = quote(scope["path"].rstrip("/")), scope["query_string"].decode("latin-1")
        # A relative address keeps even a sub-path that the node has not been told of.
        root = self._sub_path or "/".join([".."] * (scope["path"].count("/") - 1))
        return RedirectResponse(f"{root}{path}?{query}" if query else f"{root}{path}", 307)

    def _check_origin(self, headers: Headers) -> None:
        origin = headers.get("origin", "").lower()
        # A page can forge none of these headers. The last two cover a proxy that rewrites Host.
        hosts = {request_host(headers), headers.get("x-forwarded-host", "").lower()}
        if not origin or origin in self._origins or headers.get("sec-fetch-site") == "same-origin":
            return
        scheme, _, host = origin.partition("://")
        if host and hosts & {host, f"{host}:{443 if scheme == 'https' else 80}"}:
            return
        log.warning(
            "A page of another origin was refused. If that is this site's own, have the proxy pass "
            "on the Host header (in nginx, proxy_set_header Host $http_host), or set --public-url.",
            extra={"origin": origin[:200], "host": request_host(headers)[:200]},
        )
        raise Failure(Reasons.FOREIGN_ORIGIN)
