"""Which feature takes each kind of outbox entry. Nodes and workers both deliver them."""

from .leaderboard.board import Leaderboard
from .maps.daily.counts import DailyCounts
from .matchmaking.live_list import LiveList
from .pairing.wakeups import Wakeups
from .parties.service import Parties
from .storage.clock import RedisClock
from .storage.outbox import Outbox
from .storage.redis_client import RedisClient


def make_outbox(redis: RedisClient, parties: Parties | None = None) -> Outbox:
    """A node passes the `parties` that its routes use, so that their changes share commits."""
    clock = RedisClock(redis)
    return Outbox(
        redis,
        {
            "leaderboard": Leaderboard(redis).receive,
            "daily": DailyCounts(redis).receive,
            "party": (parties or Parties(redis, clock, Wakeups(redis))).receive,
            "live": LiveList(redis, clock).receive,
        },
    )
