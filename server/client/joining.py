"""The ways to get a seat. Each may raise `Refused` or `ConnectionError`.

All but `create_room` give `{url, room, token}`, which are the arguments of `connect`.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

from . import links
from .errors import Refused
from .plain import Json
from .site import Site

_BETWEEN_ASKS = 0.25
"""In seconds. A server that has no match to wait for answers at once."""
_LEAVE_SECONDS = 2


async def create_room(
    url: str,
    game: str,
    mode: str,
    options: Mapping[str, Any] | None = None,
    name: str | None = None,
) -> Json:
    """Make a room, and return `{room, token, invite?}`."""
    body = {"game": game, "mode": mode, "options": options, "name": name}
    return await Site(links.read_site(url)).request("/api/rooms", body)


async def join_room(
    url: str,
    room: str | None = None,
    invite: str | None = None,
    name: str | None = None,
    *,
    token: str | None = None,
) -> Json:
    """Accept an invitation, given as its link, or as the site, the room and the invite.

    With the `token` of an earlier call, it gives the same seat again.
    """
    link, token = links.read_room(url, room), token or _new_token()
    if not (invite := invite or link.invite):
        raise ValueError("No invite is given. An invitation's link ends in #invite=…")
    body = {"invite": invite, "token": token, "name": name}
    await Site(link.url).request(f"/api/rooms/{link.room}/join", body)
    return {"url": link.url, "room": link.room, "token": token}


async def quick_match(url: str, game: str) -> Json:
    """Wait for a stranger to play. Cancelling it leaves the queue."""
    site, token = Site(links.read_site(url)), _new_token()
    async with _leaving_if_cancelled(site, "/api/queue/leave", token):
        while not (seat := await site.request("/api/queue", {"game": game, "token": token})):
            await asyncio.sleep(_BETWEEN_ASKS)
    return {"url": site.url, "room": seat["room"], "token": token}


async def join_party(
    url: str, code: str | None = None, name: str | None = None, *, token: str | None = None
) -> AsyncIterator[Json]:
    """Enter a party, given as its link or as the site and the code, and yield each match.

    Play a match to its end before taking the next. This ends when the party is over. With the
    `token` of an earlier match, it carries on as the same entrant.
    """
    url, code = links.read_party(url, code)
    site, party, token = Site(url), f"/api/parties/{code}", token or _new_token()
    await site.request(f"{party}/join", {"token": token, "name": name})
    while True:
        async with _leaving_if_cancelled(site, f"{party}/leave", token):
            while not (seat := await site.request(f"{party}/next", {"token": token})):
                if (await site.request(party))["status"] == "over":
                    return
                await asyncio.sleep(_BETWEEN_ASKS)
        yield {"url": url, "room": seat["room"], "token": token}


def _new_token() -> str:
    return secrets.token_hex(16)


@asynccontextmanager
async def _leaving_if_cancelled(site: Site, path: str, token: str) -> AsyncIterator[None]:
    """A ticket outlives its request, so someone could be paired with a program that has gone."""
    try:
        yield
    except asyncio.CancelledError:
        with suppress(Refused, OSError):
            async with asyncio.timeout(_LEAVE_SECONDS):
                await site.request(path, {"token": token})
        raise
