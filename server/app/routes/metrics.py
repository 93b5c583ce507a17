"""The node's metrics, for Prometheus."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Annotated

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ... import metrics
from ...storage.errors import Unavailable
from ...storage.jobs import Jobs
from ..operations import operation
from ..rate_limits import AddressLimiter

_SCRAPE_REQUESTS = 50
"""What a scrape is charged as: it asks Redis about every shard."""


class MetricsRoutes:
    def __init__(self, jobs: Jobs, limiter: AddressLimiter, readers: tuple[str, ...]) -> None:
        """`readers` are the networks that may scrape. With none, any may."""
        self._jobs, self._limiter = jobs, limiter
        self._readers = [ip_network(each) for each in readers]

    @operation(
        "GET /metrics",
        "Read the node's metrics, for Prometheus",
        fails=("not_found",),
        note="It is 404 to an address outside `--metrics-from`.",
    )
    async def get_metrics(self, request: Request) -> Annotated[Response, "text/plain"]:
        if self._readers and not self._is_reader(request.client.host if request.client else ""):
            raise HTTPException(404)
        self._limiter.charge_request(request, _SCRAPE_REQUESTS)
        with suppress(Unavailable):
            metrics.BOT_QUEUE_AGE_SECONDS.set(await self._jobs.longest_wait())
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    def _is_reader(self, host: str) -> bool:
        try:
            address = ip_address(host)
        except ValueError:
            return False
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        return any(address in network for network in self._readers)
