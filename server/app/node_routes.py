"""What a node says about itself."""

from contextlib import suppress

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..rooms import metrics
from ..rooms.errors import Unavailable
from .failures import answer


async def health(request: Request) -> Response:
    return answer({"ok": True})


async def readiness(request: Request) -> Response:
    await request.state.hub.store.ping()
    return answer({"ok": True})


async def scrape(request: Request) -> Response:
    with suppress(Unavailable):
        metrics.BOT_QUEUE_AGE_SECONDS.set(await request.state.hub.jobs.longest_wait())
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def site(request: Request) -> Response:
    url = request.state.settings.public_url
    return answer({"public_url": url} if url else {})


ROUTES = [
    Route("/healthz", health),
    Route("/readyz", readiness),
    Route("/metrics", scrape),
    Route("/api/site", site),
]
