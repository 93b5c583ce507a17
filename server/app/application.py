"""The ASGI application. This is where a node's parts are made, and handed to each other."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware

from ..leaderboard.board import Leaderboard
from ..maps.catalog import battlefields
from ..rooms.hub import Hub
from ..rooms.store import RoomStore
from ..settings import Settings
from ..storage.redis_client import RedisClient
from .bodies import BodyReader
from .middleware import RequestGuard
from .rate_limits import AddressLimiter
from .responses import EXCEPTION_HANDLERS
from .routes.leaderboard import LeaderboardRoutes
from .routes.maps import MapRoutes
from .routes.node import NodeRoutes
from .routes.pages import PageRoutes
from .routes.rooms import RoomRoutes
from .socket.handshake import SocketRoutes


def create_app(settings: Settings) -> Starlette:
    redis = RedisClient(settings.redis_url)
    leaderboard = Leaderboard(redis)
    hub = Hub(redis, leaderboard.post)
    limiter = AddressLimiter(settings.rate_limits)
    bodies = BodyReader(limiter, settings.body_seconds)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        battlefields()  # Read them now, so that the first request does not wait for it.
        async with redis, hub:
            yield

    routes = [
        *SocketRoutes(hub, limiter, settings).routes(),
        *RoomRoutes(RoomStore(redis), bodies, limiter, settings.max_rooms).routes(),
        *MapRoutes(bodies).routes(),
        *LeaderboardRoutes(leaderboard).routes(),
        *NodeRoutes(redis, settings.public_url).routes(),
        # Last, because it matches any path.
        *PageRoutes(settings.client_dir, settings.public_url).routes(),
    ]
    cors = Middleware(
        CORSMiddleware,
        allow_origins=settings.allowed_origins,
        allow_methods=["GET", "POST"],
        allow_headers=["Prefer"],
    )
    return Starlette(
        routes=routes,
        middleware=[cors, Middleware(RequestGuard, settings, limiter)],
        exception_handlers=EXCEPTION_HANDLERS,
        lifespan=lifespan,
    )
