"""What a node says about itself: health, readiness and the site's settings."""

from dataclasses import dataclass

from starlette.responses import Response

from ...notices.notifier import Notifier
from ...protocol.http import Health, SiteInfo
from ...storage.redis_client import RedisClient
from ..operations import operation
from ..responses import json_response


@dataclass(frozen=True)
class NodeRoutes:
    redis: RedisClient
    public_url: str | None
    notifier: Notifier

    @operation("GET /healthz", "See that the process runs")
    async def get_health(self) -> Health:
        return Health(ok=True)

    @operation("GET /readyz", "See that a commit would work now")
    async def get_readiness(self) -> Health:
        await self.redis.require_ready()
        return Health(ok=True)

    @operation("GET /api/ready", None)
    async def get_readiness_of_any_node(self) -> Response:
        """An open tab asks again and again, to learn whether all nodes have one build."""
        response = json_response(await self.get_readiness())
        # A balancer may choose a node only once for each connection.
        response.headers["Connection"] = "close"
        return response

    @operation("GET /api/site", "Read the site's public address and push key")
    async def get_site(self) -> SiteInfo:
        return SiteInfo(self.public_url, await self.notifier.public_key())
