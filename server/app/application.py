"""The ASGI application. This is where a node's parts are made, and handed to each other."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware

from ..destinations import make_outbox
from ..leaderboard.board import Leaderboard
from ..maps.catalog import built_in_maps
from ..maps.daily.counts import DailyCounts
from ..maps.daily.store import DailySheets
from ..maps.library import MapLibrary
from ..maps.pictures import Pictures
from ..maps.shared import SharedMaps
from ..matchmaking.quick_match import QuickMatch
from ..notices.notifier import Notifier
from ..pairing.wakeups import Wakeups
from ..parties.service import Parties
from ..protocol.blocked_words import BlockedWords
from ..rooms.hub import Hub
from ..rooms.store import RoomStore
from ..rooms.timeouts import Timeouts
from ..settings import Settings
from ..storage.clock import RedisClock
from ..storage.jobs import Jobs
from ..storage.redis_client import RedisClient
from ..storage.timers import Timers
from .bodies import BodyReader
from .build import Build
from .code_guesses import CodeGuesses
from .http.admission import Admission, Drain
from .link_previews import LinkPreviews
from .middleware import RequestGuard, origin_of
from .operations import RouteTable
from .rate_limits import AddressLimiter
from .responses import EXCEPTION_HANDLERS
from .routes.daily import DailyRoutes
from .routes.leaderboard import LeaderboardRoutes
from .routes.maps import MapRoutes
from .routes.metrics import MetricsRoutes
from .routes.node import NodeRoutes
from .routes.notices import NoticeRoutes
from .routes.openapi import OpenApiRoutes
from .routes.pages import PageRoutes
from .routes.parties import PartyRoutes
from .routes.queue import QueueRoutes
from .routes.room_log import RoomLogRoutes
from .routes.rooms import RoomRoutes
from .socket.handshake import SocketRoutes


def create_app(settings: Settings) -> Starlette:
    redis = RedisClient(settings.redis_url)
    clock, store, wakeups = RedisClock(redis), RoomStore(redis), Wakeups(redis)
    blocked = BlockedWords(settings.blocked_words)
    queue = QuickMatch(redis, clock, wakeups, settings.queue_clock, settings.max_rooms, blocked)
    parties = Parties(redis, clock, wakeups, blocked)
    outbox = make_outbox(redis, parties)
    hub = Hub(redis, outbox, clock, blocked)
    maps = MapLibrary(DailySheets(redis), SharedMaps(redis, most_kib=settings.max_rooms))
    limiter = AddressLimiter(settings.rate_limits)
    guesses = CodeGuesses(settings.rate_limits)
    build = Build.read(settings.client_dir)
    previews = LinkPreviews(maps.shared, limiter)
    bodies = BodyReader(limiter, settings.body_seconds)
    notifier = Notifier(redis, clock, settings)
    timers = Timers(
        redis,
        clock,
        {
            "clock": Timeouts(store, clock, outbox).on_timer,
            "notice": notifier.on_timer,
            "outbox": outbox.on_timer,
            "queue": queue.on_timer,
            "party": parties.on_timer,
        },
    )

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        built_in_maps()  # Read them now, so that the first request does not wait for it.
        async with redis, wakeups, hub, notifier, timers:
            yield

    table = RouteTable(bodies)
    table.add(
        RoomRoutes(store, clock, maps, limiter, settings.max_rooms, blocked),
        RoomLogRoutes(redis),
        QueueRoutes(queue, limiter),
        PartyRoutes(parties, maps, limiter, guesses, settings.max_rooms, blocked),
        MapRoutes(maps, Pictures(), limiter, blocked),
        DailyRoutes(maps.daily, DailyCounts(redis)),
        LeaderboardRoutes(Leaderboard(redis)),
        NoticeRoutes(notifier, settings.public_url),
        MetricsRoutes(Jobs(redis), limiter, settings.metrics_from),
        NodeRoutes(redis, settings.public_url, notifier),
        OpenApiRoutes(table, settings.public_url),
        # Last, because it matches any path.
        PageRoutes(build, settings.public_url, previews),
    )
    cors = partial(
        CORSMiddleware,
        allow_origins=[origin_of(origin) for origin in settings.allowed_origins],
        allow_methods=["GET", "POST"],
        allow_headers=["Prefer"],
    )
    drain = Drain()
    app = Starlette(
        routes=[*SocketRoutes(hub, limiter, settings).routes(), *table.operations],
        middleware=[
            Middleware(Admission, limiter, drain, cors),
            Middleware(cors),
            Middleware(RequestGuard, settings, limiter, build),
        ],
        exception_handlers=EXCEPTION_HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.limiter, app.state.on_stop = limiter, [wakeups.stop, drain.start]
    return app
