"""What a node says about itself: health, readiness and the site's settings."""

from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...notices.notifier import Notifier
from ...protocol.http import Health, SiteInfo
from ...storage.redis_client import RedisClient
from ..responses import json_response


@dataclass(frozen=True)
class NodeRoutes:
    redis: RedisClient
    public_url: str | None
    notifier: Notifier

    def routes(self) -> list[Route]:
        return [
            Route("/healthz", self.liveness),
            Route("/readyz", self.readiness),
            Route("/api/ready", self.readiness_of_any_node),
            Route("/api/site", self.site),
        ]

    async def liveness(self, request: Request) -> Response:
        return json_response(Health(ok=True))

    async def readiness(self, request: Request) -> Response:
        await self.redis.require_ready()
        return json_response(Health(ok=True))

    async def readiness_of_any_node(self, request: Request) -> Response:
        """Internal: an open tab asks again and again, to learn whether all nodes have one build."""
        response = await self.readiness(request)
        # A balancer may choose a node only once for each connection.
        response.headers["Connection"] = "close"
        return response

    async def site(self, request: Request) -> Response:
        return json_response(SiteInfo(self.public_url, await self.notifier.public_key()))
