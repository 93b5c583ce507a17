"""Subscribing a seat to turn notices."""

from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...engine.errors import Failure
from ...notices.notifier import Notifier
from ...notices.origins import parse_endpoint
from ...protocol.http import NotifyAnswer, NotifyRequest
from ...protocol.reasons import Reasons
from ...protocol.validation import convert, normalize
from ..bodies import BodyReader, parse_json
from ..middleware import request_host
from ..responses import json_response


@dataclass(frozen=True)
class NoticeRoutes:
    notifier: Notifier
    bodies: BodyReader
    public_url: str | None

    def routes(self) -> list[Route]:
        return [Route("/api/rooms/{room}/notify", self.notify, methods=["POST"])]

    async def notify(self, request: Request) -> Response:
        asked = await self.bodies.process(request, _read_request)
        room, site_host = request.path_params["room"], self._site_host(request)
        await self.notifier.subscribe(room, asked.token, asked.subscription, site_host)
        return json_response(NotifyAnswer(subscribed=asked.subscription is not None))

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
