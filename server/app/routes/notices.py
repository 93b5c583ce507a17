"""Subscribing a seat to turn notices."""

from dataclasses import dataclass
from typing import Annotated

from starlette.requests import Request

from ...engine.errors import Failure
from ...notices.notifier import Notifier
from ...notices.origins import parse_endpoint
from ...protocol.http import NotifyAnswer, NotifyRequest
from ...protocol.reasons import Reasons
from ...protocol.validation import convert, normalize
from ..bodies import parse_json, process_body
from ..middleware import request_host
from ..operations import operation
from .parameters import RoomId


@dataclass(frozen=True)
class NoticeRoutes:
    notifier: Notifier
    public_url: str | None

    @operation(
        "POST /api/rooms/{room}/notify",
        "Subscribe a seat to turn notices, or stop them",
        fails=("bad_subscription", "wrong_token", "no_such_room", "full"),
        note="`token` must hold a seat in the room. The endpoint must be in `--push-origins`.",
    )
    async def set_notices(
        self, request: Request, room: RoomId, body: Annotated[bytes, NotifyRequest]
    ) -> NotifyAnswer:
        asked, site_host = await process_body(body, _read_request), self._site_host(request)
        await self.notifier.subscribe(room, asked.token, asked.subscription, site_host)
        return NotifyAnswer(subscribed=asked.subscription is not None)

    def _site_host(self, request: Request) -> str:
        site = parse_endpoint(self.public_url or f"https://{request_host(request.headers)}")
        return site.origin.host if site else "localhost"


def _read_request(body: bytes) -> NotifyRequest:
    sent = parse_json(body)
    request: NotifyRequest = convert(normalize(sent), NotifyRequest, "body")
    # Elsewhere null means absent. Here it stops notices, which a misspelt field must not do.
    if "subscription" not in sent:
        detail = "it needs `subscription`, which is null to stop notices"
        raise Failure(Reasons.BAD_FIELD, what="body", detail=detail)
    return request
