"""A server as the client reaches it: its HTTP routes and its sockets."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import NamedTuple

import httpcore
from websockets.asyncio.client import ClientConnection, connect

from . import plain
from .backoff import Backoff
from .errors import Refused
from .plain import Json

log = logging.getLogger(__package__)

PATIENCE = 60.0
"""The seconds for which a server that has answered before may be away."""
ANSWER_SECONDS = 5.0
"""How long a socket may take to open, or to answer."""
_FIRST_PATIENCE = 2.0
"""For a server that has never answered, whose address is more likely to be wrong."""
_REQUEST_SECONDS = 10.0
_HEADERS = {"Content-Type": "application/json", "Prefer": "reasons", "User-Agent": "Punball"}
_PASSING_CODES = ("rate_limited", "unavailable", "newer_format")
_NO_ROUTE_CODES = ("not_found", "wrong_method")


class _Response(NamedTuple):
    succeeded: bool
    body: Json


class Site:
    def __init__(self, url: str, patience: float = PATIENCE) -> None:
        """`url` is as `links.read_site` gives it."""
        self.url, self._patience = url, patience
        self.has_answered = False
        self._tls = httpcore.default_ssl_context() if url.startswith("https") else None

    async def request(self, path: str, body: Json | None = None) -> Json:
        """GET, or POST a body, waiting out limits and outages. Raises `Refused`, `ConnectionError`.

        It may be sent more than once.
        """
        content = None if body is None else json.dumps(plain.copy(body, "request")).encode()
        backoff = Backoff()
        while True:
            try:
                succeeded, answer = await self._send(path, content)
            except (httpcore.NetworkError, httpcore.ProtocolError, OSError) as error:
                await self.pause_after(error, backoff)
                continue
            self.has_answered = True
            if succeeded:
                return answer
            if answer["code"] not in _PASSING_CODES or not await backoff.pause(self._patience):
                raise Refused._from_answer(answer)

    async def open_socket(self, room: str) -> ClientConnection:
        return await connect(
            f"ws{self.url.removeprefix('http')}/ws/{room}",
            ssl=self._tls,
            open_timeout=ANSWER_SECONDS,
            proxy=None,
            compression=None,
            ping_interval=None,
        )

    async def pause_after(self, error: Exception, backoff: Backoff) -> None:
        """Wait to try again, or raise `ConnectionError` if the server has been away too long."""
        cause = "no answer came" if isinstance(error, TimeoutError) else str(error) or repr(error)
        log.info("Cannot reach %s: %s", self.url, cause)
        patience = self._patience if self.has_answered else min(self._patience, _FIRST_PATIENCE)
        if not await backoff.pause(patience):
            raise ConnectionError(f"Cannot reach Punball at {self.url}: {cause}") from None

    async def _send(self, path: str, content: bytes | None) -> _Response:
        """On a connection of its own, so that nothing stays open between requests."""
        method, url = "GET" if content is None else "POST", httpcore.URL(self.url + path)
        headers = [*_HEADERS.items(), ("Host", self.url.split("/")[2])]
        async with (
            asyncio.timeout(_REQUEST_SECONDS),
            httpcore.AsyncHTTPConnection(url.origin, self._tls) as connection,
        ):
            response = await connection.request(method, url, headers=headers, content=content)
        return _read(response, path)


def _read(response: httpcore.Response, path: str) -> _Response:
    """Raises `ConnectionError` for an answer from a proxy, another site or a wrong sub-path."""
    with suppress(ValueError):
        match json.loads(response.content):
            case dict(body) if 200 <= response.status < 300:
                return _Response(True, body)
            case {"code": code, "message": _} as body if code not in _NO_ROUTE_CODES:
                return _Response(False, body)
    for name, value in response.headers:
        if name.lower() == b"location":
            raise ConnectionError(f"it redirects to {value.decode(errors='replace')}")
    raise ConnectionError(f"{path} is not served there (HTTP {response.status})")
