"""Which feature takes each kind of outbox entry. Nodes and workers both deliver them."""

from .leaderboard.board import Leaderboard
from .maps.daily.counts import DailyCounts
from .storage.outbox import Outbox
from .storage.redis_client import RedisClient


def make_outbox(redis: RedisClient) -> Outbox:
    return Outbox(
        redis, {"leaderboard": Leaderboard(redis).receive, "daily": DailyCounts(redis).receive}
    )
