"""Quick match: finding a stranger, and the strangers' games that can be watched."""

from dataclasses import dataclass
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...matchmaking.quick_match import QuickMatch
from ...protocol.queue import QueueRequest, TokenRequest
from ..bodies import BodyReader
from ..rate_limits import AddressLimiter
from ..responses import json_response

_ROOMS_PER_TOKEN = 0.5
"""What a new token is charged as, since two of them make a room."""


@dataclass(frozen=True)
class QueueRoutes:
    queue: QuickMatch
    bodies: BodyReader
    limiter: AddressLimiter

    def routes(self) -> list[Route]:
        return [
            Route("/api/queue", self.ask, methods=["POST"]),
            Route("/api/queue/leave", self.leave, methods=["POST"]),
            Route("/api/live", self.live),
        ]

    async def ask(self, request: Request) -> Response:
        asked = await self.bodies.parse(request, QueueRequest)
        charge = partial(self.limiter.charge_room, request, _ROOMS_PER_TOKEN)
        return json_response(await self.queue.ask(asked.game, asked.token, charge))

    async def leave(self, request: Request) -> Response:
        asked = await self.bodies.parse(request, TokenRequest)
        charge = partial(self.limiter.charge_room, request, _ROOMS_PER_TOKEN)
        return json_response(await self.queue.leave(asked.token, charge))

    async def live(self, request: Request) -> Response:
        return json_response(await self.queue.live_games())
