"""The games under way that the queue made, for anyone to watch."""

import msgspec

from ..protocol import limits
from ..protocol.queue import MOST_LIVE_ROOMS, LiveGame
from ..storage import keys
from ..storage.clock import RedisClock
from ..storage.outbox import MatchReport
from ..storage.redis_client import RedisClient
from ..storage.script import Script

_POST = Script(__package__, "post", LIFE_MS=limits.LIVE_GAME_MS, MOST_KEPT=limits.LIVE_GAMES)


class LiveList:
    """Every method may raise `Unavailable`."""

    def __init__(self, redis: RedisClient, clock: RedisClock) -> None:
        self._redis, self._clock = redis, clock

    async def post(self, game: LiveGame, seq: int, *, over: bool) -> None:
        """Say how a room stood at `seq`. What is known of a later `seq` is kept."""
        names = (keys.LIVE_GAMES, keys.live_seq(game.room))
        now = await self._clock.now()
        await self._redis.run(_POST, names, msgspec.json.encode(game), seq, int(over), now)

    async def receive(self, room_id: str, body: bytes) -> None:
        """Take an outbox entry."""
        report = MatchReport.decode(body)
        await self.post(LiveGame(room_id, report.game, report.names), report.seq, over=report.over)

    async def newest(self) -> tuple[LiveGame, ...]:
        since = await self._clock.now() - limits.LIVE_GAME_MS
        games = await self._redis.call(
            "ZREVRANGEBYSCORE", keys.LIVE_GAMES, "+inf", since, "LIMIT", 0, MOST_LIVE_ROOMS
        )
        return tuple(msgspec.json.decode(game, type=LiveGame) for game in games)
