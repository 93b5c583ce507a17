"""The ASGI application: every route, behind the doors."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.routing import Route, WebSocketRoute

from ..engine.punball.catalog import built_in
from ..rooms.hub import Hub
from ..rooms.store import Store
from ..settings import Settings
from . import failures, leaderboard_routes, map_routes, node_routes, room_routes
from .addresses import Addresses
from .doors import Doors
from .pages import Pages
from .pump import open_socket


def create(settings: Settings) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, Any]]:
        built_in()  # Now, and not in the first request's time.
        async with Store(settings.redis_url) as store, Hub(store) as hub:
            yield {"settings": settings, "hub": hub, "addresses": Addresses(settings.rate_limits)}

    routes = [
        WebSocketRoute("/ws/{room}", open_socket),
        *room_routes.ROUTES,
        *map_routes.ROUTES,
        *leaderboard_routes.ROUTES,
        *node_routes.ROUTES,
        Route("/{path:page}", Pages(settings.client_dir, settings.public_url).serve),
    ]
    sharing = Middleware(
        CORSMiddleware, allow_origins=settings.allowed_origins, allow_methods=["GET", "POST"]
    )
    return Starlette(
        routes=routes,
        middleware=[sharing, Middleware(Doors, settings)],
        exception_handlers=failures.HANDLERS,
        lifespan=lifespan,
    )
